import { styled } from '../../../../styles/stitches';
import type { VisitNote } from '../../../contract/desk/client-notes';
import { listClientNotes } from '../../../contract/desk/client-notes';
import { useQuery } from '../../../runtime/use-query';
import { Text } from '../../../ui/layout';
import { Notice } from '../../../ui/notice';
import { useClientText } from './text';

export const Written = styled('p', { whiteSpace: 'pre-line', overflowWrap: 'anywhere' });

/** What staff have written of those on a visit. */
export function NoteNotices({ notes }: { readonly notes: readonly VisitNote[] }) {
  const t = useClientText();
  const allergies = notes.filter(({ kind }) => kind === 'allergy');
  const others = notes.filter(({ kind }) => kind === 'note');
  return [allergies, others].flatMap((group) =>
    [...new Set(group.map(({ name }) => name))].map((name) => (
      <Notice key={`${group === allergies} ${name}`} tone={group === allergies ? 'danger' : 'plain'}>
        <Text strong>{t(group === allergies ? 'notes.allergyOf' : 'notes.notesOf', { name })}</Text>
        {group
          .filter((note) => note.name === name)
          .map(({ id, text }) => (
            <Written key={id}>{text}</Written>
          ))}
      </Notice>
    )),
  );
}

export const ClientNotices = ({ clientId }: { readonly clientId: string }) => (
  <NoteNotices notes={useQuery(listClientNotes, { clientId }).data ?? []} />
);

/** The same in a few words, for a visit in a list. */
export function useNoteSummary() {
  const t = useClientText();
  return ({ clientNotes }: { clientNotes: readonly VisitNote[] }) => {
    const textOf = (wanted: VisitNote['kind']) =>
      clientNotes
        .filter(({ kind }) => kind === wanted)
        .map(({ text }) => text)
        .join('; ');
    const [allergy, note] = [textOf('allergy'), textOf('note')];
    return {
      allergy: allergy && t('notes.allergyIs', { text: allergy }),
      note: note && t('notes.noteIs', { text: note }),
    };
  };
}
