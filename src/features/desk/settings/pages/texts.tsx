import { getNotificationAddress, testTexts } from '../../../../contract/desk/connections';
import { useQuery } from '../../../../runtime/use-query';
import { useSend } from '../../../../runtime/use-send';
import { FieldRow } from '../../../../ui/field';
import { Hint, Stack } from '../../../../ui/layout';
import { CopyField } from '../../connections/copy-field';
import { TestButton } from '../../connections/test-button';
import { useSetting } from '../kit/draft';
import { NumberSetting, TextSetting } from '../kit/fields';
import { Optional } from '../kit/groups';
import { SecretSetting, useSecret } from '../kit/secret-setting';
import { SettingsForm } from '../kit/settings-form';
import { useText } from '../text';

function TwilioFields() {
  const t = useText();
  const send = useSend();
  const { value: sender = '' } = useSetting<string>('sender');
  const keys = { accountSid: useSecret('accountSidEnv'), authToken: useSecret('authTokenEnv') };
  const { data } = useQuery(getNotificationAddress, {});
  return (
    <>
      <SecretSetting at="accountSidEnv" label={t('texts.accountSid')} />
      <SecretSetting at="authTokenEnv" label={t('texts.authToken')} />
      <TextSetting at="sender" label={t('texts.sender')} hint={t('texts.senderHint')} />
      {data && (
        <CopyField
          name="replies"
          label={t('texts.replies')}
          hint={t('texts.repliesHint')}
          value={data.replies}
        />
      )}
      <TestButton of="texts" input={{ ...keys, sender }} test={(input) => send(testTexts, input)} />
    </>
  );
}

export function TextsPage() {
  const t = useText();
  return (
    <SettingsForm name="texts" title={t('pages.texts')}>
      <Optional at="texts" label={t('texts.offer')} hint={t('texts.offerHint')} blank={{ twilio: {} }}>
        <Optional at="twilio" label={t('texts.twilio')} hint={t('texts.twilioHint')} blank={{}}>
          <TwilioFields />
        </Optional>
        <Stack gap={2}>
          <FieldRow>
            <NumberSetting at="quietFrom" label={t('texts.quietFrom')} />
            <NumberSetting at="quietUntil" label={t('texts.quietUntil')} />
          </FieldRow>
          <Hint>{t('texts.quietHint')}</Hint>
        </Stack>
        <NumberSetting at="dailyLimit" label={t('texts.dailyLimit')} hint={t('texts.dailyLimitHint')} />
      </Optional>
    </SettingsForm>
  );
}
