import { isDeepStrictEqual } from 'node:util';
import { openingsOf } from '../../../domain/availability/hours';
import { dateAt, wallClock } from '../../../domain/availability/wall-clock';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import { type Business, CALL_OUTS, type Catalog } from '../../../domain/catalog/business-file';
import type { Affected, Finding } from '../../../domain/findings';
import { textIn } from '../../../domain/language';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import type { Db } from '../../platform/db/database';
import { fromJson } from '../../platform/json';
import { unpaidPayees } from './commission-at-stake';
import { affectedOf, formsAtStake } from './forms-at-stake';
import { gatewayChange, type Strands } from './gateway-change';
import { packageHolders } from './packages-at-stake';
import { resourcesAtStake } from './resources-at-stake';
import type { Keys } from './secrets';
import { virtualCareAtStake } from './virtual-care-at-stake';

const columns = [
  'id',
  'reference',
  'status',
  'providerId',
  'startsAt',
  'method',
  'visit',
  'hostedCheckout',
] as const;
type Booking = Pick<BookingRow, (typeof columns)[number]> & { account: string | null };

interface Revised {
  before: Business;
  after: Business | undefined;
  strands: Strands;
}

type Loss = Pick<Finding, 'code' | 'path'> & Partial<Finding>;

/** What the booking could not do without. */
function lossTo(booking: Booking, { before, after, strands }: Revised, now: number): Loss | null {
  const { account, providerId, method, status, hostedCheckout, startsAt } = booking;
  if (!after) return { code: 'dropsBusiness', path: [] };
  if (method === 'card' && account && strands(account))
    return { code: 'changesGateway', path: ['payments', 'gateway'] };
  const key = status === 'pendingPayment' && hostedCheckout && fromJson(hostedCheckout).id;
  if (key && !after.payments.hostedCheckouts.some((each) => each.key === key))
    return { code: 'dropsCheckout', path: ['payments', 'hostedCheckouts'], values: { key } };
  // A visit that is over needs no provider or place to be completed.
  if (startsAt < now) return null;

  const { facility } = fromJson(booking.visit);
  const needs = [
    ['dropsProvider', 'providers', providerId],
    ['dropsFacility', 'facilities', facility?.id],
  ] as const;
  for (const [code, list, key] of needs) {
    const had = before[list].find((each) => each.key === key);
    if (had && !after[list].some((each) => each.key === key))
      return { code, path: [list], values: { key: had.key, name: had.name } };
  }
  return !facility && before.callOuts && !after.callOuts
    ? { code: 'dropsCallOuts', path: ['callOuts'] }
    : null;
}

/** Whether, by the settings alone, the provider works and is licensed when the visit starts. */
function isStaffed({ providerId, startsAt, visit }: Booking, business: Business): boolean {
  const { facility, timeZone } = fromJson(visit);
  const provider = business.providers.find(({ key }) => key === providerId);
  const place = business.facilities.find(({ key }) => key === facility?.id);
  const state = place?.address.state;
  const [clock, date] = [wallClock(timeZone), dateAt(startsAt, timeZone)];
  const day = clock.dayAt(startsAt);
  const weekly = provider?.hours[facility?.id ?? CALL_OUTS] ?? [];
  return (
    ![...business.holidays, ...(place?.holidays ?? [])].includes(date) &&
    (provider?.licenses ?? []).some(
      (each) => (state ?? each.state) === each.state && date <= (each.expires ?? date),
    ) &&
    openingsOf({ weekly }, clock, day - 1, day).some(({ start, end }) => start <= startsAt && startsAt < end)
  );
}

async function strandedMembers(db: Db, businessId: string, strands: Strands): Promise<number> {
  const members = await db
    .selectFrom('memberships')
    .innerJoin('cards', 'cards.id', 'memberships.cardId')
    .select('cards.account')
    .where('businessId', '=', businessId)
    .where((eb) =>
      eb('status', 'in', ['confirming', 'active']).or(
        eb('status', '=', 'pastDue').and('retryAt', 'is not', null),
      ),
    )
    .execute();
  return members.filter(({ account }) => strands(account)).length;
}

const MOST_NAMED = 100;

/**
 * The one check of what new settings would do to what is under way. `harms` are reasons to refuse them. `warnings`
 * name bookings and packages that stand, but need a look. Paths start with the business's code.
 */
export async function bookingsAtStake(keys: Work & Keys, old: Catalog, fresh: Catalog) {
  const { db } = keys;
  const now = keys.now();
  const harms = await formsAtStake(keys, old, fresh);
  const warnings: Finding[] = [];
  for (const before of old.businesses) {
    const { code } = before;
    const after = fresh.businesses.find((each) => each.code === code);
    if (isDeepStrictEqual(before, after)) continue;
    const findingOf = (loss: Loss, affected: Affected[], total = affected.length): Finding[] =>
      total > 0
        ? [
            {
              code: loss.code,
              path: ['businesses', code, ...loss.path],
              values: { ...loss.values, total },
              affected: affected.slice(0, MOST_NAMED),
            },
          ]
        : [];
    const bookings = await db
      .selectFrom('bookings')
      .select(columns)
      .select((eb) =>
        eb.selectFrom('cards').select('account').whereRef('cards.id', '=', 'bookings.cardId').as('account'),
      )
      .where('businessId', '=', code)
      .where('status', 'in', OPEN_STATUSES)
      .orderBy('startsAt')
      .execute();

    const { strands, leavesKeys } = await gatewayChange(keys, before, after);
    const losses = bookings.map((booking) => lossTo(booking, { before, after, strands }, now));
    for (const loss of new Map(losses.map((each) => [JSON.stringify(each), each])).values()) {
      if (loss)
        harms.push(
          ...findingOf(loss, bookings.filter((_, at) => isDeepStrictEqual(losses[at], loss)).map(affectedOf)),
        );
    }

    const path = ['payments', 'gateway'];
    const care = await virtualCareAtStake(db, before, after, strands);
    harms.push(
      ...findingOf({ code: 'billsMembers', path }, [], await strandedMembers(db, code, strands)),
      ...findingOf({ code: 'needsGateway', path }, care.consultations),
      ...findingOf({ code: 'needsGateway', path }, care.programs),
      ...findingOf({ code: 'dropsDoctor', path: ['providers'] }, care.withoutDoctor),
    );

    // Payees see only the businesses and currencies in force, so they could never ask for it.
    if (after?.currency !== before.currency) {
      const loss: Loss = { code: 'owesCommission', path: after ? ['currency'] : [] };
      harms.push(...findingOf(loss, [], await unpaidPayees(keys, before, fresh)));
    }
    if (leavesKeys) warnings.push({ code: 'formerGateway', path: ['businesses', code, ...path], values: {} });

    const stranded = bookings.filter(
      (each) => after && each.startsAt > now && !isStaffed(each, after) && isStaffed(each, before),
    );
    warnings.push(...findingOf({ code: 'stranded', path: [] }, stranded.map(affectedOf)));
    for (const { values, visits } of after ? resourcesAtStake(before, after, bookings, now) : [])
      warnings.push(...findingOf({ code: 'shortOfResource', path: [], values }, visits.map(affectedOf)));
    for (const { key, name, forms, consultation } of after ? before.services : []) {
      if (after?.services.some((each) => each.key === key)) continue;
      const booked = bookings.filter(
        ({ startsAt, visit }) => startsAt > now && fromJson(visit).lines.some(({ id }) => id === key),
      );
      const values = { key, name: textIn(name, before.language) };
      const holders = await packageHolders(keys, before, key);
      warnings.push(...findingOf({ code: 'dropsPackagedService', path: ['services'], values }, holders));
      const isScreened = forms.length > 0 || !!consultation;
      (isScreened ? harms : warnings).push(
        ...findingOf(
          { code: isScreened ? 'dropsScreenedService' : 'dropsService', path: ['services'], values },
          booked.map(affectedOf),
        ),
      );
    }
  }
  return { harms, warnings };
}
