import { useState } from 'react';
import { Link } from 'wouter';
import { DownloadButton } from '../../../blocks/file/download-button';
import { Paged } from '../../../blocks/query/paged';
import { readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { listActionItems } from '../../../contract/desk/action-items';
import { deskPaths } from '../../../contract/desk/paths';
import {
  closeSupportRequest,
  getSupportAttachment,
  listSupportRequests,
  type SupportRequest,
} from '../../../contract/desk/support';
import { useFormat } from '../../../runtime/format';
import { refresh } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/choice';
import { EmptyState } from '../../../ui/empty-state';
import { TextAreaField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { mailIcon } from '../../../ui/more-icons';
import { Notice } from '../../../ui/notice';
import { POLL, useClinicTime } from '../context';
import { useText } from './text';

export function RequestList({ closed }: { readonly closed: boolean }) {
  const t = useText();
  const [answering, setAnswering] = useState<SupportRequest>();

  return (
    <>
      <Paged
        call={listSupportRequests}
        filter={{ closed }}
        {...POLL}
        heights={[160, 160]}
        empty={<EmptyState icon={mailIcon} title={t('none.title')} text={t('none.text')} />}
      >
        {({ requests }) => (
          <Stack as="ul" gap={3}>
            {requests.map((request) => (
              <RequestCard key={request.id} request={request} onAnswer={() => setAnswering(request)} />
            ))}
          </Stack>
        )}
      </Paged>
      {answering && <ReplyDialog request={answering} onClose={() => setAnswering(undefined)} />}
    </>
  );
}

function RequestCard({ request, onAnswer }: { readonly request: SupportRequest; onAnswer(): void }) {
  const t = useText();
  const format = useFormat();
  const time = useClinicTime();
  const send = useSend();
  const { id, reference, topic, clientId, name, email, detail, fileName, reply, createdAt, closedAt } =
    request;

  return (
    <Card as="li" padded>
      <Stack gap={3} css={{ whiteSpace: 'pre-line' }}>
        <Stack gap={0}>
          <h3>{format.text(topic)}</h3>
          <Hint>{`${reference} · ${time(createdAt, 'date')} · ${time(createdAt, 'zonedTime')}`}</Hint>
          <Hint>
            {clientId ? <Link href={deskPaths.client(clientId)}>{name || email}</Link> : name} · {email}
            {!clientId && ` · ${t('visitor')}`}
          </Hint>
        </Stack>
        <Text>{detail}</Text>
        {reply && <Notice icon={mailIcon}>{reply}</Notice>}
        {(fileName || !closedAt) && (
          <Row wraps css={{ button: { overflowWrap: 'anywhere' } }}>
            {!closedAt && <Button onClick={onAnswer}>{t('answer')}</Button>}
            {fileName && (
              <DownloadButton fetchFile={() => send(getSupportAttachment, { id })}>{fileName}</DownloadButton>
            )}
          </Row>
        )}
      </Stack>
    </Card>
  );
}

function ReplyDialog({
  request: { id, reference, email },
  onClose,
}: {
  request: SupportRequest;
  onClose(): void;
}) {
  const t = useText();
  const send = useSend();
  const { formFor, field } = useSubmit({ reply: t('reply') });

  async function close(values: object) {
    await send(closeSupportRequest, readForm(closeSupportRequest.input, { ...values, id }));
    await refresh(listSupportRequests, listActionItems);
    onClose();
  }

  return (
    <FormDialog title={reference} action={t('close')} onClose={onClose} {...formFor(close)}>
      <TextAreaField {...field('reply')} optional rows={6} hint={t('replyHint', { email })} />
    </FormDialog>
  );
}
