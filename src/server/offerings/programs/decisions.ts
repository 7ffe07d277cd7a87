import type { RequestOf } from '../../../contract/call';
import type { answerReview } from '../../../contract/desk/programs';
import type { Business, Provider } from '../../../domain/catalog/business-file';
import { type Approval, nextBill, paidOrders, turnedOff } from '../../../domain/programs/facts';
import { type ReviewOutcome, refusesTreatment, reviewOutcomes } from '../../../domain/programs/vocabulary';
import { requireNoExclusion } from '../../clinic/forms/eligibility';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { ProgramTerms } from '../../platform/db/virtual-tables';
import { refuse, refuseField } from '../../platform/refusal';
import { requireValidUntil } from '../consultations/decide';
import type { Purpose, Subject } from '../consultations/subject';
import { plainSubject, termsFor } from '../consultations/subject';
import { screeningFormsOf } from './offers';
import {
  awaitsDoctor,
  openPrograms,
  ownProgram,
  type ProgramState,
  readProgram,
  recordFacts,
  refuseStep,
  requireAction,
  setCard,
} from './records';

/** No approval goes beyond the course that is paid for, or the refills that come before a re-assessment. */
function prescribingOf({ doses, sessions, refills }: ProgramTerms) {
  const most = sessions?.count ?? 1 + refills;
  return { doses, sessions: most, mostSessions: most };
}

/** Carries a consultation's decision over to its program. */
const decideProgram: Purpose['onDecided'] = async (work, business, consultation, decision) => {
  const { programId, doctorName, providerId: doctorId } = consultation;
  const { at, outcome, message, validUntil, serviceIds, dose, sessions } = decision;
  if (!programId) return;
  const program = await readProgram(work, business, programId);
  let approval: Approval | null = null;
  if (outcome === 'approved' && validUntil) {
    await requireNoExclusion(work, business, program.clientId, screeningFormsOf(business, program.terms));
    if (!dose) refuseField('dose', 'field.required');
    if (!sessions) refuseField('sessions', 'field.required');
    if (sessions > prescribingOf(program.terms).mostSessions) refuseField('sessions', 'field.invalid');
    approval = {
      at,
      givenOn: program.today,
      doctorName,
      doctorId,
      dose,
      sessions,
      validUntil,
      ordersBefore: 0,
    };
  }
  const allowsUntil = serviceIds.length > 0 ? validUntil : null;
  await recordFacts(work, program, { decision: { at, outcome, message, allowsUntil }, approval });
};

/** The question that has waited longest. One waits while an order is being paid for, whose dose is fixed. */
export const reviewWaiting = ({ facts, standing }: ProgramState) =>
  standing.step === 'none' || standing.step === 'awaitPayment'
    ? undefined
    : facts.reviews.find(({ outcome }) => !outcome);

export async function answer(
  work: Work,
  business: Business,
  program: ProgramState,
  doctor: Provider,
  { reviewId, outcome, message, dose, validUntil }: RequestOf<typeof answerReview>,
): Promise<void> {
  const { facts, terms, today } = program;
  const review = facts.reviews.find(({ id }) => id === reviewId) ?? refuse('request.notFound');
  if (review.outcome) refuse('consultation.decided');
  const earlier = (reviewWaiting(program) && facts.approval) ?? refuseStep(program);
  const possible: readonly ReviewOutcome[] = reviewOutcomes[review.kind];
  if (!possible.includes(outcome)) refuseField('outcome', 'field.invalid');
  if (!refusesTreatment(outcome))
    await requireNoExclusion(work, business, program.clientId, screeningFormsOf(business, terms));

  let approval = earlier;
  const signed = { at: work.now(), givenOn: today, doctorName: doctor.name, doctorId: doctor.key };
  if (outcome === 'newDose') {
    if (!dose || dose === earlier.dose) refuseField('dose', dose ? 'field.invalid' : 'field.required');
    approval = { ...approval, ...signed, dose };
  }
  if (review.kind === 'reassessment' && outcome !== 'discontinued') {
    const renewed = { sessions: terms.refills, ordersBefore: paidOrders(facts).length };
    approval = {
      ...approval,
      ...signed,
      ...renewed,
      validUntil: requireValidUntil(work, business, validUntil),
    };
  }
  const { autoRenewal } = facts;
  await recordFacts(work, program, {
    approval,
    reviews: facts.reviews.map((each) =>
      each === review ? { ...each, outcome, message, answeredOn: today } : each,
    ),
    autoRenewal: outcome === 'discontinued' ? turnedOff(autoRenewal, work.now()) : autoRenewal,
  });
  await raise(work, business, 'program.changed', { program, news: 'reviewed' });
}

async function forProgram(asker: ClientScope, programId: string): Promise<Subject> {
  const program = await ownProgram(asker, programId);
  requireAction(program, 'bookConsultation');
  const other = (await openPrograms(asker, asker.business, { clientId: program.clientId })).find(
    awaitsDoctor,
  );
  if (other) refuse('program.consultationPending', other.reference);
  const terms = termsFor(asker.business, program.terms.consultationTerms);
  return {
    ...plainSubject(asker.business, terms),
    programId,
    programKey: program.terms.key,
    personId: program.clientId,
    useCard: (cardId) => setCard(asker, programId, cardId),
    hold: nextBill(program.rules, program.facts).total,
  };
}

export const programPurpose: Purpose = {
  subjectOf: forProgram,
  onDecided: decideProgram,
  prescribing: async (work, business, id) => prescribingOf((await readProgram(work, business, id)).terms),
};
