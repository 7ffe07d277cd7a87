import { getNotificationAddress, testGateway } from '../../../../contract/desk/connections';
import type { WrittenBusiness } from '../../../../domain/catalog/business-file';
import { useQuery } from '../../../../runtime/use-query';
import { useSend } from '../../../../runtime/use-send';
import { Button } from '../../../../ui/button';
import { Notice } from '../../../../ui/notice';
import { Section } from '../../../../ui/section';
import { CopyField } from '../../connections/copy-field';
import { TestButton } from '../../connections/test-button';
import { useConnectionText } from '../../connections/text';
import { RateSetting } from '../common-fields';
import { useSetting } from '../kit/draft';
import { ChoiceSetting, FlagSetting, MoneySetting, NumberSetting, TextSetting } from '../kit/fields';
import { Group, Optional } from '../kit/groups';
import { Items, KeySetting, NameSetting, newKey } from '../kit/items';
import { SecretSetting, useSecret } from '../kit/secret-setting';
import { SettingsForm } from '../kit/settings-form';
import { WordingSetting } from '../kit/wording-setting';
import { useText } from '../text';

type HostedCheckout = NonNullable<NonNullable<WrittenBusiness['payments']>['hostedCheckouts']>[number];

const environments = ['production', 'sandbox'] as const;
const authorizeNet = { kind: 'authorize-net', environment: 'production' };

function GatewayFields() {
  const t = useConnectionText();
  const send = useSend();
  const gateway = useSetting<{ kind: string }>('');
  const { value: environment } = useSetting<(typeof environments)[number]>('environment');
  const keys = { apiLoginId: useSecret('apiLoginIdEnv'), transactionKey: useSecret('transactionKeyEnv') };
  if (gateway.value?.kind === 'sandbox') {
    return (
      <>
        <Notice>{t('payments.sandbox')}</Notice>
        <Button css={{ alignSelf: 'flex-start' }} onClick={() => gateway.set(authorizeNet)}>
          {t('payments.useReal')}
        </Button>
      </>
    );
  }
  return (
    <>
      <ChoiceSetting
        at="environment"
        label={t('payments.environment')}
        optional={false}
        options={environments.map((each) => [each, t(`payments.environments.${each}`)])}
      />
      <SecretSetting
        at="apiLoginIdEnv"
        label={t('payments.login')}
        hint={t('payments.loginHint')}
        optional={false}
      />
      <SecretSetting at="transactionKeyEnv" label={t('payments.transactionKey')} optional={false} />
      <SecretSetting at="clientKeyEnv" label={t('payments.clientKey')} optional={false} />
      <TestButton
        of="gateway"
        input={environment && { environment, ...keys }}
        test={async (input) => (input ? send(testGateway, input) : { outcome: 'missing' })}
      />
    </>
  );
}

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
            blank={authorizeNet}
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
