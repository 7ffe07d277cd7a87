import { useState } from 'react';
import { CodeField } from '../../blocks/sign-in/code-field';
import { readForm, useSubmit } from '../../blocks/submit/use-submit';
import { changeEmail, sendEmailChangeCode } from '../../contract/credentials';
import { getProfile } from '../../contract/profile';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { useLanguage } from '../../runtime/text';
import { refresh } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { TextField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Hint } from '../../ui/layout';
import { useText } from './text';

interface EmailDialogProps {
  readonly email: string;
  readonly hasPassword: boolean;
  onClose(): void;
}

/** Asks for the new address, then for the code that proves it. */
export function EmailDialog({ email, hasPassword, onClose }: EmailDialogProps) {
  const t = useText();
  const shell = useShellText();
  const language = useLanguage();
  const send = useSend();
  const { toast } = useScope();
  const [wanted, setWanted] = useState<string>();
  const { formFor, field } = useSubmit(
    {
      email: t('email.new'),
      currentPassword: t('password.current'),
      code: t('email.newCode'),
      currentCode: t('email.oldCode'),
    },
    hasPassword ? { 'signIn.wrongCode': 'code' } : {},
  );

  async function ask(values: object) {
    const input = readForm(sendEmailChangeCode.input, { ...values, language });
    await send(sendEmailChangeCode, input);
    setWanted(input.email);
  }

  async function confirm(values: object) {
    await send(changeEmail, readForm(changeEmail.input, { ...values, language }));
    await refresh(getProfile);
    toast(t('email.done'));
    onClose();
  }

  return (
    <FormDialog
      key={wanted}
      title={t('email.title')}
      action={wanted ? shell('save') : t('email.send')}
      onClose={onClose}
      {...formFor((values) => (wanted ? confirm(values) : ask(values)))}
    >
      {wanted ? (
        <>
          <CodeField {...field('code')} hint={t('sentTo', { email: wanted })} />
          {!hasPassword && <CodeField {...field('currentCode')} hint={t('sentTo', { email })} />}
        </>
      ) : (
        <>
          <Hint>{t('email.lead')}</Hint>
          <TextField {...field('email')} type="email" autoComplete="email" spellCheck={false} />
          {hasPassword && (
            <TextField {...field('currentPassword')} type="password" autoComplete="current-password" />
          )}
        </>
      )}
    </FormDialog>
  );
}
