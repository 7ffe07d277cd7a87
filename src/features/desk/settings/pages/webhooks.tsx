import { Suspense, useState } from 'react';
import { testWebhook } from '../../../../contract/desk/connections';
import { type Written, webhookEvents } from '../../../../domain/catalog/business-file';
import { useSend } from '../../../../runtime/use-send';
import { Button } from '../../../../ui/button';
import { Row } from '../../../../ui/layout';
import { CopyButton } from '../../connections/copy-field';
import { TestButton } from '../../connections/test-button';
import { useConnectionText } from '../../connections/text';
import { Deliveries } from '../api/deliveries';
import { useSetting } from '../kit/draft';
import { ChoicesSetting, TextSetting } from '../kit/fields';
import { Items } from '../kit/items';
import { type Secret, SecretSetting, useSecret } from '../kit/secret-setting';
import { SettingsForm } from '../kit/settings-form';
import { useText } from '../text';

const newSecret = () => `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))))}`;

function WebhookFields() {
  const t = useConnectionText();
  const send = useSend();
  const { value: url = '' } = useSetting<string>('url');
  const { set } = useSetting<Secret>('secretEnv');
  const secret = useSecret('secretEnv');
  const [openedWith] = useState(url);
  return (
    <>
      <TextSetting at="url" label={t('webhooks.url')} type="url" />
      <SecretSetting
        at="secretEnv"
        label={t('webhooks.secret')}
        hint={typeof secret === 'string' ? undefined : t('webhooks.secretHint')}
      />
      {typeof secret !== 'string' && (
        <Row gap={3} wraps>
          <Button onClick={() => set({ secret: newSecret() })}>{t('webhooks.generate')}</Button>
          {secret.secret && <CopyButton value={secret.secret} />}
        </Row>
      )}
      <ChoicesSetting
        at="events"
        label={t('webhooks.events')}
        hint={t('webhooks.eventsHint')}
        all={t('webhooks.all')}
        options={webhookEvents.map((event) => [event, event])}
      />
      <TestButton of="webhook" input={{ url, secret }} test={(input) => send(testWebhook, input)} />
      <Suspense>{url && url === openedWith && <Deliveries url={url} />}</Suspense>
    </>
  );
}

export function WebhooksPage() {
  const t = useConnectionText();
  return (
    <SettingsForm name="webhooks" noPreview title={useText()('pages.webhooks')}>
      <Items<Written<'webhooks'>>
        at="webhooks"
        label={t('webhooks.list')}
        hint={t('webhooks.hint')}
        add={t('webhooks.add')}
        blank={() => ({})}
        describe={({ url, events }) => [
          url && URL.canParse(url) ? new URL(url).host : url,
          events ? events.join(', ') || t('webhooks.none') : t('webhooks.all'),
        ]}
      >
        <WebhookFields />
      </Items>
    </SettingsForm>
  );
}
