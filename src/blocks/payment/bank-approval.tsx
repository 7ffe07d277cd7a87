import { useCallback, useState } from 'react';
import { preloadTexts, useLanguage } from '../../runtime/text';
import { useChallenger } from '../../runtime/use-paying-send';

interface Challenge {
  secret: string;
  onDone(hasPassed: boolean): void;
}

const loadDialog = async () => (await import('./challenge-dialog')).ChallengeDialog;

/**
 * Shows a bank's 3-D Secure challenge for any payment that is sent with `usePayingSend` or `useIdempotentSend`. It
 * belongs above the screens, so that a challenge outlasts a change to the one that started it.
 */
export function BankApproval() {
  const language = useLanguage();
  const [open, setOpen] = useState<Challenge & { Dialog: Awaited<ReturnType<typeof loadDialog>> }>();

  useChallenger(
    useCallback(
      async (secret) => {
        const Dialog = await loadDialog().catch(() => undefined);
        if (!Dialog) return false;
        await preloadTexts(language);
        const hasPassed = await new Promise<boolean>((onDone) => setOpen({ Dialog, secret, onDone }));
        setOpen(undefined);
        return hasPassed;
      },
      [language],
    ),
  );

  return open && <open.Dialog key={open.secret} secret={open.secret} onDone={open.onDone} />;
}
