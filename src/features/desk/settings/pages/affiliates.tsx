import type { Settings } from '../../../../contract/desk/settings';
import { RateSetting } from '../common-fields';
import { TextSetting } from '../kit/fields';
import { Items, KeySetting, NameSetting, newKey } from '../kit/items';
import { SettingsForm } from '../kit/settings-form';
import { useText } from '../text';

export function AffiliatesPage() {
  const t = useText();
  return (
    <SettingsForm name="affiliates" title={t('pages.affiliates')}>
      <Items<NonNullable<Settings['affiliates']>[number]>
        at="/affiliates"
        label={t('affiliates.list')}
        hint={t('affiliates.listHint')}
        add={t('affiliates.add')}
        blank={() => ({ key: newKey('affiliate') })}
        describe={({ name, email, promoCode }) => [name, email, promoCode]}
      >
        <NameSetting label={t('name')} plain />
        <TextSetting at="email" label={t('email')} hint={t('affiliates.emailHint')} type="email" />
        <TextSetting at="promoCode" label={t('affiliates.promoCode')} />
        <RateSetting at="commission" label={t('providers.commission.visits')} />
        <KeySetting />
      </Items>
    </SettingsForm>
  );
}
