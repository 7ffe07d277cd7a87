import { wallClock } from '../../../domain/availability/wall-clock';
import { DAY } from '../../../domain/time';
import { hashOf } from '../../clinic/forms/hash';
import { formOf } from '../../clinic/forms/library';
import { submit } from '../../clinic/forms/submit';
import { recordPayment } from '../../clinic/payments/attempts';
import { settleSale } from '../../clinic/sales/settle';
import { changeBooking, priceOfVisit } from '../../offerings/visits/sale';
import * as changes from '../../offerings/visits/staff-changes';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Context } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { Refusal } from '../../platform/refusal';
import { asClient } from './as-client';
import { bookSample, clientFor, findTime } from './sample-booking';
import { seedSampleCommission } from './sample-commission';
import { seedSampleNote } from './sample-note';
import { seedSamplePast } from './sample-past';
import { type SampleVisit, sampleVisits } from './sample-visits';

/** Long enough ago that a card is authorized later, and so can be declined after booking. */
const BOOKED_AGO = 6 * DAY;

async function signForms(scope: ClientScope, { name, forms = {} }: SampleVisit): Promise<void> {
  for (const [formId, answers] of Object.entries(forms)) {
    const request = {
      formId,
      language: 'en',
      edition: hashOf(formOf(scope.business, formId)),
      answers: { name, birthDate: '1988-04-17', ...answers },
      signer: { role: 'client' },
      signature: { method: 'typed', name },
      agreesToSignElectronically: true,
    } as const;
    await submit(request, scope);
  }
}

/** Brings a booking to where it would be by now. */
async function catchUp(scope: ClientScope, booking: BookingRow, { pays }: SampleVisit): Promise<void> {
  const { business, now } = scope;
  await settleSale(scope, booking);
  if (now() < booking.startsAt) return;
  // Its money belongs to the time at which it ended.
  const then = { ...scope, now: () => Math.min(now(), booking.endsAt) };
  await changeBooking(then, business, booking, async (work, current) => {
    if (now() < booking.endsAt) return changes.start(work, business, current);
    const amount = priceOfVisit(current).due;
    if (pays === 'atVisit' && amount > 0)
      await recordPayment(work, current.id, {
        kind: 'charge',
        amount,
        tender: amount < 10_000 ? 'cash' : 'terminal',
      });
    return changes.complete(work, business, current);
  });
}

/** Fills the first business's desk with fictional visits around today. A restart on the same day adds none. */
export async function seedSampleDay(context: Context): Promise<void> {
  const { db, now } = context;
  const earlierMail = await db.selectFrom('jobs').select('id').where('kind', '=', 'sendMail').execute();
  await seedSamplePast(context);

  for (const [position, sample] of sampleVisits.entries()) {
    const scope = await asClient(context, await clientFor(context, sample.name, position));
    const earlier = { ...scope, now: () => now() - BOOKED_AGO };
    let day = wallClock(scope.business.timeZone).dayAt(now()) + sample.day;
    try {
      // There is always a note, even when this was its author's day off.
      if (sample.note && !(await findTime(earlier, sample, day))) day--;
      const booking = await bookSample(earlier, sample, day);
      if (!booking) continue;
      await signForms(scope, sample);
      await catchUp(scope, booking, sample);
      if (sample.note) await seedSampleNote(context, booking, sample.note);
    } catch (error) {
      // Someone who tried the demo may have taken the time, or changed the client's birth date.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  await seedSampleCommission(context);
  // The outbox is for the mail of whoever is trying the demo.
  await db
    .deleteFrom('jobs')
    .where('kind', '=', 'sendMail')
    .where('id', 'not in', ['', ...earlierMail.map(({ id }) => id)])
    .execute();
  await db
    .updateTable('messages')
    .set({ state: 'sent' })
    .where((eb) => eb.and({ kind: 'mail', state: 'waiting' }))
    .where('key', 'not in', db.selectFrom('jobs').select('id'))
    .execute();
  await db
    .deleteFrom('jobs')
    .where('kind', 'in', ['remind', 'chaseForms'])
    .where('runAt', '<=', now())
    .execute();
}
