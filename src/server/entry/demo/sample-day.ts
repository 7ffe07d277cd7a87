import { DECLINED_NUMBER } from '../../../contract/sandbox-card';
import { dateAt, wallClock } from '../../../domain/availability/wall-clock';
import { DAY } from '../../../domain/time';
import { freeTimes } from '../../clinic/calendar/free-times';
import { workplacesOf } from '../../clinic/calendar/place';
import { planVisit } from '../../clinic/calendar/visit-plan';
import { addClient, clientWithId } from '../../clinic/clients/clients';
import { hashOf } from '../../clinic/forms/hash';
import { formOf } from '../../clinic/forms/library';
import { submit } from '../../clinic/forms/submit';
import { settleSale } from '../../clinic/sales/settle';
import { accountIdOf } from '../../clinic/sign-in/account';
import { bookedWith, placeAndPay } from '../../offerings/checkout/book';
import { priceFor } from '../../offerings/checkout/handlers';
import { changeBooking, priceOfVisit } from '../../offerings/visits/sale';
import * as changes from '../../offerings/visits/staff-changes';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Context } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/tables';
import { Refusal } from '../../platform/refusal';
import { foldForSearch } from '../../platform/search-text';
import { asClient, saveSandboxCard } from './as-client';
import { seedSampleCommission } from './sample-commission';
import { type SampleVisit, sampleVisits } from './sample-visits';

/** Long enough ago that a card is authorized later, and so can be declined after booking. */
const BOOKED_AGO = 6 * DAY;

async function clientFor(context: Context, { name }: SampleVisit, position: number) {
  const [firstName = '', lastName = ''] = name.split(' ');
  const email = foldForSearch(`${firstName}.${lastName}@example.com`);
  const id = await accountIdOf(context, email, name);
  await addClient(context, { id, email, firstName, lastName, phone: `(512) 555-01${50 + position}` });
  return clientWithId(context, id);
}

/** The first free time that day, wherever the provider works on it. */
async function findTime(scope: ClientScope, sample: SampleVisit, day: number) {
  const { business } = scope;
  const { providerId, services, street, hour } = sample;
  const clock = wallClock(business.timeZone);
  const provider = business.providers.find(({ key }) => key === providerId);
  for (const { facilityId } of provider ? workplacesOf(business, provider) : []) {
    if (Boolean(street) === Boolean(facilityId)) continue;
    const place = facilityId
      ? ({ kind: 'facility', facilityId } as const)
      : ({ kind: 'mobile', zip: '78704' } as const);
    const visit = { ...place, providerId, people: 1, lines: services.map((id) => ({ id, quantity: 1 })) };
    const from = clock.instantAt(day, hour * 60);
    const { starts } = await freeTimes(scope, planVisit(scope, visit), {}).inMonth(
      dateAt(from, business.timeZone).slice(0, 7),
    );
    const start = starts.find((each) => each >= from && clock.dayAt(each) === day);
    if (start) return { visit, start };
  }
  return null;
}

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

async function book(scope: ClientScope, sample: SampleVisit, day: number): Promise<BookingRow | null> {
  const idempotencyKey = `sample ${day}`;
  const time = (await bookedWith(scope, scope.client.id, idempotencyKey))
    ? null
    : await findTime(scope, sample, day);
  if (!time) return null;
  const { pays, street } = sample;
  const order = { ...time, codes: [], useMembership: false, usePackages: false, credits: 0, tip: 0 };
  const { bill } = await priceFor(order, scope);
  const byCard = pays === undefined || pays === 'withBadCard';
  const cardId = byCard ? await saveSandboxCard(scope, pays && DECLINED_NUMBER) : undefined;
  const request = {
    ...order,
    expectedTotal: bill.total,
    expectedDue: bill.due,
    address: { line1: street ?? '', line2: '', city: 'Austin', state: 'TX', zip: '78704', placeId: '' },
    attendees: [],
    note: 'A fictional booking, for the demo.',
    payment: { method: byCard ? ('card' as const) : ('atVisit' as const), cardId, returnUrl: '' },
    language: 'en' as const,
  };
  return placeAndPay({ ...scope, idempotencyKey }, request, async () => {});
}

/** Brings a booking to where it would be by now. */
async function catchUp(scope: ClientScope, booking: BookingRow, { pays }: SampleVisit): Promise<void> {
  const { business, now } = scope;
  await settleSale(scope, booking);
  if (now() < booking.startsAt) return;
  await changeBooking(scope, business, booking, async (work, current) => {
    if (now() < booking.endsAt) return changes.start(work, business, current);
    if (pays === 'atVisit') await changes.takePayment(work, business, current, priceOfVisit(current).due);
    return changes.complete(work, business, current);
  });
}

/** Fills the first business's desk with fictional visits around today. A restart on the same day adds none. */
export async function seedSampleDay(context: Context): Promise<void> {
  const { db, now } = context;
  const earlierMail = await db.selectFrom('jobs').select('id').where('kind', '=', 'sendMail').execute();
  for (const [position, sample] of sampleVisits.entries()) {
    const scope = await asClient(context, await clientFor(context, sample, position));
    const day = wallClock(scope.business.timeZone).dayAt(now()) + sample.day;
    try {
      const booking = await book({ ...scope, now: () => now() - BOOKED_AGO }, sample, day);
      if (!booking) continue;
      await signForms(scope, sample);
      await catchUp(scope, booking, sample);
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
