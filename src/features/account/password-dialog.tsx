import { CodeField } from '../../blocks/sign-in/code-field';
import { useBeginSession } from '../../blocks/sign-in/use-begin-session';
import { readForm, useSubmit } from '../../blocks/submit/use-submit';
import { changePassword, resetPassword } from '../../contract/credentials';
import { getProfile } from '../../contract/profile';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { useLanguage } from '../../runtime/text';
import { refresh } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Row } from '../../ui/layout';
import { useText } from './text';

interface PasswordDialogProps {
  readonly email: string;
  /** Left out, a code has been mailed, and stands in for the current password. */
  onForgot?(): void;
  onClose(): void;
}

export function PasswordDialog({ email, onForgot, onClose }: PasswordDialogProps) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const language = useLanguage();
  const begin = useBeginSession();
  const { toast } = useScope();
  const { formFor, field } = useSubmit(
    { currentPassword: t('password.current'), code: t('code'), password: t('password.new') },
    { 'signIn.wrongCode': 'code' },
  );

  async function save(values: object) {
    if (onForgot) await send(changePassword, readForm(changePassword.input, { ...values, language }));
    else begin(await send(resetPassword, readForm(resetPassword.input, { ...values, email, language })));
    await refresh(getProfile);
    toast(t('password.done'));
    onClose();
  }

  return (
    <FormDialog
      title={t(onForgot ? 'password.change' : 'password.set')}
      action={shell('save')}
      onClose={onClose}
      {...formFor(save)}
    >
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      {onForgot ? (
        <>
          <TextField {...field('currentPassword')} type="password" autoComplete="current-password" />
          <Row>
            <Button look="link" onClick={onForgot}>
              {t('password.forgot')}
            </Button>
          </Row>
        </>
      ) : (
        <CodeField {...field('code')} hint={t('sentTo', { email })} />
      )}
      <TextField
        {...field('password')}
        hint={t('password.hint')}
        type="password"
        autoComplete="new-password"
      />
    </FormDialog>
  );
}
