import type { ReactNode } from 'react';
import type { Written, WrittenBusiness } from '../../../../domain/catalog/business-file';
import { CALL_OUTS } from '../../../../domain/catalog/business-file';
import { VIRTUAL } from '../../../../domain/catalog/virtual-care';
import { FieldRow } from '../../../../ui/field';
import { CalendarTest } from '../../connections/test-button';
import { RateSetting, StateSetting, useOptions } from '../common-fields';
import { useDraftBusiness, useSetting } from '../kit/draft';
import type { Options } from '../kit/fields';
import { ChoicesSetting, NumberSetting, TextSetting } from '../kit/fields';
import { Optional, Rows } from '../kit/groups';
import { HiddenSetting } from '../kit/hidden-setting';
import { HoursSetting, USUAL_SHIFT } from '../kit/hours-setting';
import { Items, KeySetting, NameSetting, newKey } from '../kit/items';
import { PictureSetting } from '../kit/picture-setting';
import { SecretSetting, useSecret } from '../kit/secret-setting';
import { SettingsForm } from '../kit/settings-form';
import { WordingSetting } from '../kit/wording-setting';
import { useText } from '../text';

/** Every place where somebody can have hours. */
function usePlaces(): Options {
  const t = useText();
  const { facilities, callOuts, consultations } = useDraftBusiness();
  return [
    ...useOptions()(facilities),
    ...(callOuts ? [[CALL_OUTS, t('places.callOuts')] as const] : []),
    ...(consultations?.length ? [[VIRTUAL, t('providers.consultations')] as const] : []),
  ];
}

const usualWeek = { 'mon-fri': USUAL_SHIFT };

export function WeeklyHours() {
  const t = useText();
  return usePlaces().map(([key, place]) => (
    <Optional key={key} at={['hours', key]} label={t('providers.worksAt', { place })} blank={usualWeek}>
      <HoursSetting at="" label={t('providers.hoursAt', { place })} />
    </Optional>
  ));
}

export function Licenses({ at = 'licenses' }: { readonly at?: 'licenses' | 'deaRegistrations' }) {
  const t = useText();
  const { state } = useDraftBusiness();
  const words =
    at === 'licenses'
      ? { label: t('providers.licenses'), hint: t('providers.licensesHint'), add: t('providers.addLicense') }
      : { label: t('providers.dea'), add: t('providers.addDea') };
  return (
    <Rows at={at} {...words} blank={{ state }}>
      <FieldRow>
        <StateSetting />
        <TextSetting at="number" label={t('providers.number')} />
        <TextSetting at="expires" label={t('providers.expires')} type="date" />
      </FieldRow>
    </Rows>
  );
}

function OwnCalendar() {
  const t = useText();
  const { value: key } = useSetting<string>('key');
  const address = useSecret('outsideCalendarEnv');
  const typed = typeof address === 'string' ? undefined : address.secret;
  return (
    <>
      <SecretSetting
        at="outsideCalendarEnv"
        label={t('providers.calendar')}
        hint={t('providers.calendarHint')}
      />
      {key && typed !== '' && <CalendarTest providerId={key} address={typed} />}
    </>
  );
}

function ProviderFields() {
  const t = useText();
  const { services } = useDraftBusiness();
  return (
    <>
      <NameSetting label={t('name')} plain />
      <WordingSetting at="title" label={t('providers.title')} />
      <TextSetting at="email" label={t('email')} hint={t('providers.emailHint')} type="email" />
      <Licenses />
      <div>
        <WeeklyHours />
      </div>
      <ChoicesSetting
        at="services"
        label={t('providers.services')}
        all={t('providers.allServices')}
        options={useOptions()(services)}
      />
      <PictureSetting at="portrait" kind="portrait" label={t('providers.portrait')} />
      <WordingSetting at="bio" label={t('providers.bio')} long />
      <OwnCalendar />
      <div>
        {(['visits', 'consultations', 'programs'] as const).map((kind) => (
          <RateSetting key={kind} at={`commission.${kind}`} label={t(`providers.commission.${kind}`)} />
        ))}
      </div>
      <Licenses at="deaRegistrations" />
      <Rows at="reviews" label={t('providers.reviews')} add={t('providers.addReview')} blank={{}}>
        <FieldRow>
          <TextSetting at="author" label={t('providers.author')} />
          <NumberSetting at="rating" label={t('providers.rating')} />
          <TextSetting at="date" label={t('providers.date')} type="date" />
        </FieldRow>
        <TextSetting at="text" label={t('providers.review')} />
      </Rows>
      <HiddenSetting of="providers" />
      <TextSetting at="widgetCode" label={t('providers.widgetCode')} hint={t('providers.widgetCodeHint')} />
      <KeySetting />
    </>
  );
}

/** Licensed where the first place is, and there on weekdays. */
export const blankProvider = ({ state, facilities: [first] = [], callOuts }: Partial<WrittenBusiness>) => ({
  licenses: [{ state: first?.address.state ?? state ?? '' }],
  hours: first || callOuts ? { [first?.key ?? CALL_OUTS]: usualWeek } : {},
});

/** `children` are the fields of one provider. */
export function ProviderList({ children }: { readonly children: ReactNode }) {
  const t = useText();
  const business = useDraftBusiness();
  const places = usePlaces();
  return (
    <Items<Written<'providers'>>
      at="providers"
      label={t('providers.list')}
      add={t('providers.add')}
      ordered
      blank={() => ({
        key: newKey('provider'),
        ...blankProvider(business),
      })}
      describe={({ name, hours = {}, hidden }) => [
        name,
        places.flatMap(([key, place]) => (key in hours ? place : [])).join(', ') || t('providers.noHours'),
        hidden && t('hidden'),
      ]}
    >
      {children}
    </Items>
  );
}

export function ProvidersPage() {
  const t = useText();
  return (
    <SettingsForm name="providers" title={t('pages.providers')}>
      <ProviderList>
        <ProviderFields />
      </ProviderList>
    </SettingsForm>
  );
}
