import type { ExclusionNotice } from '../../../contract/form-records';
import type { Business } from '../../../domain/catalog/business-file';
import { formsOfTreatment } from '../../../domain/forms/exclusions';
import type { Rule } from '../../../domain/forms/resolved-form';
import type { Work } from '../../platform/context/context';
import type { RecordSummary } from '../../platform/db/form-tables';
import { withAliases } from '../clients/client-lists';
import { accountsOf, flaggedNamesakes, type Identity, identitiesIn, isSamePerson } from '../clients/identity';
import { type Exclusion, exclusionsIn, lastLapse } from './exclusions';
import { formOf, hasForm } from './library';
import { outcomeOf, type SignedPart, signedParts } from './parts';

/** All that some accounts have on record at one business. */
export interface History {
  /** Of any one person's one form, the latest comes first. */
  records: RecordSummary[];
  parts: SignedPart[];
  exclusions: Exclusion[];
  /** Read only if there is an exclusion to match them against. */
  people: Identity[];
}

async function historyOfAccounts(work: Work, businessId: string, clientIds: string[]): Promise<History> {
  const rows = await work.db
    .selectFrom('formRecords')
    .select(['id', 'personId', 'formId', 'position', 'summary'])
    .where('clientId', 'in', clientIds)
    .where('businessId', '=', businessId)
    .orderBy('position', 'desc')
    .execute();
  const records = rows.map(({ summary }) => work.sealer.open(summary));
  const parts = await signedParts(
    work,
    records.map(({ id }) => id),
  );
  const partsOf = (id: string) => parts.filter(({ content }) => content.record.id === id);
  const adverse = records
    .filter((each) => outcomeOf(each, partsOf(each.id)) === 'notEligible')
    .map(({ id }) => id);
  if (adverse.length === 0) return { records, parts, exclusions: [], people: [] };

  const people = await identitiesIn(work, clientIds);
  const exclusions = await exclusionsIn(work, adverse, { records: rows, parts, people });
  return { records, parts, exclusions, people };
}

const ownAccounts = async (work: Work, businessId: string, personIds: string[]) =>
  withAliases(work, businessId, await accountsOf(work, personIds));

/** The history of the accounts that these people are in, and of any other that the same mailbox opens. */
export const readHistory = async (work: Work, businessId: string, personIds: string[]): Promise<History> =>
  historyOfAccounts(work, businessId, await ownAccounts(work, businessId, personIds));

/**
 * The same, with every other account that one of them may also be in. It is for staff alone: a client who was
 * refused over another account's record could learn of anyone's health by giving their name and birth date.
 */
export async function readWholeHistory(
  work: Work,
  businessId: string,
  personIds: string[],
): Promise<History> {
  const accounts = await ownAccounts(work, businessId, personIds);
  const namesakes = await flaggedNamesakes(work, businessId, await identitiesIn(work, accounts));
  return historyOfAccounts(work, businessId, [...new Set([...accounts, ...namesakes])]);
}

/** A person's exclusions under any of their names, newest first: all, or those from what these forms screen for. */
export function exclusionsOf({ exclusions, people }: History, personId: string, formIds?: string[]) {
  const person = people.find(({ id }) => id === personId);
  const wanted = formIds?.flatMap(formsOfTreatment);
  return exclusions.filter(
    ({ patient, formId }) => person && (wanted?.includes(formId) ?? true) && isSamePerson(person, patient),
  );
}

export const standingExclusions = (history: History, personId: string, formIds: string[]): Exclusion[] =>
  exclusionsOf(history, personId, formIds).filter(({ stands }) => stands);

/** Forms give one id to an allergy and to a last dose, though each means its own medicine. */
const isGeneralGround = ({ id, outcome, when }: Rule) =>
  outcome === 'notEligible' && id !== 'drugAllergy' && when.withinDays === undefined;

/**
 * The standing exclusions from these forms, and those from any other form for a reason that these share: a pregnancy
 * is one wherever it is declared.
 */
export function exclusionsBearingOn(
  business: Business,
  history: History,
  personId: string,
  formIds: string[],
) {
  const own = standingExclusions(history, personId, formIds);
  // Rewording a reason on one form must not set it apart from the same reason on another.
  const unworded = { ...business, forms: { ...business.forms, wording: {} } };
  const groundsOf = (formId: string) =>
    hasForm(business, formId) ? formOf(unworded, formId).rules.filter(isGeneralGround) : [];
  const isShared = ({ formId, causes }: Exclusion) =>
    groundsOf(formId)
      .filter(({ id }) => causes.some(({ rule }) => rule.id === id))
      .some(({ id, reason }) =>
        formIds.flatMap(groundsOf).some((each) => each.id === id && each.reason === reason),
      );
  return exclusionsOf(history, personId).filter(
    (each) => own.includes(each) || (each.stands && isShared(each)),
  );
}

/**
 * The answers that a clinician has lifted for this form's treatment. A lift covers an answer until the person gives
 * another, or its time passes: the same Yes after that is news.
 */
export function liftedAnswers(history: History, personId: string, formId: string, now: number): string[] {
  return exclusionsOf(history, personId, [formId])
    .filter(({ lift, physician, lapsesAt }) => lift && !physician && now < (lapsesAt ?? Infinity))
    .flatMap((exclusion) => {
      const since = [exclusion.formId, formId].flatMap((each) => {
        const records = recordsOf(history, personId, each);
        const place = records.findIndex(({ id }) => id === exclusion.recordId);
        return place >= 0
          ? records.slice(0, place)
          : records.filter(({ createdAt }) => createdAt > exclusion.at);
      });
      return exclusion.causes
        .filter(({ rule }) =>
          since.every(({ screening }) => screening.findings.some(({ id }) => id === rule.id)),
        )
        .map(({ mark }) => mark);
    });
}

export const recordsOf = ({ records }: History, personId: string, formId: string): RecordSummary[] =>
  records.filter((each) => each.patient.id === personId && each.formId === formId);

export const partsToSign = ({ parts }: History, { id, staffRoles = [] }: RecordSummary) =>
  staffRoles.filter(
    (role) => !parts.some(({ content }) => content.record.id === id && content.role === role),
  );

/** What a client is told of what stops this form's treatment. A physician's notes are not among the reasons. */
export function exclusionNotice(history: History, personId: string, formId: string): ExclusionNotice | null {
  const standing = standingExclusions(history, personId, [formId]);
  const [latest] = standing;
  if (!latest) return null;
  const answered = standing.filter(({ physician }) => !physician);
  return {
    recordId: latest.recordId,
    since: Math.min(...standing.map(({ at }) => at)),
    lapsesAt: lastLapse(standing),
    reasons: [...new Set(answered.flatMap(({ reasons }) => reasons))],
    causes: answered
      .filter((each) => each.patient.id === personId && each.formId === formId)
      .flatMap(({ causes }) => causes.map(({ key }) => key)),
  };
}
