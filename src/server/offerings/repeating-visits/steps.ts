import { sql } from 'kysely';
import type { PlannedVisit, SeriesClash, SeriesPlan } from '../../../contract/series';
import { wallClock } from '../../../domain/availability/wall-clock';
import { costsWhenLate, isBeforeCutoff } from '../../../domain/cancellation';
import { hasEstimate } from '../../../domain/pricing/bill';
import { providerWithLeeway } from '../../clinic/calendar/staff-times';
import type { Leeway, VisitPlan } from '../../clinic/calendar/visit-plan';
import type { ClientScope, DeskScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { Events } from '../../platform/context/events';
import type { BookingRow } from '../../platform/db/booking-tables';
import type { Locks } from '../../platform/db/database';
import { fromJson } from '../../platform/json';
import { Refusal, refuse } from '../../platform/refusal';
import { digestOf } from '../../platform/tokens';
import { agreedOn, termsOf } from '../visits/records';

// A plan is the change itself, made and then undone. So it meets every rule that a single booking does, and each
// date sees what the dates before it have used up.

/** The client, or a member of staff who acts for them on the desk's terms. */
export interface Asker extends ClientScope {
  desk?: { scope: DeskScope; leeway: Leeway; providerId: string | undefined; withFee: boolean };
}

export type Changed = Events['series.changed']['visits'][number];

/** What is to be done on one date. */
export interface Step {
  date: Pick<PlannedVisit, 'id' | 'start' | 'from'>;
  /** A refusal is a clash too. */
  take(): Promise<SeriesClash | (Changed & { shown: Partial<PlannedVisit> })>;
}

export interface Change {
  news: Events['series.changed']['news'];
  locks: Locks;
  payment?: SeriesPlan['payment'];
  everyWeeks?: number;
  /** In the order in which to take them. `booking` is as it stands under lock. */
  stepsFrom(work: Work, booking: BookingRow): Promise<Step[]>;
}

/** Runs `change` within a transaction, and undoes it unless its result is to be kept. */
export async function tentatively<T>({ db }: Work, change: () => Promise<T>, keeps: (result: T) => boolean) {
  await sql`savepoint tentative`.execute(db);
  const result = await change();
  if (!keeps(result)) await sql`rollback to savepoint tentative`.execute(db);
  await sql`release savepoint tentative`.execute(db);
  return result;
}

function asClash(error: unknown): string {
  if (error instanceof Refusal) return error.code;
  throw error;
}

/** All that somebody agrees to. A date that stays a clash may do so for another reason. */
const versionOf = (visits: PlannedVisit[]) =>
  digestOf(
    JSON.stringify(
      visits
        .filter(({ clash }) => !clash)
        .map(({ billing, ...shown }) => [
          shown,
          billing?.paid,
          billing?.ifCancelled?.spent,
          billing?.consultationFee,
        ]),
    ),
  );

export async function takeSteps(work: Work, steps: Step[]) {
  const visits: PlannedVisit[] = [];
  const changed: Changed[] = [];
  for (const { date, take } of steps) {
    const result = await tentatively(
      work,
      () => take().catch(asClash),
      (each) => typeof each !== 'string',
    );
    visits.push(typeof result === 'string' ? { ...date, clash: result } : { ...date, ...result.shown });
    if (typeof result !== 'string') changed.push(result);
  }
  visits.sort((a, b) => a.start - b.start);
  changed.sort((a, b) => a.booking.startsAt - b.booking.startsAt);
  return { visits, changed, version: versionOf(visits) };
}

/** Why a time cannot be had, where more can be said than that it is taken. Staff get their reasons from `claim`. */
export async function clashAt(
  work: Work,
  { desk, client }: Asker,
  plan: VisitPlan,
  { start, exists }: { start: number; exists: boolean },
  bookingId?: string,
): Promise<SeriesClash | undefined> {
  const clock = wallClock(plan.place.timeZone);
  if (!exists) return 'noSuchTime';
  if (start <= work.now()) return 'passed';
  if (desk) return undefined;
  if (clock.dayAt(start) > clock.dayAt(work.now()) + plan.business.scheduling.horizonDays) return 'tooFar';
  const reason = await providerWithLeeway(work, { ...plan, leeway: 'workingHours' }, start, {
    bookingId,
    clientId: client.id,
  }).then(() => '', asClash);
  if (reason === 'desk.pastApproval' || reason === 'desk.noRoom') refuse(reason);
  // A provider's time off and licenses are no client's business.
  return reason && reason !== 'time.taken' ? 'notWorking' : undefined;
}

/** What a visit comes to at the time that it has just been given. */
export function termsShown(booking: BookingRow, now: number) {
  const bill = fromJson(booking.bill);
  const cancellation = termsOf(booking);
  const { onCard, deposit } = agreedOn(booking);
  return {
    providerName: fromJson(booking.visit).providerName,
    total: bill.total,
    isEstimate: hasEstimate(bill),
    usesPackage: bill.discounts.some(({ stage }) => stage === 'package'),
    heldNow: booking.method === 'card' && booking.authorizeAt === null ? onCard - deposit : 0,
    cancellation,
    isLate: costsWhenLate(cancellation) && !isBeforeCutoff(cancellation, now),
  };
}
