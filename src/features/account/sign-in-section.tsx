import { useState } from 'react';
import { HostedPasswordChange } from '../../blocks/sign-in/hosted/hosted-password-change';
import { useMailCode } from '../../blocks/sign-in/use-mail-code';
import { useTask } from '../../blocks/submit/use-task';
import { signOutElsewhere } from '../../contract/credentials';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { ItemRow } from '../../ui/item-row';
import { Section } from '../../ui/section';
import { EmailDialog } from './email-dialog';
import { PasswordDialog } from './password-dialog';
import { useText } from './text';

export function SignInSection({
  email,
  hasPassword,
}: {
  readonly email: string;
  readonly hasPassword: boolean;
}) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const mailCode = useMailCode();
  const { toast } = useScope();
  const [mailing, ending] = [useTask(), useTask()];
  const [dialog, setDialog] = useState<'email' | 'password' | 'passwordByCode'>();
  const close = () => setDialog(undefined);

  const byCode = () =>
    mailing.run(async () => {
      await mailCode(email, 'password');
      setDialog('passwordByCode');
    });

  const endOthers = () =>
    ending.run(async () => {
      await send(signOutElsewhere, {});
      toast(t('devices.done'));
    });

  return (
    <Section title={t('signIn')}>
      <ItemRow title={t('email.label')} hint={email}>
        <Button look="link" aria-label={t('email.title')} onClick={() => setDialog('email')}>
          {shell('change')}
        </Button>
      </ItemRow>
      <ItemRow title={t('password.label')} hint={t(hasPassword ? 'password.isSet' : 'password.none')}>
        {hasPassword ? (
          <Button look="link" aria-label={t('password.change')} onClick={() => setDialog('password')}>
            {shell('change')}
          </Button>
        ) : (
          <Button look="link" busy={mailing.busy} onClick={byCode}>
            {t('password.set')}
          </Button>
        )}
      </ItemRow>
      <HostedPasswordChange />
      <ItemRow title={t('devices.label')} hint={t('devices.hint')}>
        <Button look="link" busy={ending.busy} onClick={endOthers}>
          {t('devices.end')}
        </Button>
      </ItemRow>
      {dialog === 'email' && <EmailDialog {...{ email, hasPassword }} onClose={close} />}
      {dialog === 'password' && <PasswordDialog email={email} onForgot={byCode} onClose={close} />}
      {dialog === 'passwordByCode' && <PasswordDialog email={email} onClose={close} />}
    </Section>
  );
}
