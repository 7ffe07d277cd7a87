import { flushSync } from 'react-dom';
import { createStore } from 'zustand';
import { type FailureCode, failureCode } from '../../../client/api-error';
import { finishHostedSignIn } from '../../../contract/hosted-sign-in';
import { useHost } from '../../../runtime/context';
import { emit } from '../../../runtime/host';
import { useScope } from '../../../runtime/scope';
import { useSend } from '../../../runtime/use-send';
import { useBeginSession } from '../use-begin-session';
import { usePlace } from './departure';
import { providedNames } from './provided-names';
import { useText } from './text';

export type Progress = 'idle' | 'busy' | 'waiting' | 'blocked';

/** Outside React, since after a redirect the attempt is finished far from the button that reports on it. */
export const attempt = createStore<{ progress: Progress; failure?: FailureCode }>(() => ({
  progress: 'idle',
}));

export const report = (progress: Progress, failure?: FailureCode) =>
  attempt.setState({ progress, ...(failure && { failure }) }, true);

/** Trades a ticket and its secret for the attempt's ending, and acts on that. */
export function useFinish() {
  const t = useText();
  const { element } = useHost();
  const { toast } = useScope();
  const send = useSend();
  const begin = useBeginSession();
  const { resume } = usePlace();

  return async (ticket: string, secret: string): Promise<void> => {
    report('busy');
    try {
      const { outcome, signedIn, names, parked } = await send(finishHostedSignIn, { ticket, secret });
      // At once, since a button that leaves with its screen takes any report with it.
      if (parked) flushSync(() => resume(parked));
      if (signedIn && names) providedNames.set(signedIn.client.id, names);
      if (signedIn) begin(signedIn);
      if (outcome === 'passwordChanged') toast(t('passwordChanged'));
      if (outcome === 'signedIn' || outcome === 'passwordChanged' || outcome === 'cancelled')
        return report('idle');
      emit(element, 'wellness-error', { code: outcome });
      report('idle', outcome);
    } catch (error) {
      report('idle', failureCode(error));
    }
  };
}
