import { dateAt } from '../../../domain/availability/wall-clock';
import { type Business, CALL_OUTS, type Provider, type Service } from '../../../domain/catalog/business-file';
import type { CheckCode, CheckResult } from '../../../domain/checks';
import { zoneFor } from '../../../domain/state-zones';
import { DAY, MINUTE } from '../../../domain/time';
import { stateOfZip } from '../../../domain/us-states';
import { visitMinutes } from '../../../domain/visit';
import { freeTimes } from '../../clinic/calendar/free-times';
import { lackedBy } from '../../clinic/calendar/resources';
import { planVisit, type VisitPlan } from '../../clinic/calendar/visit-plan';
import { offers } from '../../platform/catalog/widget-codes';
import type { Context } from '../../platform/context/context';
import { failure, note, ok } from './results';

/** The service for one person at each place where it has a price. One ZIP code stands for all call-outs. */
function plansFor(business: Business, { key, price, callOutPrice }: Service): VisitPlan[] {
  const { facilities, callOuts } = business;
  const visit = { lines: [{ id: key, quantity: 1 }], people: 1 };
  const plans = (price === undefined ? [] : facilities).map((facility) =>
    planVisit({ business, provider: null }, { ...visit, kind: 'facility', facilityId: facility.key }),
  );
  if (!callOuts || callOutPrice === undefined) return plans;
  const zip = callOuts.radiusMiles === undefined ? callOuts.zips.find(stateOfZip) : callOuts.baseZip;
  return zip ? [...plans, planVisit({ business, provider: null }, { ...visit, kind: 'mobile', zip })] : plans;
}

const who = (providers: Provider[]) => ({
  keys: providers.map(({ key }) => key).join(', '),
  names: providers.map(({ name }) => name).join(', '),
});

/** Goes through what a free time needs, and names the first thing that is lacking. */
function whyNoTimes({ business, place, lines }: VisitPlan, able: Provider[], now: number): CheckResult {
  const placeName = business.facilities.find(({ key }) => key === place.hoursKey)?.name ?? '';
  const lacking = (code: CheckCode, values: CheckResult['values']) =>
    failure(code, { ...values, place: place.hoursKey, placeName });
  const [key] = lackedBy({ business, place, lines });
  if (key) return lacking('noResource', { key });

  const shiftsOf = ({ hours }: Provider) => hours[place.hoursKey]?.flat() ?? [];
  const present = able.filter((provider) => shiftsOf(provider).length > 0);
  if (present.length === 0) return lacking('noHours', who(able));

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
      ? lacking('licenseExpired', { ...who(present), state: place.state, date: last })
      : lacking('noLicense', { ...who(present), state: place.state });
  }

  const needed = visitMinutes(lines);
  const longest = Math.max(...licensed.flatMap(shiftsOf).map(({ opens, closes }) => closes - opens));
  if (needed > longest) return lacking('shortShifts', { needed, longest });
  const { noticeMinutes, horizonDays } = business.scheduling;
  if (noticeMinutes * MINUTE >= horizonDays * DAY)
    return lacking('noticeTooLong', { noticeMinutes, horizonDays });
  return lacking('allTaken', { horizonDays });
}

async function checkService(context: Context, business: Business, service: Service): Promise<CheckResult> {
  const noTimes = (...reasons: CheckResult[]) => ({ ...failure('noTimes', {}, service), reasons });
  const able = business.providers.filter((provider) => offers(provider, service.key));
  if (able.length === 0) return noTimes(failure('nobodyGivesIt'));
  if (service.addOn) return ok('addOn', {}, service);

  const plans = plansFor(business, service);
  if (plans.length === 0) return noTimes(failure('noPlace'));

  const reasons: CheckResult[] = [];
  for (const plan of plans) {
    const { place } = plan;
    const [first] = [...(await freeTimes(context, plan, {}).nextStarts()).values()].sort((a, b) => a - b);
    if (first) return ok('free', { start: first, timeZone: place.timeZone }, service);
    reasons.push(whyNoTimes(plan, able, context.now()));
  }
  return noTimes(...reasons);
}

/** 09:00-05:00 is more often a slip for 09:00-17:00 than a shift of twenty hours. */
function* checkLongNights({ providers }: Business): Generator<CheckResult> {
  for (const provider of providers) {
    for (const [place, weekly] of Object.entries(provider.hours)) {
      if (weekly.flat().some(({ opens, closes }) => closes > 24 * 60 && closes - opens > 14 * 60))
        yield note('longNight', { place }, provider);
    }
  }
}

/** A service passes with a time at any one place, which would hide another where nobody works. */
function* checkUnstaffed({ facilities, callOuts, providers }: Business): Generator<CheckResult> {
  const places = [...facilities, ...(callOuts ? [{ key: CALL_OUTS, name: '' }] : [])];
  const empty = places.filter(({ key }) => !providers.some(({ hours }) => hours[key]?.flat().length));
  if (empty.length === places.length) return;
  for (const { key, name } of empty) yield note('unstaffed', { place: key, placeName: name });
}

function* checkZones({ state, timeZone, facilities }: Business): Generator<CheckResult> {
  const zone = zoneFor(state, timeZone);
  if (zone !== timeZone) yield note('clinicZone', { state, timeZone, zone });
  for (const place of facilities) {
    const own = { state: place.address.state, timeZone: place.timeZone ?? timeZone };
    const zone = zoneFor(own.state, own.timeZone);
    if (zone !== own.timeZone) yield note('placeZone', { ...own, zone }, place);
  }
}

export async function* checkTimes(context: Context, business: Business): AsyncGenerator<CheckResult> {
  const { status, services, consultations } = business;
  if (status === 'inactive') return yield note('inactive');
  if (status === 'test') yield note('testOnly');
  if (services.length + consultations.length === 0) yield failure('nothingToBook');
  yield* checkZones(business);
  yield* checkLongNights(business);
  yield* checkUnstaffed(business);
  for (const service of services) yield await checkService(context, business, service);
}
