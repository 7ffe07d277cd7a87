import { finishSignUp } from '../../contract/sign-in';
import { useHost, useSession } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { abandonSignUp } from '../../runtime/sign-out';
import { useLanguage } from '../../runtime/text';
import { useSend } from '../../runtime/use-send';
import { FieldRow, TextField } from '../../ui/field';
import { Screen } from '../../ui/screen';
import { readForm, useSubmit } from '../form/use-submit';
import { useText } from './text';
import { useBeginSession } from './use-begin-session';

/** Asks a new client, whose email is proven, for the rest. */
export function DetailsScreen() {
  const t = useText();
  const shell = useShellText();
  const language = useLanguage();
  const host = useHost();
  const session = useSession();
  const send = useSend();
  const begin = useBeginSession();
  const { run, form, field } = useSubmit({
    firstName: t('details.firstName'),
    lastName: t('details.lastName'),
    phone: t('details.phone'),
    password: t('password'),
  });

  const finish = (values: object) =>
    run(async () => {
      const client = await send(finishSignUp, readForm(finishSignUp.input, { ...values, language }));
      const { signIn } = session.getState();
      if (signIn) begin({ token: signIn.token, client });
    });

  return (
    <Screen
      name="sign-up-details"
      narrow
      title={t('details.title')}
      lead={t('details.lead')}
      action={shell('continue')}
      onBack={() => abandonSignUp(host)}
      onSubmit={finish}
      {...form}
    >
      <FieldRow>
        <TextField {...field('firstName')} autoComplete="given-name" />
        <TextField {...field('lastName')} autoComplete="family-name" />
      </FieldRow>
      <TextField {...field('phone')} type="tel" autoComplete="tel" />
      <TextField
        {...field('password')}
        optional
        hint={t('details.passwordHint')}
        type="password"
        autoComplete="new-password"
      />
    </Screen>
  );
}
