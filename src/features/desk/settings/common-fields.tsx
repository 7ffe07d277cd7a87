import { formatMoney } from '../../../domain/format-money';
import { type LocalizedText, textIn } from '../../../domain/language';
import { usZones, zoneFor } from '../../../domain/state-zones';
import { stateNames } from '../../../domain/us-states';
import { useLanguage } from '../../../runtime/text';
import { FieldRow } from './../../../ui/field';
import { Hint, Stack } from './../../../ui/layout';
import type { SettingProps } from './kit/draft';
import { useDraftBusiness, useSetting, Within } from './kit/draft';
import type { Options } from './kit/fields';
import { ChoiceSetting, MoneySetting, NumberSetting, TextSetting } from './kit/fields';
import { Optional } from './kit/groups';
import { useText } from './text';

const states = [...stateNames];

interface StateProps {
  readonly onState?: ((state: string) => void) | undefined;
}

export function StateSetting({ onState }: StateProps) {
  const t = useText();
  return <ChoiceSetting at="state" label={t('state')} options={states} onChoose={onState} />;
}

/** Moves the time zone of a business or a place to a state's, unless some of that state keeps its time. */
export function useZoneOfState() {
  const { timeZone = '' } = useDraftBusiness();
  const { value = timeZone, set } = useSetting<string>('timeZone');
  return (state: string) => {
    const zone = zoneFor(state, value);
    if (zone !== value) set(zone);
  };
}

const zones = [...new Set([...usZones, ...Intl.supportedValuesOf('timeZone')])].map(
  (zone) => [zone, zone.replaceAll('_', ' ')] as const,
);

export function TimeZoneSetting({ none = '' }: { readonly none?: string }) {
  const t = useText();
  return <ChoiceSetting at="timeZone" label={t('clinic.timeZone')} options={zones} none={none} />;
}

export const blankAddress = (state: string | undefined) => ({ line1: '', city: '', state, zip: '' });

export function AddressFields({ onState }: StateProps) {
  const t = useText();
  return (
    <>
      <FieldRow css={{ '> :first-child': { flex: '2 1 220px' } }}>
        <TextSetting at="line1" label={t('address.line1')} />
        <TextSetting at="line2" label={t('address.line2')} />
      </FieldRow>
      <FieldRow>
        <TextSetting at="city" label={t('address.city')} />
        <StateSetting onState={onState} />
        <TextSetting at="zip" label={t('address.zip')} inputMode="numeric" />
      </FieldRow>
    </>
  );
}

export function PlaceAddress() {
  const onState = useZoneOfState();
  return (
    <Within at="address">
      <AddressFields onState={onState} />
    </Within>
  );
}

export function PolicyFields() {
  const t = useText();
  return (
    <FieldRow>
      <NumberSetting at="freeHours" label={t('policy.freeHours')} />
      <NumberSetting at="feePercent" label={t('policy.feePercent')} />
    </FieldRow>
  );
}

export function OwnPolicy() {
  const t = useText();
  const { value: cancellation = {} } = useSetting<object>('/business.cancellation');
  return (
    <Optional at="cancellation" label={t('policy.own')} blank={cancellation}>
      <PolicyFields />
    </Optional>
  );
}

export function PercentOrAmount() {
  const t = useText();
  return (
    <Stack gap={1}>
      <FieldRow>
        <NumberSetting at="percent" label={t('percent')} optional={false} />
        <MoneySetting at="amount" label={t('amount')} optional={false} />
      </FieldRow>
      <Hint>{t('either')}</Hint>
    </Stack>
  );
}

export const RateSetting = (props: SettingProps) => (
  <Optional {...props} blank={{}}>
    <PercentOrAmount />
  </Optional>
);

/** Turns things with a key and a name into what a field offers. */
export function useOptions() {
  const language = useLanguage();
  return (items: readonly { key: string; name?: LocalizedText }[] = []): Options =>
    items.map(({ key, name }) => [key, textIn(name ?? key, language)]);
}

/** For the line under an item's name. An amount that is still being typed shows as nothing. */
export function usePriceText() {
  const language = useLanguage();
  const { currency = 'USD' } = useDraftBusiness();
  return (dollars: unknown) =>
    typeof dollars === 'number' && formatMoney(Math.round(dollars * 100), currency, language, 'tag');
}
