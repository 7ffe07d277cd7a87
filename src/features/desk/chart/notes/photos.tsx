import { useRef, useState } from 'react';
import { hairline, styled } from '../../../../../styles/stitches';
import { FilePreview } from '../../../../blocks/file/file-preview';
import { redrawPhoto } from '../../../../blocks/file/prepare-file';
import { Loaded } from '../../../../blocks/query/loaded';
import { useSubmit } from '../../../../blocks/submit/use-submit';
import {
  addTreatmentPhoto,
  getTreatmentNote,
  getTreatmentPhoto,
  MOST_PHOTOS,
  removeTreatmentPhoto,
} from '../../../../contract/desk/treatment-notes';
import { useShellText } from '../../../../runtime/shell-text';
import { refresh, useQuery } from '../../../../runtime/use-query';
import { useSend } from '../../../../runtime/use-send';
import { Button } from '../../../../ui/button';
import { Dialog } from '../../../../ui/dialog';
import { FileChooser } from '../../../../ui/file-chooser';
import { Hint, Stack } from '../../../../ui/layout';
import { Notice } from '../../../../ui/notice';
import { Section } from '../../../../ui/section';
import { useNoteText } from './text';

export interface NoteIds {
  readonly bookingId: string;
  readonly noteId: string;
}

interface PhotosProps {
  readonly ids: NoteIds;
  readonly photoIds: string[];
}

const Grid = styled('ul', {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(132px, 1fr))',
  gap: '$3',
});

const Thumbnail = styled('button', {
  padding: 0,
  overflow: 'hidden',
  border: hairline,
  borderRadius: '$control',
  background: '$wash',
  cursor: 'zoom-in',
  img: { display: 'block', width: '100%', height: 132, objectFit: 'cover' },
});

export function Photos({ ids, photoIds, onRemove }: PhotosProps & { onRemove?(photoId: string): void }) {
  const t = useNoteText();
  const shell = useShellText();
  return (
    <Grid>
      {photoIds.map((photoId, index) => {
        const label = t('photos.one', { number: index + 1 });
        return (
          <Stack key={photoId} as="li" gap={1}>
            <Photo ids={{ ...ids, photoId }} label={label} />
            {onRemove && (
              <Button
                look="quiet"
                aria-label={`${shell('remove')} (${label})`}
                onClick={() => onRemove(photoId)}
              >
                {shell('remove')}
              </Button>
            )}
          </Stack>
        );
      })}
    </Grid>
  );
}

function Photo({ ids, label }: { ids: NoteIds & { photoId: string }; label: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Loaded query={useQuery(getTreatmentPhoto, ids, { once: true })} heights={[132]}>
      {(file) => (
        <>
          <Thumbnail type="button" onClick={() => setOpen(true)}>
            <img alt={label} src={`data:${file.contentType};base64,${file.base64}`} />
          </Thumbnail>
          {isOpen && (
            <Dialog title={label} onClose={() => setOpen(false)}>
              <FilePreview file={file} label={label} />
            </Dialog>
          )}
        </>
      )}
    </Loaded>
  );
}

export function PhotoField({ ids, photoIds, onBusy }: PhotosProps & { onBusy(isBusy: boolean): void }) {
  const t = useNoteText();
  const send = useSend();
  const { run, form } = useSubmit();
  const picker = useRef<HTMLInputElement>(null);

  const change = (work: () => Promise<unknown>) =>
    run(async () => {
      onBusy(true);
      // Even after a failure, since the server may have had the photo before the line dropped.
      await work().finally(() => refresh(getTreatmentNote).finally(() => onBusy(false)));
    });

  const add = (files: File[]) =>
    change(async () => {
      for (const file of files) await send(addTreatmentPhoto, { ...ids, file: await redrawPhoto(file) });
    });

  return (
    <Section title={t('photos.title')}>
      {photoIds.length > 0 && (
        <Photos
          {...{ ids, photoIds }}
          onRemove={(photoId) => change(() => send(removeTreatmentPhoto, { ...ids, photoId }))}
        />
      )}
      {form.problems?.map(({ message }) => (
        <Notice key={message} tone="danger">
          {message}
        </Notice>
      ))}
      <Stack gap={2} start>
        {photoIds.length < MOST_PHOTOS && (
          <Button name="photos" busy={form.busy} onClick={() => picker.current?.click()}>
            {t('photos.add')}
          </Button>
        )}
        <Hint>{t('photos.hint', { number: MOST_PHOTOS })}</Hint>
      </Stack>
      <FileChooser ref={picker} hidden multiple accept="image/*" onChoose={add} />
    </Section>
  );
}
