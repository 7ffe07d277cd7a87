import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import * as v from 'valibot';
import { getBooking } from '../../contract/bookings';
import { listFormRecords } from '../../contract/form-records';
import { saveFormDraft } from '../../contract/forms';
import { listClientTasks } from '../../contract/next-steps';
import { listBookingForms } from '../../contract/required-forms';
import type { Answers } from '../../domain/forms/answers';
import type { Language } from '../../domain/language';
import { useClientId, useHost } from '../../runtime/context';
import { readStored, writeStored } from '../../runtime/storage';
import { useAutosave } from '../../runtime/use-autosave';
import { discard } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';

interface Whose {
  formId: string;
  personId: string | undefined;
}

/**
 * Keeps a signed-in client's answers on the server as they change. `undefined` answers are unchanged ones.
 * `confirmed` counts the answers that rule the treatment out and were meant, each of which is saved with no pause.
 */
export function useDraft(
  whose: Whose & { language: Language },
  answers: Answers | undefined,
  confirmed: number,
  onSaved: () => void,
) {
  const send = useSend();
  const clientId = useClientId();
  const [confirmedSaved, setConfirmedSaved] = useState(0);
  const [failedSubmits, setFailedSubmits] = useState(0);
  const draft = useMemo(
    () => answers && { answers, confirmed, failedSubmits },
    [answers, confirmed, failedSubmits],
  );

  const { state, flush, settle } = useAutosave(draft, async (latest, keepalive) => {
    await send(saveFormDraft, { ...whose, answers: latest.answers }, { detached: true, keepalive });
    onSaved();
    if (latest.confirmed === confirmedSaved) return;
    setConfirmedSaved(latest.confirmed);
    void discard(listBookingForms, listFormRecords, listClientTasks, getBooking);
  });

  const isUrgent = !!clientId && !!answers && confirmed > confirmedSaved;
  const saveNow = useEffectEvent(() => void flush());
  useEffect(() => {
    if (isUrgent) saveNow();
  }, [isUrgent]);

  return {
    state,
    confirmedSaved,
    /** Submitting takes the place of the saves that are still to be made, unless it fails. */
    async submitting<Result>(submit: () => Promise<Result>): Promise<Result> {
      await settle();
      return submit().catch((error) => {
        setFailedSubmits((count) => count + 1);
        throw error;
      });
    },
  };
}

/** The page of a form that is open. It outlives a reload, as the answers do, and nothing else. */
export function usePage({ formId, personId }: Whose) {
  const clientId = useClientId();
  const key = `page ${useHost().api} ${personId ?? clientId ?? 'visitor'} ${formId}`;
  const [page, setPage] = useState(() => readStored('sessionStorage', key, v.number()) ?? 0);
  useEffect(() => {
    if (page === 0) return;
    writeStored('sessionStorage', key, page);
    return () => writeStored('sessionStorage', key, null);
  }, [key, page]);
  return [page, setPage] as const;
}
