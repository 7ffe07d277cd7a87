import { useState } from 'react';
import { useLocation } from 'wouter';
import { useStore } from 'zustand';
import { Objection, readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { failureCode } from '../../../client/api-error';
import { describeServer } from '../../../contract/desk/first-run';
import { deskPaths } from '../../../contract/desk/paths';
import { signInToDesk } from '../../../contract/desk/sign-in';
import { useSession } from '../../../runtime/context';
import { beginSession } from '../../../runtime/session';
import { useShellText } from '../../../runtime/shell-text';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { TextField } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { useSetupText } from '../setup/text';
import { useText } from '../text';

export function SignInScreen() {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const session = useSession();
  const setup = useSetupText();
  const [path, navigate] = useLocation();
  const server = useQuery(describeServer, {}, { once: true }).data;
  const lapsed = useStore(session, ({ expiredClientId }) => !!expiredClientId);
  const [asksCode, setAsksCode] = useState(false);
  const labels = { email: t('fields.email'), password: t('signIn.password'), code: t('signIn.code') };
  const { run, form, field } = useSubmit(labels, { 'desk.wrongCode': 'code', 'desk.codeRequired': 'code' });

  const signIn = (values: object) =>
    run(async () => {
      try {
        const { token, session: desk } = await send(signInToDesk, readForm(signInToDesk.input, values));
        const { setupStep } = desk.staff;
        if (setupStep && path === deskPaths.day) navigate(deskPaths.setup(setupStep));
        beginSession(session, { token, clientId: desk.staff.id, complete: true });
      } catch (error) {
        // The clients' wording offers a mailed code, which opens no desk.
        if (failureCode(error) === 'signIn.wrongPassword')
          throw new Objection({ message: t('signIn.wrongPassword') });
        if (asksCode || failureCode(error) !== 'desk.codeRequired') throw error;
        setAsksCode(true);
      }
    });

  return (
    <Screen
      name="sign-in"
      title={t('signIn.title')}
      lead={t('signIn.lead')}
      action={shell('login')}
      onSubmit={signIn}
      {...form}
    >
      {server?.hasStaff === false && <Notice tone="accent">{setup('claim.needed')}</Notice>}
      {lapsed && <Notice>{t('signIn.lapsed')}</Notice>}
      <TextField {...field('email')} type="email" autoComplete="username" spellCheck={false} />
      <TextField {...field('password')} type="password" autoComplete="current-password" />
      {asksCode && (
        <TextField {...field('code')} hint={t('signIn.codeHint')} autoComplete="one-time-code" autoFocus />
      )}
    </Screen>
  );
}
