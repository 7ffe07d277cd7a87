import { DECLINED_NUMBER } from '../../../contract/sandbox-card';
import { dateAt, wallClock } from '../../../domain/availability/wall-clock';
import { freeTimes } from '../../clinic/calendar/free-times';
import { workplacesOf } from '../../clinic/calendar/place';
import { planVisit } from '../../clinic/calendar/visit-plan';
import { addClient, clientWithId } from '../../clinic/clients/clients';
import { accountIdOf } from '../../clinic/sign-in/account';
import { bookedWith, placeAndPay } from '../../offerings/checkout/book';
import { priceFor } from '../../offerings/checkout/handlers';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Context } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { foldForSearch } from '../../platform/search-text';
import { saveSandboxCard } from './as-client';
import type { SampleVisit } from './sample-visits';

export async function clientFor(context: Context, name: string, position: number) {
  const [firstName = '', lastName = ''] = name.split(' ');
  const email = foldForSearch(`${firstName}.${lastName}@example.com`);
  const id = await accountIdOf(context, email, name);
  await addClient(context, { id, email, firstName, lastName, phone: `(512) 555-01${50 + position}` });
  return clientWithId(context, id);
}

/** The first free time that day, wherever the provider works on it. */
export async function findTime(scope: ClientScope, sample: SampleVisit, day: number) {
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

export async function bookSample(
  scope: ClientScope,
  sample: SampleVisit,
  day: number,
): Promise<BookingRow | null> {
  const idempotencyKey = `sample ${day}`;
  const time = (await bookedWith(scope, scope.client.id, idempotencyKey))
    ? null
    : await findTime(scope, sample, day);
  if (!time) return null;
  const { pays, street } = sample;
  const order = { ...time, codes: [], useMembership: false, usePackages: true, credits: 0, tip: 0 };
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
