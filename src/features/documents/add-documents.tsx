import { type DragEvent, useState } from 'react';
import { useSearchParams } from 'wouter';
import { focusRing, styled } from '../../../styles/stitches';
import { documentLimits } from '../../contract/documents';
import { paths } from '../../contract/paths';
import { useErrorText } from '../../runtime/error-text';
import { useShellText } from '../../runtime/shell-text';
import { useGoBack } from '../../runtime/use-go-back';
import { Emblem } from '../../ui/alert-screen';
import { Button } from '../../ui/button';
import { Card } from '../../ui/choice';
import { FileChooser } from '../../ui/file-chooser';
import { alertIcon, Icon } from '../../ui/icon';
import { IconLine } from '../../ui/icon-line';
import { Hint, Stack, Text, Unseen } from '../../ui/layout';
import { checkIcon, noteIcon, uploadIcon } from '../../ui/more-icons';
import { Screen } from '../../ui/screen';
import { useText } from './text';
import { type Upload, useUploads } from './use-uploads';

const DropZone = styled('label', {
  position: 'relative',
  display: 'grid',
  justifyItems: 'center',
  gap: '$2',
  padding: '$6 $4',
  border: '1px dashed $edge',
  borderRadius: '$control',
  textAlign: 'center',
  cursor: 'pointer',
  '&:hover': { background: '$wash' },
  '&:has(:focus-visible)': focusRing,
  variants: { over: { true: { borderColor: '$link', background: '$tint' } } },
});

const Progress = styled('progress', { width: '100%', accentColor: '$colors$link' });

export function AddDocuments() {
  const t = useText();
  const shell = useShellText();
  const goBack = useGoBack();
  const [query] = useSearchParams();
  const bookingId = query.get('booking') ?? undefined;
  const back = query.get('back');
  const leave = (usual: string) => goBack(back?.startsWith(paths.home) ? back : usual);
  const { uploads, add, retry } = useUploads(bookingId);
  const [over, setOver] = useState(false);
  const isSending = uploads.some(({ done, failure }) => !done && !failure);

  function onDrag(event: DragEvent) {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') add(event.dataTransfer.files);
  }

  return (
    <Screen
      name="add-documents"
      narrow
      title={t('add.title')}
      lead={t('sharing')}
      action={uploads.length > 0 && shell('continue')}
      busy={isSending}
      onBack={() => leave(bookingId ? paths.appointment(bookingId) : paths.documents)}
      onSubmit={() => leave(paths.documents)}
    >
      <DropZone over={over} onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
        <Emblem>
          <Icon path={uploadIcon} size={24} />
        </Emblem>
        <Text as="span" strong tone="accent">
          {t('add.choose')}
        </Text>
        <Hint as="span">{t('add.limits')}</Hint>
        <Unseen>
          <FileChooser multiple accept={Object.keys(documentLimits).join()} onChoose={add} />
        </Unseen>
      </DropZone>
      <Stack as="ul" gap={2}>
        {uploads.map((upload) => (
          <UploadRow key={upload.id} upload={upload} onRetry={() => retry(upload)} />
        ))}
      </Stack>
    </Screen>
  );
}

function UploadRow({ upload, onRetry }: { readonly upload: Upload; onRetry(): void }) {
  const t = useText();
  const shell = useShellText();
  const errorText = useErrorText();
  const { file, sent, done, failure, canRetry } = upload;
  const retry = failure && canRetry && (
    <Button look="link" onClick={onRetry}>
      {shell('retry')}
    </Button>
  );

  return (
    <Card as="li" padded>
      <IconLine icon={failure ? alertIcon : done ? checkIcon : noteIcon} action={retry}>
        <Text strong>{file.name}</Text>
        {!done && !failure && <Progress value={sent} aria-label={file.name} />}
        <Text role="status" tone={failure ? 'danger' : 'accent'}>
          {failure
            ? errorText(failure === 'network.unreachable' ? 'file.incomplete' : failure)
            : done && t('add.done')}
        </Text>
      </IconLine>
    </Card>
  );
}
