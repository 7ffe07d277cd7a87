import type { ReactNode } from 'react';
import type { Written } from '../../../../domain/catalog/business-file';
import { FieldRow } from '../../../../ui/field';
import { Section } from '../../../../ui/section';
import { blankAddress, OwnPolicy, PlaceAddress, TimeZoneSetting } from '../common-fields';
import { ClosuresSetting } from '../kit/closures-setting';
import { useDraft, useDraftBusiness } from '../kit/draft';
import { LinesSetting, MoneySetting, NumberSetting, TextSetting } from '../kit/fields';
import { Optional, Rows } from '../kit/groups';
import { Items, KeySetting, NameSetting, newKey } from '../kit/items';
import { SettingsForm } from '../kit/settings-form';
import { useText } from '../text';

/** `children` are the fields of one place. */
export function PlaceList({ children }: { readonly children: ReactNode }) {
  const t = useText();
  const { state } = useDraftBusiness();
  return (
    <Items<Written<'facilities'>>
      at="facilities"
      label={t('places.facilities')}
      add={t('places.add')}
      ordered
      blank={() => ({ key: newKey('place'), address: blankAddress(state) })}
      describe={({ name, address }) => [name, address?.line1, address?.city]}
    >
      {children}
    </Items>
  );
}

function ResourceList() {
  const t = useText();
  return (
    <Items<{ name: string; count: number }>
      at="resources"
      label={t('places.resources')}
      hint={t('places.resourcesHint')}
      add={t('places.addResource')}
      blank={() => ({ key: newKey('resource') })}
      describe={({ name, count = 1 }) => [name, `× ${count}`]}
    >
      <FieldRow>
        <NameSetting label={t('name')} plain />
        <NumberSetting at="count" label={t('places.howMany')} />
      </FieldRow>
      <KeySetting />
    </Items>
  );
}

export function CallOuts() {
  const t = useText();
  const { facilities, callOuts } = useDraftBusiness();
  const isEnding = !!useDraft().saved.business?.callOuts && !callOuts;
  const blank = {
    baseZip: facilities?.[0]?.address.zip,
    radiusMiles: 15,
    bands: [{ upToMiles: 15, minutes: 30, fee: 0 }],
  };
  return (
    <Optional
      at="callOuts"
      label={t('places.offersCallOuts')}
      hint={isEnding ? t('places.endsCallOuts') : undefined}
      blank={blank}
    >
      <FieldRow>
        <TextSetting at="baseZip" label={t('places.baseZip')} inputMode="numeric" />
        <NumberSetting at="radiusMiles" label={t('places.radius')} />
      </FieldRow>
      <LinesSetting at="zips" label={t('places.zips')} separator={/[\s,;]+/} optional />
      <Rows at="bands" label={t('places.bands')} add={t('places.addBand')} blank={{}}>
        <FieldRow>
          <NumberSetting at="upToMiles" label={t('places.upToMiles')} />
          <NumberSetting at="minutes" label={t('places.travelMinutes')} />
          <MoneySetting at="fee" label={t('places.fee')} />
        </FieldRow>
      </Rows>
    </Optional>
  );
}

export function PlacesPage() {
  const t = useText();
  return (
    <SettingsForm name="places" title={t('pages.places')}>
      <PlaceList>
        <NameSetting label={t('name')} plain />
        <PlaceAddress />
        <FieldRow>
          <TimeZoneSetting none={t('places.sameZone')} />
          <NumberSetting at="capacity" label={t('places.capacity')} />
        </FieldRow>
        <NumberSetting at="taxPercent" label={t('policy.taxPercent')} hint={t('places.taxHint')} />
        <ResourceList />
        <ClosuresSetting at="holidays" label={t('places.closed')} />
        <OwnPolicy />
        <KeySetting />
      </PlaceList>
      <Section title={t('places.callOuts')}>
        <CallOuts />
      </Section>
      <Section title={t('places.closures')}>
        <ClosuresSetting at="holidays" label={t('places.allClosed')} />
      </Section>
    </SettingsForm>
  );
}
