import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { listFormRecords } from '../../contract/form-records';
import { saveFormDraft } from '../../contract/forms';
import { listClientTasks } from '../../contract/next-steps';
import { listBookingForms } from '../../contract/required-forms';
import type { Answers } from '../../domain/forms/answers';
import type { Language } from '../../domain/language';
import { useClientId, useSession } from '../../runtime/context';
import { discard } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';

const TYPING_PAUSE = 1000;

/** Keeps a signed-in client's answers on the server as they change. `undefined` answers are unchanged ones.
 * When `urgency` grows, they are saved with no pause. */
export function useDraft(
  whose: { formId: string; personId: string | undefined; language: Language },
  answers: Answers | undefined,
  urgency: number,
) {
  const send = useSend();
  const session = useSession();
  const clientId = useClientId();
  const [state, setState] = useState<'saved' | 'failed'>();
  const [urgentSaves, setUrgentSaves] = useState(0);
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
      if (urgency === 0) return;
      setUrgentSaves(urgency);
      void discard(listBookingForms, listFormRecords, listClientTasks);
    });
  });

  useEffect(() => {
    if (!clientId) return;
    unsaved.current = answers ?? unsaved.current;
    const timer = setTimeout(() => save(), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [answers, clientId]);

  useEffect(() => {
    if (urgency > 0) save();
  }, [urgency]);

  useEffect(() => () => save(), []);

  return {
    state,
    urgentSaves,
    /** Signing removes the draft, and a save that came after would bring it back. */
    async settle() {
      unsaved.current = undefined;
      await queue.current;
    },
  };
}
