import { dateAt } from '../../../../domain/availability/wall-clock';
import {
  type Business,
  CALL_OUTS,
  type Provider,
  type Service,
} from '../../../../domain/catalog/business-file';
import { formatTime } from '../../../../domain/format-time';
import { DAY, MINUTE } from '../../../../domain/time';
import { visitMinutes } from '../../../../domain/visit';
import { freeTimes } from '../../../clinic/calendar/free-times';
import { planVisit, type VisitPlan } from '../../../clinic/calendar/visit-plan';
import { locateZip } from '../../../platform/adapters/zips/zips';
import { offers } from '../../../platform/catalog/widget-codes';
import type { Context } from '../../../platform/context/context';
import { type Finding, failure, note, ok } from './finding';

/** The service for one person at each place where it has a price. One ZIP code stands for all call-outs. */
function plansFor(business: Business, { key, price, callOutPrice }: Service): VisitPlan[] {
  const { facilities, callOuts } = business;
  const visit = { lines: [{ id: key, quantity: 1 }], people: 1 };
  const plans = (price === undefined ? [] : facilities).map((facility) =>
    planVisit({ business, provider: null }, { ...visit, kind: 'facility', facilityId: facility.key }),
  );
  if (!callOuts || callOutPrice === undefined) return plans;
  const zip = callOuts.radiusMiles === undefined ? callOuts.zips.find(locateZip) : callOuts.baseZip;
  return zip ? [...plans, planVisit({ business, provider: null }, { ...visit, kind: 'mobile', zip })] : plans;
}

const namesOf = (providers: Provider[]) => providers.map(({ key }) => key).join(', ');

/** Goes through what a free time needs, and names the first thing that is lacking. */
function whyNoTimes({ business, place, lines }: VisitPlan, able: Provider[], now: number): string {
  const shiftsOf = ({ hours }: Provider) => hours[place.hoursKey]?.flat() ?? [];
  const present = able.filter((provider) => shiftsOf(provider).length > 0);
  if (present.length === 0) return `nobody who gives it (${namesOf(able)}) has hours under ${place.hoursKey}`;

  const licensesOf = ({ licenses }: Provider) => licenses.filter(({ state }) => state === place.state);
  const today = dateAt(now, place.timeZone);
  const licensed = present.filter((each) => licensesOf(each).some(({ expires = today }) => expires >= today));
  if (licensed.length === 0) {
    const [last] = present
      .flatMap(licensesOf)
      .map(({ expires }) => expires)
      .sort()
      .reverse();
    return last
      ? `the ${place.state} license of ${namesOf(present)} expired on ${last}; update expires`
      : `nobody who works there (${namesOf(present)}) has ${place.state} under licenses`;
  }

  const needed = visitMinutes(lines);
  const longest = Math.max(...licensed.flatMap(shiftsOf).map(({ opens, closes }) => closes - opens));
  if (needed > longest) {
    return `it takes ${needed} minutes with its buffer, and the longest shift is ${longest}; lengthen the hours`;
  }
  const { noticeMinutes, horizonDays } = business.scheduling;
  if (noticeMinutes * MINUTE >= horizonDays * DAY) {
    return `noticeMinutes (${noticeMinutes}) reaches past horizonDays (${horizonDays}); lower the one or raise the other`;
  }
  return `within horizonDays (${horizonDays}), every day is off, a holiday or fully booked; add hours or raise it`;
}

async function checkService(context: Context, business: Business, service: Service): Promise<Finding> {
  const subject = `${business.code}: ${service.key}`;
  const noTimes = (reason: string) => failure(`${subject} has no times: ${reason}.`);
  const able = business.providers.filter((provider) => offers(provider, service.key));
  if (able.length === 0) return noTimes("no provider gives it; add it to a provider's services");
  if (service.addOn) return ok(`${subject} is offered as an add-on.`);

  const plans = plansFor(business, service);
  if (plans.length === 0) {
    return noTimes(
      `a price needs facilities, and a callOutPrice needs ${CALL_OUTS}; add the one that is missing`,
    );
  }

  const reasons: string[] = [];
  for (const plan of plans) {
    const { place } = plan;
    const [first] = [...(await freeTimes(context, plan, {}).nextStarts()).values()].sort((a, b) => a - b);
    if (first) return ok(`${subject} is free on ${formatTime(first, place.timeZone, 'en', 'moment')}.`);
    reasons.push(`at ${place.hoursKey}, ${whyNoTimes(plan, able, context.now())}`);
  }
  return noTimes(reasons.join('. And '));
}

/** 09:00-05:00 is more often a slip for 09:00-17:00 than a shift of twenty hours. */
function* checkLongNights({ code, providers }: Business): Generator<Finding> {
  for (const { key, hours } of providers) {
    for (const [place, weekly] of Object.entries(hours)) {
      if (weekly.flat().some(({ opens, closes }) => closes > 24 * 60 && closes - opens > 14 * 60))
        yield note(
          `${code}: ${key} has a shift under ${place} that lasts over 14 hours and ends the next day. Write 5 PM as 17:00.`,
        );
    }
  }
}

export async function* checkTimes(context: Context, business: Business): AsyncGenerator<Finding> {
  const { code, status, services, consultations } = business;
  if (status === 'inactive') return yield note(`${code}: has status: inactive, so it takes no bookings.`);
  if (status === 'test') yield note(`${code}: has status: test, so only test accounts can book.`);
  if (services.length + consultations.length === 0)
    yield failure(`${code}: has nothing to book. List its services.`);
  yield* checkLongNights(business);
  for (const service of services) yield await checkService(context, business, service);
}
