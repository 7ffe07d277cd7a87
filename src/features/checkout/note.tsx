import { useState } from 'react';
import { useText } from '../../blocks/booking-draft/later-text';
import { QueryFailure } from '../../blocks/query/loaded';
import { getNoteDraft, saveNoteDraft } from '../../contract/checkout';
import { useWidgetState, useWidgetStore } from '../../runtime/context';
import { changeEntries } from '../../runtime/store';
import { useAutosave } from '../../runtime/use-autosave';
import { useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { TextAreaField } from '../../ui/field';

/** The note for the provider. It may tell of the client's health, so after a reload it comes from the server. */
export function useNote() {
  const store = useWidgetStore();
  const send = useSend();
  const typed = useWidgetState(({ note }) => note);
  const [wasSaved] = useState(() => typed === undefined && !!store.getState().entries.hasNote);
  const query = useQuery(getNoteDraft, wasSaved ? {} : null, { once: true });
  useAutosave(typed, async (note, keepalive) => {
    // Once the visit is booked, the note is on the booking.
    if (store.getState().note !== undefined)
      await send(saveNoteDraft, { note }, { detached: true, keepalive });
  });

  return {
    query,
    /** Missing until a saved note has been read. */
    text: typed ?? (wasSaved ? query.data?.note : ''),
    change(note: string) {
      store.setState({ note });
      changeEntries(store, { hasNote: note.trim() !== '' });
    },
  };
}

export type Note = ReturnType<typeof useNote>;

export function NoteField({ note, isMobile }: { readonly note: Note; readonly isMobile: boolean }) {
  const t = useText();
  return (
    <>
      <QueryFailure query={note.query} />
      <TextAreaField
        name="note"
        label={t('note.label')}
        hint={t(isMobile ? 'note.mobileHint' : 'note.hint')}
        optional
        maxLength={1000}
        value={note.text ?? ''}
        onChange={({ target }) => note.change(target.value)}
      />
    </>
  );
}
