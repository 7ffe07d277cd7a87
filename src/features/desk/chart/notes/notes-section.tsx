import { useState } from 'react';
import { useLocation, useSearch } from 'wouter';
import { Loaded } from '../../../../blocks/query/loaded';
import { useTask } from '../../../../blocks/submit/use-task';
import { deskPaths } from '../../../../contract/desk/paths';
import {
  listTreatmentNotes,
  type NoteSummary,
  type PatientNotes,
  startTreatmentNote,
} from '../../../../contract/desk/treatment-notes';
import { useQuery } from '../../../../runtime/use-query';
import { useSend } from '../../../../runtime/use-send';
import { Badge } from '../../../../ui/badge';
import { Button } from '../../../../ui/button';
import { Card } from '../../../../ui/choice';
import { Hint, Row, Stack, Text } from '../../../../ui/layout';
import { Section } from '../../../../ui/section';
import { useClinicTime } from '../../context';
import { useNoteText, useTemplateText } from './text';

const FIRST_SHOWN = 2;

/** For a visit's clinicians: each patient's notes of this visit and of those before it. */
export function TreatmentNotes({ bookingId }: { readonly bookingId: string }) {
  return (
    <Section title={useNoteText()('title')}>
      <Loaded query={useQuery(listTreatmentNotes, { bookingId })} heights={[44]}>
        {(patients) =>
          patients.map((patient) => (
            <Patient key={patient.id} bookingId={bookingId} patient={patient} isNamed={patients.length > 1} />
          ))
        }
      </Loaded>
    </Section>
  );
}

function Patient({
  bookingId,
  patient,
  isNamed,
}: {
  bookingId: string;
  patient: PatientNotes;
  isNamed: boolean;
}) {
  const t = useNoteText();
  const send = useSend();
  const { busy, run } = useTask();
  const [here, navigate] = useLocation();
  const search = useSearch();
  const [showsAll, setShowsAll] = useState(false);
  const { id: personId, name, canWrite, draftId, notes, earlier } = patient;
  const back = new URLSearchParams({ back: search ? `${here}?${search}` : here });
  const open = (noteId: string) => navigate(`${deskPaths.treatmentNote(bookingId, noteId)}?${back}`);
  const write = async () => open(draftId ?? (await send(startTreatmentNote, { bookingId, personId })).id);
  const action = t(draftId ? 'resume' : notes.length > 0 ? 'writeAnother' : 'write');

  return (
    <Stack gap={2}>
      {isNamed && <Text strong>{name}</Text>}
      <NoteRows notes={notes} onOpen={open} />
      {canWrite || draftId ? (
        <Row wraps>
          <Button
            busy={busy}
            aria-label={isNamed ? `${action} (${name})` : undefined}
            onClick={() => run(write)}
          >
            {action}
          </Button>
          {draftId && <Badge>{t('unsigned')}</Badge>}
        </Row>
      ) : (
        notes.length === 0 && <Hint>{t('notYet')}</Hint>
      )}
      {earlier.length > 0 && <Hint css={{ marginTop: '$2' }}>{t('earlier')}</Hint>}
      <NoteRows notes={showsAll ? earlier : earlier.slice(0, FIRST_SHOWN)} onOpen={open} />
      {earlier.length > FIRST_SHOWN && (
        <Button look="link" css={{ alignSelf: 'flex-start' }} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('showFewer') : t('showAll', { number: earlier.length })}
        </Button>
      )}
    </Stack>
  );
}

function NoteRows({ notes, onOpen }: { notes: NoteSummary[]; onOpen(id: string): void }) {
  const t = useNoteText();
  const words = useTemplateText();
  const time = useClinicTime();
  if (notes.length === 0) return null;
  return (
    <Stack as="ul" gap={2}>
      {notes.map(
        ({ id, templateId, visitStart, by, given, hadReaction, hadExpiredLot, addenda, hasDraft }) => {
          const [title, date] = [words(`titles.${templateId}`), time(visitStart, 'date')];
          return (
            <Card key={id} as="li" css={{ padding: '$3' }}>
              <Row top>
                <Stack gap={1} grow>
                  <Text strong>{title}</Text>
                  <Hint>{`${date} · ${by}`}</Hint>
                  {given.length > 0 && <Text size="small">{given.join('; ')}</Text>}
                  <Row gap={1} wraps css={{ '&:empty': { display: 'none' } }}>
                    {hadReaction && <Badge tone="danger">{t('reaction')}</Badge>}
                    {hadExpiredLot && <Badge tone="danger">{t('expiredLot')}</Badge>}
                    {addenda > 0 && <Badge tone="accent">{t('addenda', { count: addenda })}</Badge>}
                    {hasDraft && <Badge>{t('unsigned')}</Badge>}
                  </Row>
                </Stack>
                <Button
                  look="link"
                  aria-label={`${t('read')} (${title}, ${date})`}
                  onClick={() => onOpen(id)}
                >
                  {t('read')}
                </Button>
              </Row>
            </Card>
          );
        },
      )}
    </Stack>
  );
}
