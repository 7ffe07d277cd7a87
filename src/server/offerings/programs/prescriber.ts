import type { Business } from '../../../domain/catalog/business-file';
import type { Approval } from '../../../domain/programs/facts';
import type { Work } from '../../platform/context/context';
import { type ProgramState, refuseStep } from './records';

/**
 * Who gave an approval that holds only their name. It came from the consultation's decision, or else from the answer
 * to a review, which the audit log recorded straight afterwards.
 */
async function signerOf({ db }: Work, program: ProgramState, { at }: Approval) {
  const { facts, consultationRow, clientId, reference } = program;
  if (at === facts.decision?.at) return consultationRow?.providerId;
  const answered = await db
    .selectFrom('auditLog')
    .innerJoin('staff', 'staff.id', 'auditLog.staffId')
    .select('providerId')
    .where((eb) => eb.and({ clientId, action: 'answeredReview', subject: reference }))
    .where('at', '>=', at)
    .orderBy('at')
    .executeTakeFirst();
  return answered?.providerId;
}

/** The doctor whose approval an order rests on, with today's numbers for the patient's state. */
export async function prescriberOf(work: Work, business: Business, program: ProgramState) {
  const { facts, consultationRow, today } = program;
  const approval = facts.approval ?? refuseStep(program);
  const doctorId = approval.doctorId ?? (await signerOf(work, program, approval));
  const doctor = business.providers.find(({ key }) => key === doctorId);
  const state = consultationRow?.state;
  const numberAmong = (
    held: { state: string; number?: string | undefined; expires?: string | undefined }[] = [],
  ) => held.find((each) => each.state === state && (each.expires ?? today) >= today)?.number ?? null;
  return {
    name: doctor?.name ?? approval.doctorName,
    state,
    license: numberAmong(doctor?.licenses),
    dea: numberAmong(doctor?.deaRegistrations),
  };
}
