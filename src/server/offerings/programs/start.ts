import type { Business } from '../../../domain/catalog/business-file';
import type { Language } from '../../../domain/language';
import { noFacts } from '../../../domain/programs/facts';
import { DAY } from '../../../domain/time';
import { lastLapse } from '../../clinic/forms/exclusions';
import { exclusionNotice, exclusionsBearingOn, readHistory } from '../../clinic/forms/history';
import { latestRecord } from '../../clinic/forms/records';
import { insertRows } from '../../clinic/rows/rows';
import { addSale } from '../../clinic/sales/sale';
import type { Work } from '../../platform/context/context';
import { unusedReference } from '../../platform/context/references';
import type { ProgramRecord, ProgramRow, ProgramTerms } from '../../platform/db/virtual-tables';
import { newId } from '../../platform/ids';
import { toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import type { VirtualStorefront } from '../consultations/modes';
import { offeredPrograms, screeningFormsOf } from './offers';
import { awaitsDoctor, openPrograms, type ProgramState, saleOfProgram, stateOf } from './records';

export const termsOnOffer = (scope: VirtualStorefront, offerId: string): ProgramTerms =>
  offeredPrograms({ ...scope, provider: null }).find(({ key }) => key === offerId) ??
  refuse('request.notFound');

/** A client has one of each program at most, and takes one at a time to a doctor. */
export async function obstacleTo(work: Work, business: Business, clientId: string, offerId: string) {
  const open = await openPrograms(work, business, { clientId });
  const same = open.find(({ terms }) => terms.key === offerId);
  if (same) return { reason: 'program.alreadyBooked', program: same } as const;
  const awaiting = open.find(awaitsDoctor);
  return awaiting ? ({ reason: 'program.consultationPending', program: awaiting } as const) : null;
}

/** What rules a client out of a program's treatment, if anything does. */
export async function exclusionFrom(work: Work, business: Business, clientId: string, terms: ProgramTerms) {
  const history = await readHistory(work, business.code, [clientId]);
  const standing = exclusionsBearingOn(business, history, clientId, screeningFormsOf(business, terms));
  const longest = standing.find(({ lapsesAt }) => lapsesAt === lastLapse(standing));
  return longest ? exclusionNotice(history, clientId, longest.formId) : null;
}

/** The client's own latest answers to a form, given within the last day. */
export async function freshAssessment(
  work: Work,
  { code }: Business,
  personId: string,
  { formId, recordId }: { formId: string; recordId: string },
): Promise<NonNullable<ProgramRecord['assessment']>> {
  const row = await latestRecord(work, { businessId: code, personId, formId });
  if (row?.id !== recordId || work.now() - row.createdAt > DAY) refuse('program.assessmentFirst');
  return {
    at: work.now(),
    recordId,
    passed: work.sealer.open(row.summary).screening.outcome !== 'notEligible',
  };
}

/** Hold the client's lock. */
export async function addProgram(
  work: Work,
  business: Business,
  terms: ProgramTerms,
  {
    clientId,
    language,
    assessment,
  }: { clientId: string; language: Language } & Pick<ProgramRecord, 'assessment'>,
): Promise<ProgramState> {
  const obstacle = await obstacleTo(work, business, clientId, terms.key);
  if (obstacle) refuse(obstacle.reason, obstacle.program.reference);
  const row: ProgramRow = {
    id: newId(),
    reference: await unusedReference(work, 'programs'),
    businessId: business.code,
    clientId,
    language,
    terms: toJson(terms),
    facts: work.sealer.seal<ProgramRecord>({ ...noFacts, assessment, sessionIds: [] }),
    cardId: null,
    isOpen: 1,
    createdAt: work.now(),
  };
  await insertRows(work.db, 'programs', row);
  await addSale(work, saleOfProgram(business, row));
  return stateOf(work, business, row);
}
