import { type MouseEvent, useState } from 'react';
import { useStore } from 'zustand';
import { signInWithPassword } from '../../contract/sign-in';
import { useHost, useSession, useWidgetState } from '../../runtime/context';
import { useErrorText } from '../../runtime/error-text';
import { useShellText } from '../../runtime/shell-text';
import { changeEntries } from '../../runtime/store';
import { useSend } from '../../runtime/use-send';
import { useTyped } from '../../runtime/use-typed';
import { Button } from '../../ui/button';
import { CheckField, TextField } from '../../ui/field';
import { Row } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { readForm, useSubmit } from '../submit/use-submit';
import { HostedSignIn } from './hosted/hosted-sign-in';
import { useText } from './text';
import { useBeginSession } from './use-begin-session';
import { type CodePurpose, useMailCode } from './use-mail-code';

interface EmailScreenProps {
  readonly isNew: boolean | undefined;
  readonly lead: string | undefined;
  readonly email: string;
  readonly onBack: (() => void) | undefined;
  onCodeSent(email: string, purpose: CodePurpose): void;
}

/** Takes an email and mails it a code or, for whoever asks, takes a password too. */
export function EmailScreen({ isNew, lead, email, onBack, onCodeSent }: EmailScreenProps) {
  const t = useText();
  const shell = useShellText();
  const errorText = useErrorText();
  const mailCode = useMailCode();
  const send = useSend();
  const begin = useBeginSession();
  const { expiredClientId, wasRevoked } = useStore(useSession());
  const { store, standalone, isFramed } = useHost();
  const stays = useWidgetState(({ entries }) => !!entries.staysSignedIn);
  const { onInput } = useTyped('email');
  const [byPassword, setByPassword] = useState(false);
  const { run, form, field } = useSubmit({ email: t('email'), password: t('password') });

  const askFor = (purpose: CodePurpose, typed: unknown) =>
    run(async () => onCodeSent(await mailCode(typed, purpose), purpose));

  const forgot = ({ currentTarget }: MouseEvent<HTMLButtonElement>) =>
    askFor('password', new FormData(currentTarget.form ?? undefined).get('email'));

  const logIn = (values: object) =>
    run(async () => begin(await send(signInWithPassword, readForm(signInWithPassword.input, values))));

  const signingUp = !!isNew && !byPassword;

  return (
    <Screen
      name={signingUp ? 'sign-up' : 'sign-in'}
      narrow
      title={t(signingUp ? 'signUp.title' : 'title')}
      lead={signingUp ? t('signUp.lead') : (lead ?? t('lead'))}
      action={byPassword ? shell('login') : t('sendCode')}
      onBack={onBack}
      onSubmit={(values) => (byPassword ? logIn(values) : askFor('signIn', values.email))}
      onInput={onInput}
      {...form}
    >
      {expiredClientId && <Notice>{wasRevoked ? errorText('signIn.revoked') : t('expired.text')}</Notice>}
      <HostedSignIn isNew={signingUp} />
      <TextField
        {...field('email')}
        type="email"
        autoComplete="username"
        spellCheck={false}
        defaultValue={email}
      />
      {byPassword && (
        <TextField {...field('password')} type="password" autoComplete="current-password" autoFocus />
      )}
      {/* On a host's page, its scripts could read a sign-in that stayed. */}
      {(standalone || isFramed) && (
        <CheckField
          name="stays"
          label={t('stay')}
          checked={stays}
          onChange={({ target }) => changeEntries(store, { staysSignedIn: target.checked })}
        />
      )}
      <Row spread wraps>
        <Button look="link" onClick={() => run(() => setByPassword(!byPassword))}>
          {t(byPassword ? 'useCode' : 'signUp.usePassword')}
        </Button>
        {byPassword && (
          <Button look="link" onClick={forgot}>
            {t('forgot')}
          </Button>
        )}
      </Row>
    </Screen>
  );
}
