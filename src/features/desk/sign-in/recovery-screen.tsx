import { useLocation } from 'wouter';
import { createStore, useStore } from 'zustand';
import { styled } from '../../../../styles/stitches';
import { Loaded } from '../../../blocks/query/loaded';
import { Objection, readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { failureCode } from '../../../client/api-error';
import { deskPaths } from '../../../contract/desk/paths';
import { type DeskSession, getDeskSession, renewRecoveryCodes } from '../../../contract/desk/sign-in';
import { useSession } from '../../../runtime/context';
import { useShellText } from '../../../runtime/shell-text';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/field';
import { Screen } from '../../../ui/screen';
import { useText } from '../text';

export const Secret = styled('p', {
  padding: '$3 $4',
  borderRadius: '$control',
  background: '$wash',
  fontFamily: 'ui-monospace, monospace',
  whiteSpace: 'pre-line',
  userSelect: 'all',
});

/** Only in memory, and only for the sign-in that they were given to. */
export const freshCodes = createStore<{ token: string | undefined; codes: string[] }>(() => ({
  token: undefined,
  codes: [],
}));

function Renewal({ onMade, onSkip }: { onMade(codes: string[]): void; onSkip(): void }) {
  const t = useText();
  const send = useSend();
  const { formFor, field } = useSubmit(
    { password: t('signIn.password'), code: t('signIn.code') },
    { 'desk.wrongCode': 'code' },
  );

  async function renew(values: object) {
    try {
      onMade((await send(renewRecoveryCodes, readForm(renewRecoveryCodes.input, values))).recoveryCodes);
    } catch (error) {
      // The clients' wording offers a mailed code, which opens no desk.
      if (failureCode(error) !== 'signIn.wrongPassword') throw error;
      throw new Objection({ field: 'password', message: t('renewal.wrongPassword') });
    }
  }

  return (
    <Screen
      name="new-recovery-codes"
      title={t('renewal.title')}
      lead={t('renewal.lead')}
      action={t('renewal.action')}
      {...formFor(renew)}
    >
      <TextField {...field('password')} type="password" autoComplete="current-password" />
      <TextField {...field('code')} hint={t('renewal.codeHint')} autoComplete="one-time-code" />
      <Button css={{ alignSelf: 'flex-start' }} onClick={onSkip}>
        {t('renewal.skip')}
      </Button>
    </Screen>
  );
}

/** Shows the codes that were just made. A reload loses them, and then it offers new ones. */
export function RecoveryScreen() {
  const t = useText();
  const shell = useShellText();
  const [, navigate] = useLocation();
  const token = useStore(useSession(), ({ signIn }) => signIn?.token);
  const fresh = useStore(freshCodes);
  // Polled, so that the codes leave the screen when the sign-in lapses.
  const session = useQuery(getDeskSession, {}, { refreshInterval: 30_000 });

  function enter({ staff: { setupStep } }: DeskSession) {
    navigate(setupStep ? deskPaths.setup(setupStep) : deskPaths.day, { replace: true });
    freshCodes.setState(freshCodes.getInitialState());
  }

  return (
    <Loaded query={session} screen heights={[56, 220]}>
      {(desk) =>
        token && fresh.token === token ? (
          <Screen
            name="recovery-codes"
            title={t('invitation.recovery')}
            lead={t('invitation.recoveryLead')}
            action={shell('continue')}
            onSubmit={() => enter(desk)}
          >
            <Secret>{fresh.codes.join('\n')}</Secret>
          </Screen>
        ) : (
          <Renewal onMade={(codes) => freshCodes.setState({ token, codes })} onSkip={() => enter(desk)} />
        )
      }
    </Loaded>
  );
}
