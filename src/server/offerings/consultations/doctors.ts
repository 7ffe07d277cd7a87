import { dateAt } from '../../../domain/availability/wall-clock';
import type { Business, Provider } from '../../../domain/catalog/business-file';
import { type ConsultationOffer, VIRTUAL } from '../../../domain/catalog/virtual-care';
import { may } from '../../../domain/permissions';
import { MINUTE } from '../../../domain/time';
import { stateNames } from '../../../domain/us-states';
import { occupy, release } from '../../clinic/calendar/calendar-entries';
import { freeTimes } from '../../clinic/calendar/free-times';
import type { VisitPlan } from '../../clinic/calendar/visit-plan';
import type { Staff } from '../../platform/api/endpoint';
import { offeredProviders, type Storefront } from '../../platform/catalog/widget-codes';
import type { Work } from '../../platform/context/context';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';

const consults = ({ hours }: Provider) => Object.hasOwn(hours, VIRTUAL);

/** Whose calendars to lock, for any change that could give a consultation to another doctor. */
export const everyDoctor = ({ providers }: Business): string[] =>
  providers.filter(consults).map(({ key }) => key);

export const doctorsOf = (storefront: Storefront, { doctors }: ConsultationOffer): Provider[] =>
  offeredProviders(storefront).filter((each) => consults(each) && (doctors?.includes(each.key) ?? true));

export function licensedStates({ licenses }: Provider, business: Business, now: number): string[] {
  const today = dateAt(now, business.timeZone);
  return licenses.filter(({ expires = today }) => expires >= today).map(({ state }) => state);
}

export function statesServed(storefront: Storefront, offer: ConsultationOffer, now: number) {
  const states = doctorsOf(storefront, offer).flatMap((each) =>
    licensedStates(each, storefront.business, now),
  );
  return [...new Set(states)]
    .map((abbreviation) => ({ abbreviation, name: stateNames.get(abbreviation) ?? abbreviation }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** A consultation as the calendar sees it: a visit at no place, in the state where the client will be. */
export function planConsultation(
  storefront: Storefront,
  offer: ConsultationOffer,
  state: string,
  now: number,
): VisitPlan {
  const { business } = storefront;
  const { key, name, duration, buffer } = offer;
  const { code, timeZone, scheduling } = business;
  return {
    business: {
      ...business,
      scheduling: { ...scheduling, noticeMinutes: offer.noticeMinutes ?? scheduling.noticeMinutes },
    },
    place: {
      hoursKey: VIRTUAL,
      id: `${code}/${VIRTUAL}`,
      facility: null,
      zip: '',
      state,
      timeZone,
      travelFee: 0,
    },
    lines: [{ id: key, name, duration, buffer, quantity: 1, extraPerPerson: 0, addOn: false }],
    people: 1,
    providers: doctorsOf(storefront, offer).filter((each) =>
      licensedStates(each, business, now).includes(state),
    ),
  };
}

/** The other licensed doctors who are free then, and have not been asked already. */
export async function findStandIns(work: Work, business: Business, consultation: ConsultationRow) {
  const { terms, state, startsAt, mode, asks } = consultation;
  const plan = planConsultation(
    { business, provider: null },
    { ...fromJson(terms), noticeMinutes: 0 },
    state,
    work.now(),
  );
  const asked = fromJson(asks).filter(({ start }) => start === startsAt);
  const providers = plan.providers.filter(({ key }) => !asked.some(({ providerId }) => providerId === key));
  if (mode === 'review') return providers;
  // The call may have begun already.
  const beforehand = { ...work, now: () => Math.min(work.now(), startsAt - 1) };
  return freeTimes(beforehand, { ...plan, providers }, {}).providersAt(startsAt);
}

const spanOf = ({ startsAt, endsAt, terms }: ConsultationRow) => ({
  startsAt,
  endsAt: endsAt + fromJson(terms).buffer * MINUTE,
});

/** Puts a call in its doctor's calendar. */
export async function occupyDoctor(work: Work, consultation: ConsultationRow): Promise<void> {
  const { id: consultationId, providerId, mode } = consultation;
  await (mode === 'review'
    ? release(work, { consultationId })
    : occupy(work, { consultationId }, { ...spanOf(consultation), providerId, people: 1 }));
}

/** Whether its doctor has something else then. A busy time from outside may be this very call, so it is let be. */
export async function hasClash({ db, now }: Work, consultation: ConsultationRow): Promise<boolean> {
  const { startsAt, endsAt } = spanOf(consultation);
  const entries = await db
    .selectFrom('calendarEntries')
    .select(['kind', 'consultationId'])
    .where('providerId', '=', consultation.providerId)
    .where('endsAt', '>', startsAt)
    .where('startsAt', '<', endsAt)
    .where((eb) => eb('expiresAt', 'is', null).or('expiresAt', '>', now()))
    .execute();
  return entries.some(({ kind, consultationId }) => kind !== 'outside' && consultationId !== consultation.id);
}

export const isDoctorOf = (staff: Staff, consultation: { providerId: string }): boolean =>
  may(staff, 'consultations.give') && staff.providerId === consultation.providerId;
