import type { ChangeEvent } from 'react';
import * as v from 'valibot';
import { resetPassword } from '../../contract/credentials';
import { mailedCode } from '../../contract/inputs';
import { signInWithCode } from '../../contract/sign-in';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { useLanguage } from '../../runtime/text';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Hint, Row } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { readForm, useSubmit } from '../submit/use-submit';
import { CodeField } from './code-field';
import { useText } from './text';
import { useBeginSession } from './use-begin-session';
import { type CodePurpose, useMailCode } from './use-mail-code';

interface CodeScreenProps {
  readonly email: string;
  readonly purpose: CodePurpose;
  onBack(): void;
}

function submitIfWhole({ target }: ChangeEvent<HTMLInputElement>) {
  if (v.is(mailedCode, target.value)) target.form?.requestSubmit();
}

/** Takes the mailed code and, from someone who has forgotten theirs, a new password. */
export function CodeScreen({ email, purpose, onBack }: CodeScreenProps) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const mailCode = useMailCode();
  const language = useLanguage();
  const begin = useBeginSession();
  const { toast } = useScope();
  const { run, form, field } = useSubmit(
    { code: t('code.label'), password: t('newPassword') },
    { 'signIn.wrongCode': 'code' },
  );
  const call = purpose === 'password' ? resetPassword : signInWithCode;

  const resend = () =>
    run(async () => {
      await mailCode(email, purpose);
      toast(t('code.resent'));
    });

  const verify = (values: object) =>
    run(async () => begin(await send(call, readForm(call.input, { ...values, email, language }))));

  return (
    <Screen
      name={purpose === 'password' ? 'reset-password' : 'sign-in-code'}
      narrow
      title={t('code.title')}
      lead={t('code.lead', { email })}
      action={shell('continue')}
      onBack={onBack}
      onSubmit={verify}
      {...form}
    >
      {purpose === 'signIn' ? (
        <CodeField {...field('code')} hint={t('code.hint')} onChange={submitIfWhole} />
      ) : (
        <>
          <CodeField {...field('code')} />
          <TextField
            {...field('password')}
            hint={t('passwordRule')}
            type="password"
            autoComplete="new-password"
          />
        </>
      )}
      <Row gap={4} wraps>
        <Hint>{t('code.missing')}</Hint>
        <Button look="link" onClick={resend}>
          {t('code.resend')}
        </Button>
      </Row>
    </Screen>
  );
}
