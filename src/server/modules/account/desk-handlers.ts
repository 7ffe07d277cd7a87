import { identityKinds } from '../../../contract/account-details';
import type * as contract from '../../../contract/desk/client-records';
import { countOf } from '../../db/count';
import type { BookingRow } from '../../db/tables';
import type { DeskScope, Handlers } from '../../http/endpoint';
import { countTry } from '../../rate-limits';
import { refuseField } from '../../refusal';
import { inTransaction } from '../../transaction';
import { changeBooking } from '../bookings/change-booking';
import { cancel } from '../bookings/staff-changes';
import { about, audit, auditRead } from '../desk/audit';
import { bookingsAtDesk } from '../desk/booking-views';
import { clientAtDesk, mailboxDigest } from '../sign-in/client-lists';
import { photoOf, profileOf, storedProfile } from './profile';

const visitsToCome = (scope: DeskScope, clientId: string) =>
  bookingsAtDesk(scope)
    .where('clientId', '=', clientId)
    .where('status', 'in', CANCELLABLE)
    .where('endsAt', '>', scope.now());

const CANCELLABLE: BookingRow['status'][] = ['pendingPayment', 'requested', 'upcoming'];

export const deskAccountHandlers: Handlers<typeof contract> = {
  async getDeskProfile({ id }, scope) {
    const client = await clientAtDesk(scope, id);
    await auditRead(scope, 'viewedClient', { clientId: id });
    return {
      profile: await profileOf(scope, client),
      photo: await photoOf(scope, id),
      status: client.status,
      visitsToCome: await countOf(visitsToCome(scope, id)),
    };
  },

  setClientStatus: ({ clientId, status }, scope) =>
    inTransaction(scope, { client: clientId }, async (work) => {
      const { email } = await clientAtDesk({ ...scope, ...work }, clientId);
      await work.db
        .updateTable('businessClients')
        .set({ status, mailbox: mailboxDigest(email) })
        .where((eb) => eb.and({ businessId: scope.business.code, clientId }))
        .execute();
      await audit({ ...scope, ...work }, 'changedClientStatus', { clientId });
      return {};
    }),

  async cancelClientVisits({ clientId }, scope) {
    const { business } = scope;
    await clientAtDesk(scope, clientId);
    const visits = await visitsToCome(scope, clientId).selectAll().execute();
    for (const visit of visits) {
      await changeBooking(scope, business, visit, async (work, booking) => {
        if (!CANCELLABLE.includes(booking.status)) return;
        await cancel(work, business, booking, false);
        await audit({ ...scope, ...work }, 'cancelled', { ...about(booking), amount: 0 });
      });
    }
    return { cancelled: visits.length };
  },

  async checkIdentity({ clientId, ...shown }, scope) {
    await clientAtDesk(scope, clientId);
    const kinds = identityKinds.filter((kind) => shown[kind]);
    if (kinds.length === 0) refuseField('ssn', 'field.required');
    // Or else guessing would read the number back.
    await countTry(scope, 'identityChecks', clientId);
    await audit(scope, 'checkedIdentity', { clientId });
    const { identity } = await storedProfile(scope, clientId);
    return { matches: kinds.every((kind) => shown[kind] === identity[kind]) };
  },
};
