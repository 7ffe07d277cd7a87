import { useState } from 'react';
import { useLocation } from 'wouter';
import { styled } from '../../../../styles/stitches';
import { Loaded } from '../../../blocks/query/loaded';
import { readForm, useSubmit } from '../../../blocks/submit/use-submit';
import type { OutputOf } from '../../../contract/call';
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

const Secret = styled('p', {
  padding: '$3 $4',
  borderRadius: '$control',
  background: '$wash',
  fontFamily: 'ui-monospace, monospace',
  whiteSpace: 'pre-line',
  userSelect: 'all',
});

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
  const [accepted, setAccepted] = useState<OutputOf<typeof acceptInvitation>>();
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
      setAccepted(await send(acceptInvitation, readForm(acceptInvitation.input, { ...values, invitation })));
    });

  if (accepted) {
    const { token, recoveryCodes } = accepted;
    const { id, setupStep } = accepted.session.staff;
    const enter = () => {
      navigate(setupStep ? deskPaths.setup(setupStep) : deskPaths.day, { replace: true });
      beginSession(session, { token, clientId: id, complete: true });
    };
    return (
      <Screen
        name="recovery-codes"
        title={t('invitation.recovery')}
        lead={t('invitation.recoveryLead')}
        action={shell('continue')}
        onSubmit={enter}
      >
        <Secret>{recoveryCodes.join('\n')}</Secret>
      </Screen>
    );
  }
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
