import { useState } from 'react';
import { useLocation } from 'wouter';
import { DownloadButton } from '../../blocks/file/download-button';
import { FilePreview } from '../../blocks/file/file-preview';
import { useDocumentFacts } from '../../blocks/file/use-document-facts';
import { Loaded } from '../../blocks/query/loaded';
import { ConfirmDialog } from '../../blocks/submit/confirm-dialog';
import { readForm, useSubmit } from '../../blocks/submit/use-submit';
import { deleteDocument, getDocument, listDocuments, renameDocument } from '../../contract/documents';
import { paths } from '../../contract/paths';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { useGoBack } from '../../runtime/use-go-back';
import { discard, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Row } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { useText } from './text';

export function DocumentScreen({ id }: { readonly id: string }) {
  const t = useText();
  const send = useSend();
  const factsOf = useDocumentFacts();
  const goBack = useGoBack();
  const query = useQuery(getDocument, { id }, { once: true });
  // Kept here, so that a new name does not fetch the whole file again.
  const [renamed, setRenamed] = useState<string>();
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const name = renamed ?? query.data?.name ?? '';
  const subject = { id, name, onClose: () => setDialog(undefined) };

  return (
    <Loaded query={query} screen heights={[56, 44, 320]}>
      {(file) => (
        <Screen name="document" title={name} lead={factsOf(file)} onBack={() => goBack(paths.documents)}>
          <Row gap={2} wraps>
            <DownloadButton fetchFile={async () => (renamed ? send(getDocument, { id }) : file)}>
              {t('download')}
            </DownloadButton>
            <Button onClick={() => setDialog('rename')}>{t('rename.action')}</Button>
            <Button onClick={() => setDialog('delete')}>{t('delete.action')}</Button>
          </Row>
          <FilePreview file={file} label={name} />
          {dialog === 'rename' && <RenameDialog {...subject} onRenamed={setRenamed} />}
          {dialog === 'delete' && <DeleteDialog {...subject} />}
        </Screen>
      )}
    </Loaded>
  );
}

interface Subject {
  readonly id: string;
  readonly name: string;
  onClose(): void;
}

function RenameDialog({ id, name, onClose, onRenamed }: Subject & { onRenamed(name: string): void }) {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const { formFor, field } = useSubmit({ name: t('rename.name') });

  async function rename(values: object) {
    onRenamed((await send(renameDocument, readForm(renameDocument.input, { ...values, id }))).name);
    void discard(listDocuments);
    onClose();
  }

  return (
    <FormDialog title={t('rename.action')} action={shell('save')} onClose={onClose} {...formFor(rename)}>
      <TextField {...field('name')} autoComplete="off" defaultValue={name} />
    </FormDialog>
  );
}

function DeleteDialog({ id, name, onClose }: Subject) {
  const t = useText();
  const send = useSend();
  const [, navigate] = useLocation();
  const { toast } = useScope();

  async function erase() {
    await send(deleteDocument, { id });
    void discard(listDocuments);
    toast(t('delete.done'));
    navigate(paths.documents, { replace: true });
  }

  return (
    <ConfirmDialog title={t('delete.title')} action={t('delete.action')} onClose={onClose} onConfirm={erase}>
      <p>{t('delete.text', { name })}</p>
    </ConfirmDialog>
  );
}
