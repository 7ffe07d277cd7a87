import type { RequestOf } from '../../../contract/call';
import * as deskContract from '../../../contract/desk/series';
import * as contract from '../../../contract/series';
import { DAY, MINUTE } from '../../../domain/time';
import { about, audit, auditRead } from '../../clinic/audit/audit';
import { countLettersTo } from '../../clinic/clients/people';
import { settleAt } from '../../clinic/sales/answers';
import { settleSale } from '../../clinic/sales/settle';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { BookingRow } from '../../platform/db/booking-tables';
import { newId } from '../../platform/ids';
import { fromJson } from '../../platform/json';
import { refuse, refuseField } from '../../platform/refusal';
import { digestOf } from '../../platform/tokens';
import { onBehalfOf } from '../checkout/phone-booking';
import { bookingAtDesk } from '../visits/desk-views';
import { attendeesOf, ownBooking, readBooking, updateBooking } from '../visits/records';
import { saleOfVisit } from '../visits/sale';
import { confirmInOrder, confirmLater } from './confirm';
import { cancelling, moving } from './following';
import { bookingsOfSeries, seriesIdOf, seriesOf } from './records';
import { repeating } from './repeat';
import { type Asker, type Change, type Changed, takeSteps, tentatively } from './steps';

type Request = RequestOf<typeof contract.planSeries>;

function changeAsked(
  asker: Asker,
  target: BookingRow,
  { repeat, move, cancel }: Request,
  requestKey: string,
) {
  if ([repeat, move, cancel].filter(Boolean).length !== 1) refuseField('repeat', 'field.invalid');
  if (repeat) return repeating(asker, target, repeat, requestKey);
  if (move && Math.abs(move.start - target.startsAt) > 3650 * DAY) refuseField('move.start', 'field.invalid');
  return move ? moving(asker, target, move.start) : cancelling(asker);
}

const makeChange = async (work: Work, change: Change, { id }: BookingRow) =>
  takeSteps(work, await change.stepsFrom(work, await readBooking(work, id)));

async function plan(asker: Asker, target: BookingRow, request: Request) {
  const change = await changeAsked(asker, target, request, newId());
  const { visits, version } = await inTransaction(
    asker,
    { ...change.locks, client: target.clientId },
    (work) =>
      tentatively(
        work,
        () => makeChange(work, change, target),
        () => false,
      ),
  );
  return { visits, version, payment: change.payment, everyWeeks: change.everyWeeks };
}

/** Staff are audited for each visit. A client can have only so many mails sent to a guest. */
async function accountFor(work: Work, { desk, client }: Asker, { news }: Change, changed: Changed[]) {
  const guests = new Set<string | null>();
  for (const { booking } of changed) {
    const amount = { booked: fromJson(booking.bill).total, moved: undefined, cancelled: booking.fee }[news];
    if (desk) await audit({ ...desk.scope, ...work }, news, { ...about(booking), amount });
    else if (news !== 'cancelled')
      for (const { guestEmail } of await attendeesOf(work, booking.id)) guests.add(guestEmail);
  }
  await countLettersTo(work, client, [...guests]);
}

async function carryOut(
  asker: Asker,
  target: BookingRow,
  request: Request & { version: string },
  idempotencyKey: string,
) {
  const { business } = asker;
  const seriesId = seriesIdOf(target);
  const requestKey = digestOf(`${target.id} ${idempotencyKey}`);
  const doneBy = async (work: Work) =>
    (await bookingsOfSeries(work, seriesId)).filter(
      (each) => each.seriesRequest === requestKey || each.idempotencyKey.startsWith(requestKey),
    );

  // Before anything is judged, since the settings may have changed since the first request.
  if ((await doneBy(asker)).length === 0) {
    const change = await changeAsked(asker, target, request, requestKey);
    await inTransaction(asker, { ...change.locks, client: target.clientId }, async (work) => {
      if ((await doneBy(work)).length > 0) return;
      const { changed, version } = await makeChange(work, change, target);
      if (version !== request.version || changed.length === 0) refuse('series.changed');
      await accountFor(work, asker, change, changed);
      if (change.news === 'booked') return confirmLater(work, business, seriesId);
      for (const { booking } of changed) {
        await updateBooking(work, booking.id, { seriesId, seriesRequest: requestKey });
        await settleAt(work, saleOfVisit(business, booking), work.now() + MINUTE);
      }
      await raise(work, business, 'series.changed', { news: change.news, visits: changed });
    });
  }

  if (request.repeat) {
    await confirmInOrder(asker, business, seriesId);
    const made = await doneBy(asker);
    const declineCode = made.find((each) => each.declineCode)?.declineCode;
    if (declineCode) refuse(made.every((each) => each.declineCode) ? declineCode : 'series.partlyBooked');
  } else {
    for (const { id } of await doneBy(asker)) await settleSale(asker, { id });
  }
  return seriesOf(asker, await readBooking(asker, target.id));
}

export const seriesHandlers = serving(contract, {
  getSeries: async ({ id }, scope) => seriesOf(scope, await ownBooking(scope, id)),

  planSeries: async (request, scope) => plan(scope, await ownBooking(scope, request.bookingId), request),

  changeSeries: async (request, scope) =>
    carryOut(scope, await ownBooking(scope, request.bookingId), request, scope.idempotencyKey),
});

async function atDesk(scope: DeskScope, request: RequestOf<typeof deskContract.planDeskSeries>) {
  const { bookingId, anyTime, providerId, withFee } = request;
  const target = await bookingAtDesk(scope, bookingId);
  const asker: Asker = {
    ...(await onBehalfOf(scope, target.clientId)),
    desk: { scope, providerId, withFee, leeway: anyTime ? 'anyTime' : 'workingHours' },
  };
  return { asker, target };
}

export const deskSeriesHandlers = serving(deskContract, {
  async getDeskSeries({ id }, scope) {
    const booking = await bookingAtDesk(scope, id);
    await auditRead(scope, 'viewedBooking', about(booking));
    return seriesOf(scope, booking);
  },

  async planDeskSeries(request, scope) {
    const { asker, target } = await atDesk(scope, request);
    await auditRead(scope, 'viewedBooking', about(target));
    return plan(asker, target, request);
  },

  async changeDeskSeries(request, scope) {
    const { asker, target } = await atDesk(scope, request);
    return carryOut(asker, target, request, scope.idempotencyKey);
  },
});
