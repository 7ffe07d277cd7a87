import { sql } from 'kysely';
import type { AuditAction } from '../../../contract/desk/audit';
import type * as contract from '../../../contract/desk/consultations';
import { aboutCase, audit, auditRead } from '../../clinic/audit/audit';
import { squareAtDesk } from '../../clinic/sales/desk-money';
import type { DeskScope, Handlers } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { pageOf } from '../../platform/db/count';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { refuse } from '../../platform/refusal';
import { decide, requireHeld } from './decide';
import { deskView, listedView } from './desk-views';
import { isDoctorOf } from './doctors';
import { callOffConsultation, giveUp, recordAttendance } from './outcomes';
import { consultationsWith, findConsultation, requireStatus, UNSETTLED, updateConsultation } from './records';
import { changeConsultation, saleOfConsultation } from './sale';
import { endCall } from './watch';

type Change = (work: Work, consultation: ConsultationRow) => Promise<unknown>;

/** Changes a consultation and audits it, both or neither. */
async function act(
  scope: DeskScope,
  action: AuditAction | null,
  { consultationId, amount }: { consultationId: string; amount?: number },
  change: Change,
) {
  const target = await findConsultation(scope, consultationId);
  const changed = await changeConsultation(scope, scope.business, target, async (work, consultation) => {
    await change(work, consultation);
    if (action) await audit({ ...scope, ...work }, action, { ...aboutCase(consultation), amount });
  });
  return deskView(scope, changed);
}

const asItsDoctor =
  ({ staff }: DeskScope, change: Change): Change =>
  (work, consultation) =>
    isDoctorOf(staff, consultation) ? change(work, consultation) : refuse('desk.notClinician');

export const deskConsultationHandlers: Omit<
  Handlers<typeof contract>,
  'callDoctor' | 'joinAsDoctor' | 'exchangeAsDoctor'
> = {
  async listDeskConsultations({ show, clientId, page }, scope) {
    const { business, staff } = scope;
    let query = consultationsWith(scope, { businessId: business.code, ...(clientId && { clientId }) });
    if (staff.roles.every((role) => role === 'doctor'))
      query = query.where('providerId', '=', staff.providerId ?? '');
    if (show === 'open') query = query.where('status', 'in', UNSETTLED);
    // Those that wait for the client to rebook come last.
    const order = sql`case when status in ('scheduled', 'pending') then 0 else 1 end, starts_at`;
    query = query.orderBy(show === 'open' ? order : sql`starts_at desc`).orderBy('id');
    const { rows, ...paging } = await pageOf(query.selectAll(), page);
    if (paging.total > 0) await auditRead(scope, 'viewedQueue');
    const consultations = await Promise.all(rows.map((row) => listedView(scope, row)));
    return { consultations, ...paging };
  },

  async getDeskConsultation({ id }, scope) {
    const consultation = await findConsultation(scope, id);
    await auditRead(scope, 'viewedConsultation', aboutCase(consultation));
    return deskView(scope, consultation);
  },

  async answerAtDesk(request, scope) {
    let answer: Awaited<ReturnType<typeof recordAttendance>> = request.answer;
    const record = asItsDoctor(scope, async (work, each) => {
      requireStatus(each, 'scheduled', 'pending');
      if (each.metAt !== null || (answer === 'yes' && each.mode === 'review')) refuse('consultation.locked');
      answer = await recordAttendance(work, scope.business, each, request.answer);
    });
    const consultation = await act(scope, 'answeredAttendance', request, record);
    return { answer, consultation };
  },

  decideConsultation: (request, scope) =>
    act(
      scope,
      'decided',
      request,
      asItsDoctor(scope, (work, consultation) => decide(work, scope.business, consultation, request)),
    ),

  markIncomplete: (request, scope) =>
    act(
      scope,
      'markedIncomplete',
      request,
      asItsDoctor(scope, (work, consultation) => {
        requireHeld(consultation);
        return giveUp(work, scope.business, consultation, 'incomplete', false);
      }),
    ),

  cancelConsultationAtDesk: (request, scope) =>
    act(scope, 'cancelled', request, (work, consultation) => {
      requireStatus(consultation, ...UNSETTLED.filter((status) => status !== 'confirming'));
      if (consultation.programId) refuse('consultation.locked');
      return callOffConsultation(work, scope.business, consultation, 0);
    }),

  markConsultationPaid: (request, scope) =>
    act(scope, 'markedPaid', request, (work, consultation) =>
      consultation.programId
        ? refuse('desk.amountChanged')
        : squareAtDesk(work, saleOfConsultation(scope.business, consultation), request.amount),
    ),

  controlRoom: ({ action, ...request }, scope) =>
    act(
      scope,
      action === 'end' ? 'endedCall' : null,
      request,
      asItsDoctor(scope, async (work, consultation) => {
        if (action === 'end') {
          requireHeld(consultation);
          return endCall(work, consultation);
        }
        if (consultation.status !== 'scheduled') refuse('video.closed');
        await updateConsultation(work, consultation.id, { isPaused: action === 'pause' ? 1 : 0 });
      }),
    ),
};
