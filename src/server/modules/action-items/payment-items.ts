import { sql } from 'kysely';
import type { ActionItem } from '../../../contract/desk/action-items';
import { MINUTE } from '../../../domain/time';
import type { DeskScope } from '../../http/endpoint';
import { troubleWith } from '../bookings/trouble';
import { bookingsAtDesk } from '../desk/booking-views';
import { attemptsOfEach } from '../payments/attempts';
import { fullName } from '../sign-in/clients';
import { bookingOf, itemOf, LOOK_BACK } from './item';

/** Longer than a request to the gateway can be in flight. */
export const PATIENCE = 2 * MINUTE;
const MOST_ITEMS = 500;

/** The debts whose attempt has waited too long for the gateway. */
const unanswered = ({ db, now }: DeskScope) =>
  db
    .selectFrom('paymentAttempts')
    .select('subjectId as id')
    .where('state', '=', 'pending')
    .where('createdAt', '<=', now() - PATIENCE);

async function bookingItems(scope: DeskScope): Promise<ActionItem[]> {
  const now = scope.now();
  const troubled = scope.db
    .selectFrom('bookings')
    .select('id')
    .where('troubleAt', '>', now - LOOK_BACK);
  const bookings = await bookingsAtDesk(scope)
    .innerJoin('clients', 'clients.id', 'bookings.clientId')
    .selectAll('bookings')
    .select(['firstName', 'lastName'])
    // Given an `or`, both databases would read every booking that there has ever been.
    .where('bookings.id', 'in', troubled.unionAll(unanswered(scope)))
    .orderBy('startsAt', 'desc')
    .limit(MOST_ITEMS)
    .execute();

  const attemptsOf = await attemptsOfEach(scope, bookings);
  return bookings.flatMap((booking) => {
    const attempts = attemptsOf(booking);
    const last = attempts.at(-1);
    const trouble = troubleWith(booking, attempts);
    if (!trouble || (last?.state === 'pending' && now - last.createdAt < PATIENCE)) return [];
    const [kind, amount] = trouble;
    const since = last?.createdAt ?? Math.min(booking.endsAt, now);
    return itemOf(kind, `${booking.id} ${attempts.length}`, {
      since,
      amount,
      name: fullName(booking),
      booking: bookingOf(booking),
    });
  });
}

/** A renewal that was declined or has no answer. A first charge that is declined leaves no membership. */
async function membershipItems(scope: DeskScope): Promise<ActionItem[]> {
  const { db, business, now } = scope;
  const rows = await db
    .selectFrom('memberships')
    .innerJoin('clients', 'clients.id', 'memberships.clientId')
    .innerJoin('paymentAttempts as attempt', 'attempt.subjectId', 'memberships.id')
    .select(['attempt.id', 'state', 'amount', 'attempt.createdAt as since', 'firstName', 'lastName'])
    .where('businessId', '=', business.code)
    .where('attempt.updatedAt', '>', now() - LOOK_BACK)
    .where(
      'attempt.position',
      '=',
      sql<number>`(select max(position) from payment_attempts where subject_id = memberships.id)`,
    )
    .where((eb) => eb('memberships.status', '=', 'pastDue').or('memberships.id', 'in', unanswered(scope)))
    .execute();
  return rows.map(({ id, state, amount, since, ...client }) =>
    itemOf(state === 'pending' ? 'paymentUnanswered' : 'cardDeclined', id, {
      since,
      amount,
      name: fullName(client),
    }),
  );
}

export const paymentItems = async (scope: DeskScope): Promise<ActionItem[]> => [
  ...(await bookingItems(scope)),
  ...(await membershipItems(scope)),
];
