import { useState } from 'react';
import { Loaded } from '../../../blocks/query/loaded';
import { ConfirmDialog } from '../../../blocks/submit/confirm-dialog';
import { readForm, useSubmit } from '../../../blocks/submit/use-submit';
import type { ClientNote } from '../../../contract/desk/client-notes';
import { listClientNotes, removeClientNote, saveClientNote } from '../../../contract/desk/client-notes';
import { useShellText } from '../../../runtime/shell-text';
import { useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/choice';
import { TextAreaField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { Hint, Row, Stack } from '../../../ui/layout';
import { Section } from '../../../ui/section';
import { useClinicTime } from '../context';
import { changingClient } from './changing';
import { Written } from './note-notices';
import { useClientText } from './text';

type Draft = Pick<ClientNote, 'kind'> & Partial<ClientNote>;

export function NotesSection({ clientId }: { readonly clientId: string }) {
  const t = useClientText();
  const shell = useShellText();
  const time = useClinicTime();
  const send = useSend();
  const [draft, setDraft] = useState<Draft>();
  const [removing, setRemoving] = useState<ClientNote>();
  return (
    <Section title={t('notes.title')}>
      <Hint>{t('notes.hint')}</Hint>
      <Loaded query={useQuery(listClientNotes, { clientId })} heights={[44]}>
        {(notes) =>
          notes.map((note) => (
            <Card key={note.id} padded>
              <Row top spread wraps>
                <Stack gap={1} start css={{ flex: '1 1 260px' }}>
                  {note.kind === 'allergy' && <Badge tone="danger">{t('notes.allergy')}</Badge>}
                  <Written id={note.id}>{note.text}</Written>
                  <Hint>{`${note.author ?? t('notes.imported')} · ${time(note.createdAt, 'date')}`}</Hint>
                </Stack>
                {note.mayChange && (
                  <Row gap={4}>
                    <Button look="link" aria-describedby={note.id} onClick={() => setDraft(note)}>
                      {shell('change')}
                    </Button>
                    <Button look="link" aria-describedby={note.id} onClick={() => setRemoving(note)}>
                      {shell('remove')}
                    </Button>
                  </Row>
                )}
              </Row>
            </Card>
          ))
        }
      </Loaded>
      <Row gap={2} wraps>
        <Button onClick={() => setDraft({ kind: 'note' })}>{t('notes.addNote')}</Button>
        <Button onClick={() => setDraft({ kind: 'allergy' })}>{t('notes.addAllergy')}</Button>
      </Row>
      {draft && <NoteDialog clientId={clientId} draft={draft} onClose={() => setDraft(undefined)} />}
      {removing && (
        <ConfirmDialog
          title={t('notes.remove')}
          action={shell('remove')}
          dismiss={shell('back')}
          onConfirm={() => changingClient(send(removeClientNote, { clientId, id: removing.id }))}
          onClose={() => setRemoving(undefined)}
        >
          <Written>{removing.text}</Written>
        </ConfirmDialog>
      )}
    </Section>
  );
}

function NoteDialog({ clientId, draft, onClose }: { clientId: string; draft: Draft; onClose(): void }) {
  const { id, kind } = draft;
  const t = useClientText();
  const shell = useShellText();
  const send = useSend();
  const { formFor, field } = useSubmit({ text: t(`notes.${kind}Label`) });
  async function save(values: object) {
    await changingClient(
      send(saveClientNote, readForm(saveClientNote.input, { ...values, clientId, id, kind })),
    );
    onClose();
  }
  return (
    <FormDialog title={t(`notes.${kind}`)} action={shell('save')} onClose={onClose} {...formFor(save)}>
      <TextAreaField {...field('text')} hint={t('notes.hint')} defaultValue={draft.text} />
    </FormDialog>
  );
}
