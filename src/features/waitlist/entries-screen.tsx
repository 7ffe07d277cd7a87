import { useState } from 'react';
import { GoButton } from '../../blocks/navigation/go-button';
import { Loaded } from '../../blocks/query/loaded';
import { ConfirmDialog } from '../../blocks/submit/confirm-dialog';
import { useTask } from '../../blocks/submit/use-task';
import { TextChoice } from '../../blocks/texts/text-choice';
import { useText } from '../../blocks/waitlist/text';
import { useEntryWords } from '../../blocks/waitlist/use-entry-words';
import { paths } from '../../contract/paths';
import {
  declineOffer,
  leaveWaitlist,
  listWaitlistEntries,
  type WaitlistEntry,
} from '../../contract/waitlist';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { outdating, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Button } from '../../ui/button';
import { Card } from '../../ui/choice';
import { EmptyState } from '../../ui/empty-state';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { clockIcon } from '../../ui/more-icons';
import { Screen } from '../../ui/screen';
import { useStartBooking } from './use-start-booking';

const changing = outdating({ shown: [listWaitlistEntries] });

/** What the client is waiting for, with offers first. Opening it changes nothing. */
export function EntriesScreen() {
  const t = useText();
  const shell = useShellText();
  const query = useQuery(listWaitlistEntries, {}, { refreshInterval: 30_000 });

  return (
    <Screen name="waitlist" prose title={t('title')}>
      <Loaded query={query} heights={[160]}>
        {(entries) =>
          entries.length === 0 ? (
            <EmptyState icon={clockIcon} title={t('none.title')} text={t('none.text')} />
          ) : (
            <>
              <Stack as="ul" gap={3}>
                {entries
                  .toSorted((a, b) => Number(!a.offer) - Number(!b.offer))
                  .map((entry) => (
                    <EntryCard key={entry.id} entry={entry} />
                  ))}
              </Stack>
              <TextChoice offer />
            </>
          )
        }
      </Loaded>
      <GoButton look="link" css={{ alignSelf: 'flex-start' }} to={paths.appointments}>
        {shell('myAppointments')}
      </GoButton>
    </Screen>
  );
}

interface EntryProps {
  readonly entry: WaitlistEntry;
}

function EntryCard({ entry }: EntryProps) {
  const t = useText();
  const { what, where, when } = useEntryWords()(entry);
  const startBooking = useStartBooking();
  const send = useSend();
  const { toast } = useScope();
  const { run } = useTask();
  const [isLeaving, setLeaving] = useState(false);
  const time = useTimeFormat(entry.timeZone);
  const { offer, missed, hasFreeTimes } = entry;
  const leave = () => changing(send(leaveWaitlist, { id: entry.id })).then(() => toast(t('leave.done')));

  return (
    <Card as="li" padded>
      <Stack gap={3}>
        <div>
          <h3>{what}</h3>
          <Hint>{where}</Hint>
          <Hint>{when}</Hint>
        </div>
        {missed && <Text strong>{t('offer.missed', { when: time(missed, 'moment') })}</Text>}
        {offer ? (
          <Offer entry={entry} {...offer} />
        ) : (
          <Text size="small" role="status">
            {t('waiting')} {hasFreeTimes && t('someFree')}
          </Text>
        )}
        <Row gap={4} wraps>
          <Button look="link" onClick={() => run(() => startBooking(entry))}>
            {t('seeTimes')}
          </Button>
          <Button look="link" onClick={() => setLeaving(true)}>
            {t('leave.action')}
          </Button>
        </Row>
      </Stack>
      {isLeaving && (
        <ConfirmDialog
          title={t('leave.title')}
          action={t('leave.action')}
          dismiss={t('leave.stay')}
          onConfirm={leave}
          onClose={() => setLeaving(false)}
        >
          <p>{t('leave.text')}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}

function Offer({ entry, start, heldUntil }: EntryProps & NonNullable<WaitlistEntry['offer']>) {
  const t = useText();
  const time = useTimeFormat(entry.timeZone);
  const send = useSend();
  const { toast } = useScope();
  const startBooking = useStartBooking();
  const [booking, declining] = [useTask(), useTask()];

  async function decline() {
    await changing(send(declineOffer, { id: entry.id, start }));
    toast(t('offer.declined'));
  }

  return (
    <Stack gap={3} css={{ padding: '$4', borderRadius: '$control', background: '$tint' }}>
      <div role="status">
        <Text strong>{time(start, 'moment')}</Text>
        <Text size="small">
          {heldUntil ? t('offer.held', { until: time(heldUntil, 'zonedTime') }) : t('offer.open')}{' '}
          {t('offer.isNew')}
        </Text>
      </div>
      <Row gap={2} wraps css={{ '> *': { flex: '1 1 auto' } }}>
        <Button
          look="primary"
          busy={booking.busy}
          onClick={() => booking.run(() => startBooking(entry, start))}
        >
          {t('offer.book')}
        </Button>
        <Button busy={declining.busy} onClick={() => declining.run(decline)}>
          {t('offer.decline')}
        </Button>
      </Row>
    </Stack>
  );
}
