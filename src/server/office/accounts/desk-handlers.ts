import { identityKinds } from '../../../contract/account-details';
import * as contract from '../../../contract/desk/client-records';
import { about, audit, auditRead } from '../../clinic/audit/audit';
import { clientAtDesk, mailboxDigest } from '../../clinic/clients/client-lists';
import { photoOf, profileOf, storedProfile } from '../../clinic/clients/profile';
import { updateRows } from '../../clinic/rows/rows';
import { callOffConsultation } from '../../offerings/consultations/outcomes';
import { consultationsWith } from '../../offerings/consultations/records';
import { changeConsultation } from '../../offerings/consultations/sale';
import { canBeCancelled } from '../../offerings/programs/desk-views';
import { readProgram } from '../../offerings/programs/records';
import { changeProgram } from '../../offerings/programs/sale';
import { cancel as cancelProgram } from '../../offerings/programs/steps';
import { bookingsAtDesk } from '../../offerings/visits/desk-views';
import { changeBooking } from '../../offerings/visits/sale';
import { cancel } from '../../offerings/visits/staff-changes';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import type { Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { countOf } from '../../platform/db/count';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { refuseField } from '../../platform/refusal';

const visitsToCome = (scope: DeskScope, clientId: string) =>
  bookingsAtDesk(scope)
    .where('clientId', '=', clientId)
    .where('status', 'in', CANCELLABLE)
    .where('endsAt', '>', scope.now());

/** One that is about a visit goes with its visit. */
const callsToCome = (scope: DeskScope, clientId: string) =>
  consultationsWith(scope, { businessId: scope.business.code, clientId, status: 'scheduled' })
    .where('bookingId', 'is', null)
    .where('endsAt', '>', scope.now());

/** A program cannot go on without its consultation, so it ends too, with the fee returned. */
async function cancelCall(scope: DeskScope, call: ConsultationRow): Promise<void> {
  const { business } = scope;
  const { clientId, programId, reference } = call;
  const note = (work: Work) =>
    audit({ ...scope, ...work }, 'cancelled', { clientId, subject: reference, amount: 0 });
  if (programId) {
    await changeProgram(
      scope,
      business,
      await readProgram(scope, business, programId),
      async (work, program) => {
        if (!canBeCancelled(program)) return;
        await cancelProgram(work, business, program, true);
        await note(work);
      },
    );
    return;
  }
  await changeConsultation(scope, business, call, async (work, consultation) => {
    if (consultation.status !== 'scheduled') return;
    await callOffConsultation(work, business, consultation, 0);
    await note(work);
  });
}

const CANCELLABLE: BookingRow['status'][] = ['pendingPayment', 'requested', 'upcoming'];

export const deskAccountHandlers = serving(contract, {
  async getDeskProfile({ id }, scope) {
    const client = await clientAtDesk(scope, id);
    await auditRead(scope, 'viewedClient', { clientId: id });
    return {
      profile: await profileOf(scope, client),
      photo: await photoOf(scope, id),
      status: client.status,
      visitsToCome: (await countOf(visitsToCome(scope, id))) + (await countOf(callsToCome(scope, id))),
    };
  },

  setClientStatus: ({ clientId, status }, scope) =>
    inTransaction(scope, { client: clientId }, async (work) => {
      const { email } = await clientAtDesk({ ...scope, ...work }, clientId);
      await updateRows(
        work.db,
        'businessClients',
        { businessId: scope.business.code, clientId },
        { status, mailbox: mailboxDigest(email) },
      );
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
    const calls = await callsToCome(scope, clientId).selectAll().execute();
    for (const call of calls) await cancelCall(scope, call);
    return { cancelled: visits.length + calls.length };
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
});
