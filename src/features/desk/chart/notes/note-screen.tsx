import { useLocation, useSearch } from 'wouter';
import { AnswerSheet, SignatureSheet } from '../../../../blocks/form-renderer/answer-sheet';
import { Loaded } from '../../../../blocks/query/loaded';
import { useTask } from '../../../../blocks/submit/use-task';
import { deskPaths } from '../../../../contract/desk/paths';
import { getTreatmentNote, type SignedEntry, startAddendum } from '../../../../contract/desk/treatment-notes';
import { useFormat } from '../../../../runtime/format';
import { useQuery } from '../../../../runtime/use-query';
import { useSend } from '../../../../runtime/use-send';
import { Button } from '../../../../ui/button';
import { Notice } from '../../../../ui/notice';
import { Screen } from '../../../../ui/screen';
import { Section } from '../../../../ui/section';
import { NoteNotices } from '../../clients/note-notices';
import { useClinicTime } from '../../context';
import { useLeaveChart } from '../use-leave-chart';
import { NoteEditor } from './note-editor';
import { type NoteIds, Photos } from './photos';
import { useNoteText } from './text';

/** A draft to write or, once it is signed, the note with its addenda. */
export function TreatmentNoteScreen(ids: NoteIds) {
  const t = useNoteText();
  const time = useClinicTime();
  const format = useFormat();
  const send = useSend();
  const { busy, run } = useTask();
  const [, navigate] = useLocation();
  const search = useSearch();
  const { bookingId } = ids;
  const leave = useLeaveChart(deskPaths.booking(bookingId));
  const query = useQuery(getTreatmentNote, ids, { once: true });
  // A note and its addenda are one stop on the way back.
  const turnTo = (noteId: string) =>
    navigate(`${deskPaths.treatmentNote(bookingId, noteId)}?${search}`, { replace: true });

  return (
    <Loaded query={query} screen heights={[56, 44, 320]}>
      {({ note, draft, hasDraft, clientNotes }) => {
        const about = note ?? draft;
        if (!about) return null;
        const { patient, visit } = about;
        const lead = [patient, time(visit.start, 'date'), visit.services.map(format.text).join(', ')].join(
          ' · ',
        );
        if (draft) {
          const { amends } = draft;
          return (
            <NoteEditor {...{ ids, draft, lead }} onLeave={amends ? () => turnTo(amends) : leave}>
              <NoteNotices notes={clientNotes.filter(({ kind }) => kind === 'allergy')} />
            </NoteEditor>
          );
        }
        return (
          note && (
            <Screen name="treatment-note" prose title={note.form.title} lead={lead} onBack={leave}>
              {note.addenda.length > 0 && (
                <Notice tone="accent">{t('hasAddenda', { count: note.addenda.length })}</Notice>
              )}
              {[note, ...note.addenda].map((entry) => (
                <Entry key={entry.id} bookingId={bookingId} entry={entry} />
              ))}
              <div>
                <Button
                  busy={busy}
                  onClick={() => run(async () => turnTo((await send(startAddendum, ids)).id))}
                >
                  {t(hasDraft ? 'resumeAddendum' : 'addAddendum')}
                </Button>
              </div>
            </Screen>
          )
        );
      }}
    </Loaded>
  );
}

function Entry({ bookingId, entry }: { bookingId: string; entry: SignedEntry }) {
  const t = useNoteText();
  const { id: noteId, form, answers, photoIds } = entry;
  return (
    <>
      <AnswerSheet form={form} answers={answers} />
      {photoIds.length > 0 && (
        <Section title={t('photos.title')}>
          <Photos ids={{ bookingId, noteId }} photoIds={photoIds} />
        </Section>
      )}
      <SignatureSheet {...entry} />
    </>
  );
}
