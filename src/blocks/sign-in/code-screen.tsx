import { sendSignInCode, signInWithCode } from '../../contract/sign-in';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { useLanguage } from '../../runtime/text';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Hint, Row } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { readForm, useSubmit } from '../form/use-submit';
import { useText } from './text';
import { useBeginSession } from './use-begin-session';

/** Takes the mailed code, in one box so that pasting and a phone's own suggestion both work. */
export function CodeScreen({ email, onBack }: { readonly email: string; onBack(): void }) {
  const t = useText();
  const shell = useShellText();
  const language = useLanguage();
  const send = useSend();
  const begin = useBeginSession();
  const { toast } = useScope();
  const { run, form, field } = useSubmit({ code: t('code.label') }, { 'signIn.wrongCode': 'code' });

  const resend = () =>
    run(async () => {
      await send(sendSignInCode, { email, language });
      toast(t('code.resent'));
    });

  const verify = (values: object) =>
    run(async () => begin(await send(signInWithCode, readForm(signInWithCode.input, { ...values, email }))));

  return (
    <Screen
      name="sign-in-code"
      narrow
      title={t('code.title')}
      lead={t('code.lead', { email })}
      action={shell('continue')}
      onBack={onBack}
      onSubmit={verify}
      {...form}
    >
      <TextField
        {...field('code')}
        inputMode="numeric"
        autoComplete="one-time-code"
        style={{ maxWidth: 200, letterSpacing: '.25em' }}
      />
      <Row gap={4} wraps>
        <Hint>{t('code.missing')}</Hint>
        <Button look="link" onClick={resend}>
          {t('code.resend')}
        </Button>
      </Row>
    </Screen>
  );
}
