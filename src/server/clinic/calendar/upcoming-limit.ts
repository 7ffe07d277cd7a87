import { OPEN_STATUSES } from '../../../domain/booking-status';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { countOf } from '../../platform/db/count';
import { isLoopback, networkOf } from '../../platform/network-addresses';
import { refuse } from '../../platform/refusal';
import { digestOf } from '../../platform/tokens';
import { mailboxDigest } from '../clients/client-lists';

// A time costs nothing to hold, and neither does an account. So what is held is counted for all the accounts of one
// mailbox, and for all the newcomers at one network address.

/** A family, an office or a phone network shares an address. */
const MAILBOXES_AT_AN_ADDRESS = 3;

async function noteOrigin(work: Work, { business, client, remoteAddress }: ClientScope) {
  // A proxy on this machine that names no client would otherwise have them all share one count.
  const network = isLoopback(remoteAddress) ? null : digestOf(networkOf(remoteAddress));
  const mailbox = mailboxDigest(client.email);
  return work.db
    .insertInto('businessClients')
    .values({ businessId: business.code, clientId: client.id, status: 'active', mailbox, network })
    .onConflict((clash) =>
      clash.columns(['businessId', 'clientId']).doUpdateSet(({ fn }) => ({
        mailbox: fn.coalesce('businessClients.mailbox', 'excluded.mailbox'),
        network: fn.coalesce('businessClients.network', 'excluded.network'),
      })),
    )
    .returning(['mailbox', 'network'])
    .executeTakeFirstOrThrow();
}

/** Refuses a client who may hold no more times. Hold their lock. */
export async function requireRoom(work: Work, scope: ClientScope): Promise<void> {
  const { db, now } = work;
  const { business, client } = scope;
  const { mailbox, network } = await noteOrigin(work, scope);
  const listed = db.selectFrom('businessClients').select('clientId').where('businessId', '=', business.code);

  async function heldBy(accounts: typeof listed): Promise<number> {
    const booked = (table: 'bookings' | 'consultations') =>
      db
        .selectFrom(table)
        .where('clientId', 'in', accounts)
        .where('businessId', '=', business.code)
        .where('endsAt', '>', now());
    const reserved = db
      .selectFrom('calendarEntries')
      .where('clientId', 'in', accounts)
      .where('clientId', '!=', client.id)
      .where('expiresAt', '>', now());
    const visits = booked('bookings').where('status', 'in', OPEN_STATUSES);
    const calls = booked('consultations').where('status', '=', 'scheduled').where('bookingId', 'is', null);
    const held = visits.select('id').unionAll(calls.select('id')).unionAll(reserved.select('id'));
    return countOf(db.selectFrom(held.as('held')));
  }

  const alike = listed.where('mailbox', '=', mailbox);
  if (await alike.where('status', '=', 'inactive').executeTakeFirst()) refuse('account.inactive');
  const { maxUpcoming } = business.scheduling;
  if ((await heldBy(alike)) >= maxUpcoming) refuse('account.tooManyVisits');
  if (!network) return;

  const newcomers = listed
    .where('network', '=', network)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('bookings')
            .select('id')
            .whereRef('bookings.clientId', '=', 'businessClients.clientId')
            .where('bookings.status', '=', 'completed'),
        ),
      ),
    );
  const isNewcomer = await newcomers.where('clientId', '=', client.id).executeTakeFirst();
  if (isNewcomer && (await heldBy(newcomers)) >= MAILBOXES_AT_AN_ADDRESS * maxUpcoming)
    refuse('account.tooManyVisits');
}
