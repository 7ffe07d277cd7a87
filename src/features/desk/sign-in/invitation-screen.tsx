import { useLocation } from 'wouter';
import { Loaded } from '../../../blocks/query/loaded';
import { readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { deskPaths } from '../../../contract/desk/paths';
import { acceptInvitation, openInvitation } from '../../../contract/desk/sign-in';
import { useSession } from '../../../runtime/context';
import { useErrorText } from '../../../runtime/error-text';
import { beginSession } from '../../../runtime/session';
import { useShellText } from '../../../runtime/shell-text';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { AlertScreen } from '../../../ui/alert-screen';
import { TextField } from '../../../ui/field';
import { Hint } from '../../../ui/layout';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { useSetupText } from '../setup/text';
import { useText } from '../text';
import { freshCodes, Secret } from './recovery-screen';

/** Sets a new member of staff's password and second factor. The first admin also says who they are. */
export function InvitationScreen({
  invitation,
  isFirst,
}: {
  readonly invitation: string;
  readonly isFirst?: boolean;
}) {
  const setup = useSetupText();
  const t = useText();
  const shell = useShellText();
  const errorText = useErrorText();
  const send = useSend();
  const session = useSession();
  const [, navigate] = useLocation();
  const query = useQuery(openInvitation, { invitation }, { once: true });
  const { run, form, field } = useSubmit(
    {
      name: setup('claim.name'),
      email: t('fields.email'),
      password: t('signIn.password'),
      code: t('signIn.code'),
    },
    { 'desk.wrongCode': 'code' },
  );

  const accept = (values: object) =>
    run(async () => {
      const input = readForm(acceptInvitation.input, { ...values, invitation });
      const { token, session: desk, recoveryCodes } = await send(acceptInvitation, input);
      freshCodes.setState({ token, codes: recoveryCodes });
      // At once, since the link is spent and a reload has to find them signed in.
      beginSession(session, { token, clientId: desk.staff.id, complete: true });
      navigate(deskPaths.recoveryCodes, { replace: true });
    });

  if (query.error === 'desk.invitationExpired') {
    return (
      <AlertScreen
        title={shell('brokenLink.title')}
        text={isFirst ? setup('claim.spent') : errorText(query.error)}
        action={shell('login')}
        onAction={() => navigate(deskPaths.day)}
      />
    );
  }
  return (
    <Loaded query={query} screen heights={[56, 69, 220]}>
      {({ name, email, authenticator }) => (
        <Screen
          name="invitation"
          title={name ? t('invitation.title', { name }) : setup('claim.title')}
          lead={name ? t('invitation.lead') : setup('claim.lead')}
          action={shell('continue')}
          onSubmit={accept}
          {...form}
        >
          {!name && <TextField {...field('name')} autoComplete="name" />}
          <TextField
            {...field('email')}
            type="email"
            autoComplete="username"
            defaultValue={email}
            readOnly={!!email}
          />
          <TextField
            {...field('password')}
            hint={t('invitation.passwordHint')}
            type="password"
            autoComplete="new-password"
          />
          <Section title={t('invitation.authenticator')}>
            <Hint>{t('invitation.scan')}</Hint>
            <a href={authenticator.link} style={{ width: 180 }}>
              <img src={authenticator.qrCode} alt={t('invitation.qrCode')} width={180} height={180} />
            </a>
            <Secret>{authenticator.key}</Secret>
            <TextField
              {...field('code')}
              hint={t('invitation.codeHint')}
              inputMode="numeric"
              autoComplete="one-time-code"
            />
          </Section>
        </Screen>
      )}
    </Loaded>
  );
}
