import { wallClock } from '../../../domain/availability/wall-clock';
import { costsWhenLate } from '../../../domain/cancellation';
import { daysLater } from '../../../domain/series';
import { outcomeOfCancelling } from '../../clinic/benefits/returns';
import { locksFor } from '../../clinic/calendar/visit-plan';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { isHeldUp } from '../visits/clearance';
import { givenBy } from '../visits/desk-handlers';
import { callOff } from '../visits/outcomes';
import { isLateToCancel, readBooking, requireStatus, termsOf } from '../visits/records';
import { clientsPlanOf, move, planOf, requireMovable } from '../visits/reschedule';
import { billingOf } from '../visits/views';
import { fromHereOn } from './records';
import { type Asker, type Change, clashAt, type Step, termsShown } from './steps';

/** Moves a visit to `start`, and those after it by as many days to the same time of day. */
export function moving(asker: Asker, target: BookingRow, start: number): Change {
  const { business, desk } = asker;
  const { timeZone } = fromJson(target.visit);
  const { facility } = locksFor(planOf(business, target));

  async function moveTo(
    work: Work,
    before: BookingRow,
    time: ReturnType<typeof daysLater>,
  ): ReturnType<Step['take']> {
    if (!desk) requireMovable(before, work.now());
    const plan = desk
      ? { ...planOf(business, givenBy(business, before, desk.providerId)), leeway: desk.leeway }
      : clientsPlanOf(business, before);
    // Only one place is locked.
    if (![facility, null].includes(locksFor(plan).facility)) return 'otherPlace';
    if (before.startsAt === time.start && plan.providers.some(({ key }) => key === before.providerId))
      return 'alreadyBooked';
    const clash = await clashAt(work, asker, plan, time, before.id);
    if (clash) return clash;

    await move(work, plan, before, { start: time.start, by: desk ? 'clinic' : 'client', inSeries: true });
    const booking = await readBooking(work, before.id);
    return { booking, before, shown: termsShown(booking, work.now()) };
  }

  return {
    news: 'moved',
    locks: { facility, providers: business.providers.map(({ key }) => key) },
    async stepsFrom(work, booking) {
      requireStatus(booking, 'upcoming');
      const clock = wallClock(timeZone);
      const days = clock.dayAt(start) - clock.dayAt(booking.startsAt);
      const steps = (await fromHereOn(work, booking)).map((each): Step => {
        const time =
          each.id === booking.id ? { start, exists: true } : daysLater(each.startsAt, days, timeZone, start);
        return {
          date: { id: each.id, start: time.start, from: each.startsAt },
          take: () => moveTo(work, each, time),
        };
      });
      // Each then leaves its time, and its distance from a dose, before the next one needs it.
      return days > 0 ? steps.reverse() : steps;
    },
  };
}

/** Cancels a visit and those after it, each on its own terms. */
export function cancelling({ business, desk }: Asker): Change {
  async function cancel(work: Work, before: BookingRow): ReturnType<Step['take']> {
    const billing = await billingOf({ ...work, business }, before, !desk);
    if (!desk && billing.feeToCancel === null)
      refuse((await isHeldUp(work, before.id)) ? 'consultation.unfinished' : 'booking.locked');
    const late = (desk?.withFee ?? true) && isLateToCancel(before, work.now()) && !billing.needsClinician;
    const benefits = await outcomeOfCancelling(work, business, before, late ? termsOf(before).lateFee : null);
    await callOff(work, business, before, { status: 'cancelled', late, byClient: !desk, inSeries: true });
    const booking = await readBooking(work, before.id);
    const isLate = isLateToCancel(before, work.now()) && costsWhenLate(billing.cancellation);
    return {
      booking,
      benefits,
      shown: { isLate, fee: booking.fee, billing: { ...billing, ifCancelled: benefits } },
    };
  }

  return {
    news: 'cancelled',
    locks: {},
    async stepsFrom(work, booking) {
      requireStatus(booking, 'upcoming', 'requested');
      const all = await fromHereOn(work, booking);
      return all.map((each) => ({
        date: { id: each.id, start: each.startsAt },
        take: () => cancel(work, each),
      }));
    },
  };
}
