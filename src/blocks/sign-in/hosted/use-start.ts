import { useEffect, useRef } from 'react';
import { failureCode } from '../../../client/api-error';
import { type Purpose, startHostedSignIn } from '../../../contract/hosted-sign-in';
import { useHost } from '../../../runtime/context';
import { randomKey } from '../../../runtime/random-key';
import { useLanguage } from '../../../runtime/text';
import { useSend } from '../../../runtime/use-send';
import { nameOf, usePlace, writeDeparture } from './departure';
import { openPopup, ticketFrom } from './popup';
import { report, useFinish } from './use-finish';

/** The two ways to the provider. Starting either gives up the attempt before it. */
export function useStart(purpose: Purpose) {
  const host = useHost();
  const language = useLanguage();
  const send = useSend();
  const finish = useFinish();
  const { park } = usePlace();
  const current = useRef<AbortController>(null);

  useEffect(
    () => () => {
      current.current?.abort();
      report('idle');
    },
    [],
  );

  async function start(popup: Window | null): Promise<void> {
    current.current?.abort();
    const controller = new AbortController();
    const { signal } = controller;
    current.current = controller;
    signal.addEventListener('abort', () => popup?.close());
    report('busy');

    const secret = randomKey();
    const returnUrl = host.page.address().href;
    const input = { purpose, secret, returnUrl, language, inPopup: !!popup, parked: popup ? '' : park() };
    try {
      const started = await send(startHostedSignIn, input);
      if (signal.aborted) return;
      // Not left busy, since Back may bring this very page up again.
      report(popup ? 'waiting' : 'idle');
      if (!popup) {
        writeDeparture({ attemptId: started.attemptId, secret, element: nameOf(host) });
        return host.page.leave(started.url);
      }
      if (!popup.closed) popup.location.replace(started.url);
      await finish(await ticketFrom(popup, started, signal), secret);
    } catch (error) {
      report('idle', failureCode(error));
    }
    controller.abort();
  }

  return {
    /** False when the browser blocks it. */
    inPopup(): boolean {
      const popup = openPopup();
      if (popup) void start(popup);
      return !!popup;
    },
    inThisTab: () => void start(null),
  };
}
