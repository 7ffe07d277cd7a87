import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { saveFormDraft } from '../../contract/forms';
import type { Answers } from '../../domain/forms/answers';
import { useClientId, useSession } from '../../runtime/context';
import { useSend } from '../../runtime/use-send';

const TYPING_PAUSE = 1000;

/** Keeps a signed-in client's answers on the server as they change. `undefined` answers are unchanged ones. */
export function useDraft(
  whose: { formId: string; personId: string | undefined },
  answers: Answers | undefined,
) {
  const send = useSend();
  const session = useSession();
  const clientId = useClientId();
  const [state, setState] = useState<'saved' | 'failed'>();
  const unsaved = useRef<Answers>(undefined);
  // Saves go one after another, so that an older one never lands last.
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  const save = useEffectEvent(() => {
    const latest = unsaved.current;
    unsaved.current = undefined;
    if (!latest) return;
    queue.current = queue.current.then(async () => {
      // By now somebody else may be signed in, and these answers are not theirs.
      if (session.getState().signIn?.clientId !== clientId) return;
      const saving = send(saveFormDraft, { ...whose, answers: latest }, { detached: true });
      setState(
        await saving.then(
          () => 'saved' as const,
          () => 'failed' as const,
        ),
      );
    });
  });

  useEffect(() => {
    if (!clientId) return;
    unsaved.current = answers;
    const timer = setTimeout(() => save(), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [answers, clientId]);

  useEffect(() => () => save(), []);

  return {
    state,
    /** Signing removes the draft, and a save that came after would bring it back. */
    async settle() {
      unsaved.current = undefined;
      await queue.current;
    },
  };
}
