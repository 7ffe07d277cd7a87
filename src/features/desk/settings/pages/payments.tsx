import { getNotificationAddress } from '../../../../contract/desk/connections';
import type { WrittenBusiness } from '../../../../domain/catalog/business-file';
import { useQuery } from '../../../../runtime/use-query';
import { Section } from '../../../../ui/section';
import { CopyField } from '../../connections/copy-field';
import { useConnectionText } from '../../connections/text';
import { RateSetting } from '../common-fields';
import { useSetting } from '../kit/draft';
import { FlagSetting, MoneySetting, NumberSetting, TextSetting } from '../kit/fields';
import { Group, Optional } from '../kit/groups';
import { Items, KeySetting, NameSetting, newKey } from '../kit/items';
import { SecretSetting } from '../kit/secret-setting';
import { SettingsForm } from '../kit/settings-form';
import { WordingSetting } from '../kit/wording-setting';
import { useText } from '../text';
import { blankGateways, GatewayFields } from './gateway-fields';

type HostedCheckout = NonNullable<NonNullable<WrittenBusiness['payments']>['hostedCheckouts']>[number];

function CheckoutFields() {
  const t = useConnectionText();
  const { value: key } = useSetting<string>('key');
  const { data } = useQuery(getNotificationAddress, {});
  return (
    <>
      <NameSetting label={t('checkouts.name')} />
      <WordingSetting at="description" label={t('checkouts.description')} />
      <TextSetting at="url" label={t('checkouts.url')} type="url" />
      <SecretSetting at="secretEnv" label={t('checkouts.secret')} />
      <NumberSetting at="holdMinutes" label={t('checkouts.hold')} />
      <KeySetting />
      {data && key && (
        <CopyField
          name="notification"
          label={t('checkouts.notification')}
          hint={t('checkouts.notificationHint')}
          value={data.address + key}
        />
      )}
    </>
  );
}

function DepositsAndTax() {
  const t = useText();
  return (
    <>
      <Section title={t('policy.securing')}>
        <RateSetting at="payments.deposit" label={t('policy.deposit')} hint={t('policy.depositHint')} />
        <FlagSetting
          at="payments.cardOnFile"
          label={t('policy.cardOnFile')}
          hint={t('policy.cardOnFileHint')}
        />
      </Section>
      <Section title={t('policy.tax')}>
        <NumberSetting at="taxPercent" label={t('policy.taxPercent')} hint={t('policy.taxHint')} />
      </Section>
    </>
  );
}

export function PaymentsPage() {
  const t = useConnectionText();
  return (
    <SettingsForm name="payments" title={useText()('pages.payments')}>
      <Group at="payments" label={t('payments.ways')}>
        <div>
          <FlagSetting at="atVisit" label={t('payments.atVisit')} />
          <Optional
            at="gateway"
            label={t('payments.card')}
            hint={t('payments.cardHint')}
            blank={blankGateways.stripe}
          >
            <GatewayFields />
          </Optional>
        </div>
      </Group>
      <Items<HostedCheckout>
        at="payments.hostedCheckouts"
        label={t('checkouts.list')}
        hint={t('checkouts.hint')}
        add={t('checkouts.add')}
        ordered
        blank={() => ({ key: newKey('checkout') })}
        describe={({ name, url }) => [name, url]}
      >
        <CheckoutFields />
      </Items>
      <DepositsAndTax />
      <Section title={t('payments.extras')}>
        <FlagSetting at="payments.tips" label={t('payments.tips')} />
        <MoneySetting
          at="payments.leastRefund"
          label={t('payments.leastRefund')}
          hint={t('payments.leastRefundHint')}
        />
      </Section>
    </SettingsForm>
  );
}
