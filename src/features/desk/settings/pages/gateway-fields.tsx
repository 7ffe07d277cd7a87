import { useRef } from 'react';
import { getNotificationAddress, testGateway, testStripe } from '../../../../contract/desk/connections';
import { stripeEvents } from '../../../../domain/stripe-events';
import { useQuery } from '../../../../runtime/use-query';
import { useSend } from '../../../../runtime/use-send';
import { Button } from '../../../../ui/button';
import { SelectField } from '../../../../ui/field';
import { Hint, Row } from '../../../../ui/layout';
import { Notice } from '../../../../ui/notice';
import { CopyField } from '../../connections/copy-field';
import { useGatewayText } from '../../connections/gateway-text';
import { TestButton } from '../../connections/test-button';
import { useConnectionText } from '../../connections/text';
import { useDraft, useSetting } from '../kit/draft';
import { ChoiceSetting, TextSetting } from '../kit/fields';
import { SecretSetting, useSecret } from '../kit/secret-setting';

const environments = ['production', 'sandbox'] as const;

export const blankGateways = {
  stripe: { kind: 'stripe' },
  'authorize-net': { kind: 'authorize-net', environment: 'production' },
};

type Kind = keyof typeof blankGateways;

export function GatewayFields() {
  const t = useConnectionText();
  const own = useGatewayText();
  const { forgetFindings } = useDraft();
  const gateway = useSetting<{ kind: string }>('');
  // Looking at the other gateway's fields loses none of these.
  const entered = useRef<Record<string, { kind: string }>>({ ...blankGateways });
  const kind = gateway.value?.kind;

  function choose(next: Kind) {
    if (gateway.value) entered.current[gateway.value.kind] = gateway.value;
    gateway.set(entered.current[next]);
    forgetFindings();
  }

  if (kind === 'sandbox') {
    return (
      <>
        <Notice>{t('payments.sandbox')}</Notice>
        <Row gap={3} wraps>
          <Button onClick={() => choose('stripe')}>{own('useStripe')}</Button>
          <Button onClick={() => choose('authorize-net')}>{t('payments.useReal')}</Button>
        </Row>
      </>
    );
  }
  return (
    <>
      <SelectField
        name="gateway"
        label={own('gateway')}
        hint={own('gatewayHint')}
        value={kind}
        onChange={({ target }) => choose(target.value as Kind)}
      >
        <option value="stripe">Stripe</option>
        <option value="authorize-net">Authorize.Net</option>
      </SelectField>
      {kind === 'stripe' ? <StripeFields /> : <AuthorizeNetFields />}
    </>
  );
}

function StripeFields() {
  const t = useGatewayText();
  const send = useSend();
  const { data } = useQuery(getNotificationAddress, {});
  const keys = {
    accountId: useSetting<string>('accountId').value ?? '',
    publishableKey: useSetting<string>('publishableKey').value ?? '',
    secretKey: useSecret('secretKeyEnv'),
  };
  return (
    <>
      <Notice>{t('restricted')}</Notice>
      <TextSetting at="accountId" label={t('accountId')} hint={t('accountIdHint')} optional={false} />
      <TextSetting
        at="publishableKey"
        label={t('publishableKey')}
        hint={t('publishableKeyHint')}
        optional={false}
      />
      <SecretSetting at="secretKeyEnv" label={t('secretKey')} optional={false} />
      <TestButton of="stripe" input={keys} test={(input) => send(testStripe, input)} />
      {data && (
        <CopyField name="stripeWebhook" label={t('webhook')} hint={t('webhookHint')} value={data.stripe} />
      )}
      <Hint css={{ overflowWrap: 'anywhere' }}>{t('events', { events: stripeEvents.join(', ') })}</Hint>
      <SecretSetting
        at="webhookSecretEnv"
        label={t('webhookSecret')}
        hint={t('webhookSecretHint')}
        optional={false}
      />
    </>
  );
}

function AuthorizeNetFields() {
  const t = useConnectionText();
  const send = useSend();
  const { value: environment } = useSetting<(typeof environments)[number]>('environment');
  const keys = { apiLoginId: useSecret('apiLoginIdEnv'), transactionKey: useSecret('transactionKeyEnv') };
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
