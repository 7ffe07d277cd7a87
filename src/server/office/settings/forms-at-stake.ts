import { OPEN_STATUSES } from '../../../domain/booking-status';
import type { Business, Catalog } from '../../../domain/catalog/business-file';
import { type Affected, type Finding, finding } from '../../../domain/findings';
import { textIn } from '../../../domain/language';
import { readHistory } from '../../clinic/forms/history';
import { formsOfBookings, type PartyForm } from '../../offerings/visits/party-forms';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';

/** Few enough for one query's parameters. */
const BATCH = 200;

const standingIn = (forms: PartyForm[] = []) =>
  forms.flatMap(({ exclusions }) => exclusions.filter(({ stands }) => stands).map(({ id }) => id));

/** The open visits that a Not eligible result stops today, and would stop no longer. */
async function freedVisits(work: Work, before: Business, after: Business): Promise<Affected[]> {
  const losesForm = before.services.some(({ key, forms }) => {
    const kept = after.services.find((each) => each.key === key)?.forms ?? [];
    return forms.some(({ form }) => !kept.some((each) => each.form === form));
  });
  if (!losesForm) return [];
  const bookings = await work.db
    .selectFrom('bookings')
    .selectAll()
    .where('businessId', '=', before.code)
    .where('status', 'in', OPEN_STATUSES)
    .orderBy('startsAt')
    .execute();
  const today = await formsOfBookings(work, before, bookings);
  const stopped = bookings.filter(({ id }) => standingIn(today.get(id)).length > 0);
  const then = await formsOfBookings(work, after, stopped);
  return stopped
    .filter(({ id }) => standingIn(today.get(id)).some((each) => !standingIn(then.get(id)).includes(each)))
    .map(affectedOf);
}

async function hasStandingResult(work: Work, businessId: string, formId: string): Promise<boolean> {
  const people = await work.db
    .selectFrom('formRecords')
    .select('personId')
    .distinct()
    .where((eb) => eb.and({ businessId, formId }))
    .execute();
  for (let at = 0; at < people.length; at += BATCH) {
    const personIds = people.slice(at, at + BATCH).map(({ personId }) => personId);
    const { exclusions } = await readHistory(work, businessId, personIds);
    if (exclusions.some((each) => each.stands && each.formId === formId)) return true;
  }
  return false;
}

/** A program keeps the terms that it began with, and could not go on without its assessments. */
async function programsAssessedBy(
  { db }: Work,
  { code, timeZone }: Business,
  formId: string,
): Promise<Affected[]> {
  const programs = await db
    .selectFrom('programs')
    .select(['id', 'reference', 'terms'])
    .where((eb) => eb.and({ businessId: code, isOpen: 1 }))
    .execute();
  return programs
    .filter(({ terms }) => [fromJson(terms).assessment, fromJson(terms).reassessment].includes(formId))
    .map(({ id, reference }) => ({ kind: 'program', id, reference, start: null, timeZone }));
}

/** Reasons to refuse settings that take a form away. Only a clinician lifts a Not eligible result. */
export async function formsAtStake(work: Work, old: Catalog, fresh: Catalog): Promise<Finding[]> {
  const harms: Finding[] = [];
  function add(harm: Finding, affected: Affected[]) {
    if (affected.length > 0)
      harms.push({ ...harm, affected, values: { ...harm.values, total: affected.length } });
  }
  for (const before of old.businesses) {
    const { code, language } = before;
    const after = fresh.businesses.find((each) => each.code === code);
    if (!after) continue;
    add(finding('dropsScreening', ['businesses', code, 'services']), await freedVisits(work, before, after));
    for (const { id, title } of before.forms.own) {
      if (after.forms.own.some((each) => each.id === id)) continue;
      const path = ['businesses', code, 'forms', 'own'];
      const values = { key: id, name: textIn(title, language) };
      if (await hasStandingResult(work, code, id)) harms.push(finding('dropsResults', path, values));
      add(finding('dropsAssessment', path, values), await programsAssessedBy(work, before, id));
    }
  }
  return harms;
}

export const affectedOf = ({
  id,
  reference,
  startsAt,
  visit,
}: Pick<BookingRow, 'id' | 'reference' | 'startsAt' | 'visit'>): Affected => ({
  kind: 'booking',
  id,
  reference,
  start: startsAt,
  timeZone: fromJson(visit).timeZone,
});
