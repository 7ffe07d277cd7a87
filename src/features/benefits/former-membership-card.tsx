import { DownloadButton } from '../../blocks/file/download-button';
import type { FormerMembership } from '../../contract/benefits';
import { getMembershipReceipt } from '../../contract/memberships';
import { useFormat } from '../../runtime/format';
import { useSend } from '../../runtime/use-send';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Card } from '../../ui/choice';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { useText } from './text';

export function FormerMembershipCard({ membership }: { readonly membership: FormerMembership }) {
  const t = useText();
  const format = useFormat();
  const time = useTimeFormat(membership.timeZone);
  const send = useSend();
  const { id, name, cycleEnd, refundDue } = membership;

  return (
    <Card padded>
      <Stack gap={3}>
        <Row spread wraps>
          <Stack gap={0}>
            <Text strong>{format.text(name)}</Text>
            <Hint>{t('ended', { date: time(cycleEnd, 'date') })}</Hint>
          </Stack>
          <DownloadButton fetchFile={() => send(getMembershipReceipt, { id })}>{t('receipt')}</DownloadButton>
        </Row>
        {refundDue > 0 && (
          <Notice tone="accent">{t('refundDue', { amount: format.money(refundDue) })}</Notice>
        )}
      </Stack>
    </Card>
  );
}
