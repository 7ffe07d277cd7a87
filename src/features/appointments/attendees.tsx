import { useState } from 'react';
import { usePricesText } from '../../blocks/bill/prices-text';
import { ConfirmDialog } from '../../blocks/submit/confirm-dialog';
import { type Booking, removeAttendee } from '../../contract/bookings';
import { useFormat } from '../../runtime/format';
import { useScope } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { useSend } from '../../runtime/use-send';
import { Avatar } from '../../ui/avatar';
import { Button } from '../../ui/button';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Section } from '../../ui/section';
import { changing } from './changing';
import { useText } from './text';

/** Who has which service, with a way to take one person out of a group. */
export function Attendees({ booking }: { readonly booking: Booking }) {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const [leavingId, setLeavingId] = useState<string>();
  const leaving = booking.attendees.find(({ id }) => id === leavingId);

  return (
    <Section title={t('people.title')}>
      {booking.attendees.map(({ id, name, serviceIds, totalWithout }) => (
        <Row key={id}>
          <Avatar name={name} size={40} />
          <Stack gap={0} grow>
            <Text>{name}</Text>
            <Hint>
              {booking.lines
                .filter((line) => serviceIds.includes(line.id))
                .map((line) => format.text(line.name))
                .join(', ')}
            </Hint>
          </Stack>
          {totalWithout !== null && (
            <Button look="link" aria-label={t('people.remove', { name })} onClick={() => setLeavingId(id)}>
              {shell('remove')}
            </Button>
          )}
        </Row>
      ))}
      {leaving && (
        <RemoveDialog bookingId={booking.id} person={leaving} onClose={() => setLeavingId(undefined)} />
      )}
    </Section>
  );
}

interface RemoveDialogProps {
  readonly bookingId: string;
  readonly person: Booking['attendees'][number];
  onClose(): void;
}

function RemoveDialog({
  bookingId,
  person: { id, name, totalWithout, depositWithout },
  onClose,
}: RemoveDialogProps) {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const prices = usePricesText();
  const send = useSend();
  const { toast } = useScope();
  const total = totalWithout ?? 0;

  async function remove() {
    await changing(send(removeAttendee, { bookingId, personId: id, expectedTotal: total }));
    toast(t('people.removed', { name }));
  }

  return (
    <ConfirmDialog
      title={t('people.remove', { name })}
      action={shell('remove')}
      onClose={onClose}
      onConfirm={remove}
    >
      {totalWithout !== null && <Text>{t('people.newTotal', { total: format.money(total) })}</Text>}
      {depositWithout !== undefined && (
        <Text>{prices('smallerGroup', { deposit: format.money(depositWithout) })}</Text>
      )}
    </ConfirmDialog>
  );
}
