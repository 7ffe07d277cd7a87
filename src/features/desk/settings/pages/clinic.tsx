import { currencies } from '../../../../domain/catalog/business-file';
import { languages } from '../../../../domain/language';
import { slugOf } from '../../../../domain/slug';
import { useLanguage } from '../../../../runtime/text';
import { FieldRow } from '../../../../ui/field';
import { Stack } from '../../../../ui/layout';
import { Section } from '../../../../ui/section';
import { AddressFields, blankAddress, StateSetting, TimeZoneSetting, useZoneOfState } from '../common-fields';
import { useDraftBusiness, useSetting } from '../kit/draft';
import { ChoiceSetting, ColorSetting, TextSetting } from '../kit/fields';
import { Optional } from '../kit/groups';
import { PictureSetting } from '../kit/picture-setting';
import { SettingsForm } from '../kit/settings-form';
import { WordingSetting } from '../kit/wording-setting';
import { useText } from '../text';

export function LookFields() {
  const t = useText();
  return (
    <>
      <PictureSetting at="logo" kind="logo" label={t('brand.logo')} />
      <ColorSetting at="color" label={t('brand.color')} hint={t('brand.colorHint')} />
    </>
  );
}

/** What a business and a parent brand both have, beyond a name and a phone. */
export function BrandFields() {
  const t = useText();
  const { state } = useDraftBusiness();
  return (
    <>
      <WordingSetting at="tagline" label={t('brand.tagline')} />
      <WordingSetting at="description" label={t('description')} long />
      <LookFields />
      <Optional at="address" label={t('brand.address')} blank={blankAddress(state)}>
        <AddressFields />
      </Optional>
    </>
  );
}

/** The least that a business needs. While it `isNew`, its code follows its name. */
export function BasicFields({ isNew = false }: { readonly isNew?: boolean }) {
  const t = useText();
  const code = useSetting<string>('code');
  const onState = useZoneOfState();
  return (
    <>
      <TextSetting at="name" label={t('name')} onType={(name) => isNew && code.set(slugOf(name))} />
      <FieldRow>
        <TextSetting at="phone" label={t('brand.phone')} type="tel" />
        <StateSetting onState={onState} />
        <TimeZoneSetting />
      </FieldRow>
      <TextSetting at="email" label={t('email')} hint={t('clinic.emailHint')} type="email" />
      <TextSetting at="code" label={t('brand.code')} hint={t('brand.codeHint')} readOnly={!isNew} />
    </>
  );
}

export function ClinicPage() {
  const t = useText();
  const names = new Intl.DisplayNames(useLanguage(), { type: 'language' });
  const statuses = (['live', 'test', 'inactive'] as const).map(
    (each) => [each, t(`clinic.statuses.${each}`)] as const,
  );
  return (
    <SettingsForm name="clinic" title={t('pages.clinic')}>
      <Stack>
        <BasicFields />
        <ChoiceSetting at="status" label={t('clinic.status')} options={statuses} />
      </Stack>
      <Section title={t('brand.look')}>
        <Stack>
          <BrandFields />
        </Stack>
      </Section>
      <Section title={t('clinic.region')}>
        <Stack>
          <ChoiceSetting
            at="language"
            label={t('clinic.language')}
            hint={t('clinic.languageHint')}
            options={languages.map((each) => [each, names.of(each) ?? each])}
          />
          <ChoiceSetting
            at="currency"
            label={t('clinic.currency')}
            hint={t('clinic.currencyHint')}
            options={currencies.map((each) => [each, each])}
          />
        </Stack>
      </Section>
    </SettingsForm>
  );
}
