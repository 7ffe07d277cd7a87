import type { NeededForm } from '../../../contract/consultation-shapes';
import type { PersonsForms } from '../../../contract/required-forms';
import { dateAt } from '../../../domain/availability/wall-clock';
import { standingOf } from '../../../domain/forms/standing';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import { fromJson } from '../../db/json';
import type { Seat } from '../checkout/attendees';
import { readInForce } from './in-force';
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

async function standingWith(
  work: Work,
  business: Business,
  {
    personId,
    formId,
    validDays,
    visitDate,
  }: { personId: string; formId: string; validDays: number; visitDate?: string },
) {
  const today = dateAt(work.now(), business.timeZone);
  const latest = await readInForce(work, { businessId: business.code, personId, formId });
  const needed = { ...formOf(business, formId), validDays };
  const { status, signFrom } = standingOf(latest, needed, { today, visitDate: visitDate ?? today });
  return { status, signFrom, recordId: latest && status !== 'toSign' ? latest.id : null };
}

/** Where one person stands with these forms today. A form that the business has since dropped is not asked for. */
export async function ownForms(
  work: Work,
  business: Business,
  personId: string,
  needs: readonly { form: string; validDays: number }[],
): Promise<NeededForm[]> {
  const forms: NeededForm[] = [];
  for (const formId of new Set(needs.map(({ form }) => form).filter((id) => hasForm(business, id)))) {
    const validDays = Math.min(...needs.filter(({ form }) => form === formId).map((need) => need.validDays));
    const { status } = await standingWith(work, business, { personId, formId, validDays });
    forms.push({ formId, status, title: titleOf(business, formId) });
  }
  return forms;
}

/** Where each person who needs a form stands with it. */
export async function formsOfParty(
  work: Work,
  business: Business,
  party: Party,
  patientIdOf: PatientIdOf,
): Promise<PersonsForms[]> {
  const standing = (personId: string | null, formId: string, validDays: number) =>
    personId
      ? standingWith(work, business, { personId, formId, validDays, visitDate: party.visitDate })
      : ({ status: 'private', recordId: null, signFrom: null } as const);

  const people: PersonsForms[] = [];
  for (const seat of party.seats) {
    const personId = patientIdOf(seat);
    const forms: PersonsForms['forms'] = [];
    for (const { validDays, ...need } of formsNeededBy(business, party, seat)) {
      const title = titleOf(business, need.formId);
      forms.push({ ...need, title, ...(await standing(personId, need.formId, validDays)) });
    }
    if (forms.length > 0) people.push({ id: personId ?? seat.personId, name: seat.name, forms });
  }
  return people;
}
