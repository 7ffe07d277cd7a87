import type { NeededForm } from '../../../contract/consultation-shapes';
import type { PersonsForms } from '../../../contract/required-forms';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import { standingOf } from '../../../domain/forms/standing';
import type { Work } from '../../platform/context/context';
import { fromJson } from '../../platform/json';
import type { Seat } from '../clients/attendees';
import { exclusionsBearingOn, type History, readHistory, recordsOf, standingExclusions } from './history';
import { formOf, hasForm, titleOf } from './library';

/** Who comes to a visit, and for what. */
export interface Party {
  seats: Seat[];
  lines: readonly { id: string }[];
  /** The calendar date on which the forms must be valid. Left out, it is today. */
  visitDate?: string;
}

/**
 * The forms that one person's services name in today's business file. An add-on that was left to the group
 * counts as everyone's, and of two services that name one form, the shorter validity holds.
 */
export function formsNeededBy({ services }: Business, { seats, lines }: Party, seat: Seat) {
  const has = (each: Seat, serviceId: string) => fromJson(each.serviceIds).includes(serviceId);
  const named = lines
    .filter(({ id }) => has(seat, id) || !seats.some((other) => has(other, id)))
    .flatMap(({ id }) => services.filter(({ key }) => key === id))
    .flatMap(({ key, forms }) => forms.map((need) => ({ ...need, serviceId: key })));

  return [...new Set(named.map(({ form }) => form))].map((formId) => {
    const needs = named.filter(({ form }) => form === formId);
    return {
      formId,
      serviceIds: needs.map(({ serviceId }) => serviceId),
      validDays: Math.min(...needs.map(({ validDays }) => validDays)),
    };
  });
}

/** Whose records speak for a seat. Null keeps them private. */
export type PatientIdOf = (seat: Seat) => string | null;

/** The client who books knows of their own forms and their dependents', and nothing of an invited adult's. */
export const asBooker: PatientIdOf = ({ personId, guestEmail }) => (guestEmail ? null : personId);

interface Need {
  personId: string;
  formId: string;
  validDays: number;
  visitDate?: string;
}

function standingWith({ now }: Work, business: Business, history: History, need: Need) {
  const { personId, formId, validDays, visitDate } = need;
  const today = dateAt(now(), business.timeZone);
  const [latest] = recordsOf(history, personId, formId);
  const [exclusion] = standingExclusions(history, personId, [formId]);
  const { status, signFrom } = standingOf(
    { latest, isExcluded: !!exclusion },
    { ...formOf(business, formId), validDays },
    { today, visitDate: visitDate ?? today },
  );
  // A record in another account of the mailbox cannot be opened from this one.
  const isOwn = history.people.some(
    ({ id, clientId }) => id === personId && clientId === exclusion?.patient.clientId,
  );
  return {
    status,
    signFrom,
    recordId: status === 'toSign' ? null : (latest?.id ?? (isOwn ? exclusion?.recordId : null) ?? null),
  };
}

/**
 * Where one person stands with these forms today. A form that the business has since dropped is not asked for.
 * Those in `screenedBy` need no signature here, and are listed only if they rule the person out.
 */
export async function ownForms(
  work: Work,
  business: Business,
  personId: string,
  needs: readonly { form: string; validDays: number }[],
  screenedBy: string[] = [],
): Promise<NeededForm[]> {
  const history = await readHistory(work, business.code, [personId]);
  const adverse = exclusionsBearingOn(business, history, personId, screenedBy).map(({ formId }) => formId);
  return [...new Set([...needs.map(({ form }) => form), ...adverse])]
    .filter((formId) => hasForm(business, formId))
    .map((formId) => {
      const validDays = Math.min(
        ...needs.filter(({ form }) => form === formId).map((need) => need.validDays),
      );
      const { status } = standingWith(work, business, history, { personId, formId, validDays });
      return { formId, status, title: titleOf(business, formId) };
    });
}

/** Where each person who needs a form stands with it. */
export async function formsOfParty(
  work: Work,
  business: Business,
  party: Party,
  patientIdOf: PatientIdOf,
): Promise<PersonsForms[]> {
  const patientIds = party.seats
    .filter((seat) => formsNeededBy(business, party, seat).length > 0)
    .map((seat) => patientIdOf(seat) ?? seat.personId);
  if (patientIds.length === 0) return [];
  const history = await readHistory(work, business.code, patientIds);
  const standing = (personId: string | null, formId: string, validDays: number) =>
    personId
      ? standingWith(work, business, history, { personId, formId, validDays, visitDate: party.visitDate })
      : ({ status: 'private', recordId: null, signFrom: null } as const);

  const people: PersonsForms[] = [];
  for (const seat of party.seats) {
    const personId = patientIdOf(seat);
    const forms: PersonsForms['forms'] = [];
    for (const { validDays, ...need } of formsNeededBy(business, party, seat)) {
      const title = titleOf(business, need.formId);
      forms.push({ ...need, title, ...standing(personId, need.formId, validDays) });
    }
    if (forms.length > 0) people.push({ id: personId ?? seat.personId, name: seat.name, forms });
  }
  return people;
}
