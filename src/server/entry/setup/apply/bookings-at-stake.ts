import { openingsOf } from '../../../../domain/availability/hours';
import { dateAt, wallClock } from '../../../../domain/availability/wall-clock';
import { OPEN_STATUSES } from '../../../../domain/booking-status';
import { formatTime } from '../../../../domain/format-time';
import { type Business, CALL_OUTS, type Catalog } from '../../../platform/catalog/business-file';
import type { Db } from '../../../platform/db/database';
import type { BookingRow } from '../../../platform/db/tables';
import { fromJson } from '../../../platform/json';
import { counted, someOf } from '../phrases';
import { virtualCareAtStake } from './virtual-care-at-stake';

const columns = [
  'reference',
  'status',
  'providerId',
  'startsAt',
  'method',
  'visit',
  'hostedCheckout',
] as const;
type Booking = Pick<BookingRow, (typeof columns)[number]>;

/** Keys can be changed or moved to another variable; the merchant account is what cards are stored with. */
const accountOf = ({ payments: { gateway } }: Business) =>
  gateway && ('environment' in gateway ? `${gateway.kind} ${gateway.environment}` : gateway.kind);

const RETIRE = 'To take no new bookings, keep it and';

/** What the booking could not do without, and the way round. */
function lossTo(booking: Booking, before: Business, after: Business | undefined, now: number): string | null {
  const { providerId, method, status, hostedCheckout, startsAt } = booking;
  if (!after) return `The file drops this business. ${RETIRE} write status: inactive.`;
  if (method === 'card' && accountOf(before) !== accountOf(after)) {
    return 'The file changes the gateway, which holds their cards. Complete or cancel them first.';
  }
  const checkout = status === 'pendingPayment' && hostedCheckout && fromJson(hostedCheckout).id;
  if (checkout && !after.payments.hostedCheckouts.some(({ key }) => key === checkout)) {
    return `The file drops the checkout "${checkout}". Wait until they are paid or lapse.`;
  }

  // A visit that is over needs no provider or place to be completed.
  if (startsAt < now) return null;
  const drops = (list: (business: Business) => { key: string }[], wanted: string) =>
    [before, after].map((each) => list(each).some(({ key }) => key === wanted)).join() === 'true,false';
  const { facility } = fromJson(booking.visit);
  if (drops(({ providers }) => providers, providerId)) {
    return `The file drops the provider "${providerId}". To take no new bookings, keep them and write hours: {}.`;
  }
  if (facility && drops(({ facilities }) => facilities, facility.id)) {
    return `The file drops the facility "${facility.id}". ${RETIRE} give nobody hours there.`;
  }
  return !facility && before.callOuts && !after.callOuts
    ? `The file drops callOuts. ${RETIRE} give nobody hours for it.`
    : null;
}

/** Whether, by the file alone, the provider works and is licensed when the visit starts. */
function isStaffed({ providerId, startsAt, visit }: Booking, business: Business): boolean {
  const { facility, timeZone } = fromJson(visit);
  const provider = business.providers.find(({ key }) => key === providerId);
  const state = business.facilities.find(({ key }) => key === facility?.id)?.address.state;
  const [clock, date] = [wallClock(timeZone), dateAt(startsAt, timeZone)];
  const day = clock.dayAt(startsAt);
  const weekly = provider?.hours[facility?.id ?? CALL_OUTS] ?? [];
  return (
    !business.holidays.includes(date) &&
    (provider?.licenses ?? []).some(
      (each) => (state ?? each.state) === each.state && date <= (each.expires ?? date),
    ) &&
    openingsOf({ weekly }, clock, day - 1, day).some(({ start, end }) => start <= startsAt && startsAt < end)
  );
}

const named = ({ reference, startsAt, visit }: Booking) =>
  `${reference} (${formatTime(startsAt, fromJson(visit).timeZone, 'en', 'moment')})`;

async function memberCount(db: Db, businessId: string): Promise<number> {
  const { members } = await db
    .selectFrom('memberships')
    .select((eb) => eb.fn.countAll<number>().as('members'))
    .where('businessId', '=', businessId)
    .where((eb) =>
      eb('status', 'in', ['confirming', 'active']).or(
        eb('status', '=', 'pastDue').and('retryAt', 'is not', null),
      ),
    )
    .executeTakeFirstOrThrow();
  return members;
}

/** `harms` are reasons to refuse the new catalog. `warnings` name bookings that stand, but need a look. */
export async function bookingsAtStake(db: Db, old: Catalog, fresh: Catalog, now: number) {
  const harms: string[] = [];
  const warnings: string[] = [];

  for (const before of old.businesses) {
    const { code } = before;
    const after = fresh.businesses.find((each) => each.code === code);
    const bookings = await db
      .selectFrom('bookings')
      .select(columns)
      .where('businessId', '=', code)
      .where('status', 'in', OPEN_STATUSES)
      .orderBy('startsAt')
      .execute();

    const losses = bookings.map((booking) => lossTo(booking, before, after, now));
    for (const loss of new Set(losses.filter(Boolean))) {
      const hit = bookings.filter((_, index) => losses[index] === loss);
      harms.push(`${code} has ${counted(hit.length, 'open booking')}: ${someOf(hit, named)}. ${loss}`);
    }

    const members = after && accountOf(before) === accountOf(after) ? 0 : await memberCount(db, code);
    if (members > 0) {
      harms.push(
        `${code} has ${counted(members, 'membership')} billed through its gateway. Keep the business and its gateway until they end.`,
      );
    }

    harms.push(
      ...(await virtualCareAtStake(
        db,
        before,
        after,
        after !== undefined && accountOf(before) === accountOf(after),
      )),
    );

    const stranded = bookings.filter(
      (each) => after && each.startsAt > now && !isStaffed(each, after) && isStaffed(each, before),
    );
    if (stranded.length > 0) {
      warnings.push(
        `${code} keeps ${counted(stranded.length, 'booking')} that the new hours, holidays or licenses leave out: ${someOf(stranded, named)}.`,
      );
    }
  }
  return { harms, warnings };
}
