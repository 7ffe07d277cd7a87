import { useState } from 'react';
import { Link } from 'wouter';
import { hairline, styled } from '../../../../styles/stitches';
import { GoButton } from '../../../blocks/navigation/go-button';
import { Loaded } from '../../../blocks/query/loaded';
import { ConfirmDialog } from '../../../blocks/submit/confirm-dialog';
import { useEntryWords } from '../../../blocks/waitlist/use-entry-words';
import { deskPaths } from '../../../contract/desk/paths';
import { type DeskWaitlistEntry, listWaitlist, removeFromWaitlist } from '../../../contract/desk/waitlist';
import { HOLD_MINUTES } from '../../../domain/waitlist';
import { useShellText } from '../../../runtime/shell-text';
import { refresh, useQuery } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { useTimeFormat } from '../../../runtime/use-time-format';
import { Button } from '../../../ui/button';
import { EmptyState } from '../../../ui/empty-state';
import { Hint, Row, Stack, Text } from '../../../ui/layout';
import { clockIcon } from '../../../ui/more-icons';
import { Notice } from '../../../ui/notice';
import { Screen } from '../../../ui/screen';
import { POLL } from '../context';
import { useText } from './text';

const Line = styled('li', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '$2 $4',
  paddingBlock: '$3',
  borderTop: hairline,
  fontSize: '$small',
  a: { color: '$link', fontWeight: 600 },
});

export function WaitlistScreen() {
  const t = useText();
  const shell = useShellText();
  const send = useSend();
  const query = useQuery(listWaitlist, {}, POLL);
  const [leaver, setLeaver] = useState<DeskWaitlistEntry>();

  return (
    <Screen name="waitlist" title={t('title')} lead={t('lead', { minutes: HOLD_MINUTES })}>
      <Loaded query={query} heights={[64, 64, 64]}>
        {({ isOn, entries }) => (
          <>
            {!isOn && <Notice>{t('off')}</Notice>}
            {entries.length === 0 ? (
              <EmptyState icon={clockIcon} title={t('none.title')} text={t('none.text')} />
            ) : (
              <Stack as="ol" gap={0} css={{ margin: 0, padding: 0 }}>
                {entries.map((entry) => (
                  <EntryLine key={entry.id} entry={entry} isOn={isOn} onRemove={() => setLeaver(entry)} />
                ))}
              </Stack>
            )}
          </>
        )}
      </Loaded>
      {leaver && (
        <ConfirmDialog
          title={t('remove.title')}
          dismiss={shell('back')}
          onConfirm={() => send(removeFromWaitlist, { id: leaver.id }).then(() => refresh(listWaitlist))}
          onClose={() => setLeaver(undefined)}
        >
          <p>{t('remove.text', { name: leaver.client.name })}</p>
        </ConfirmDialog>
      )}
    </Screen>
  );
}

interface EntryProps {
  readonly entry: DeskWaitlistEntry;
  readonly isOn: boolean;
  onRemove(): void;
}

function EntryLine({ entry, isOn, onRemove }: EntryProps) {
  const t = useText();
  const { what, where, when } = useEntryWords()(entry);
  const time = useTimeFormat(entry.timeZone);
  const { id, client, offer, joinedAt } = entry;
  const named = (label: string) => ({ children: label, 'aria-label': `${label} (${client.name})` });

  return (
    <Line>
      <Stack gap={0} start css={{ flex: '1 1 160px' }}>
        <Link href={deskPaths.client(client.id)}>{client.name}</Link>
        <Hint>{client.phone}</Hint>
        <Hint>{t('joined', { date: time(joinedAt, 'date') })}</Hint>
      </Stack>
      <Stack gap={0} css={{ flex: '3 1 280px' }}>
        <Text strong>{what}</Text>
        <Hint>{where}</Hint>
        <Hint>{when}</Hint>
        {offer && (
          <Text tone="accent" strong>
            {t(offer.heldUntil ? 'held' : 'told', {
              time: time(offer.start, 'moment'),
              until: time(offer.heldUntil ?? offer.start, 'time'),
            })}
          </Text>
        )}
      </Stack>
      <Row gap={4} css={{ flex: '0 0 240px', justifyContent: 'flex-end', marginLeft: 'auto' }}>
        {isOn && !offer?.heldUntil && <GoButton {...named(t('offer.open'))} to={deskPaths.offerTime(id)} />}
        <Button look="link" {...named(t('remove.open'))} onClick={onRemove} />
      </Row>
    </Line>
  );
}
