import type { AuditAction } from '../../../contract/desk/audit';
import * as contract from '../../../contract/desk/programs';
import { paidOrders } from '../../../domain/programs/facts';
import { dateOf, dayOf } from '../../../domain/time';
import { aboutCase, audit, auditRead } from '../../clinic/audit/audit';
import { clientAtDesk } from '../../clinic/clients/client-lists';
import { squareAtDesk } from '../../clinic/sales/desk-money';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import { refuse, refuseField } from '../../platform/refusal';
import { answer } from './decisions';
import {
  canBeCancelled,
  deskProgramView,
  isClinicianOfProgram,
  labStepsOf,
  listedProgram,
  pharmacyStepsOf,
} from './desk-views';
import { updateOrder } from './orders';
import {
  openPrograms,
  type ProgramState,
  pageOfPrograms,
  readProgram,
  recordFacts,
  refuseStep,
  saleOfProgram,
} from './records';
import { changeProgram } from './sale';
import { addProgram, exclusionFrom, termsOnOffer } from './start';
import { cancel, refundIfCancelled } from './steps';

const PAGE_SIZE = 20;

/** Changes a program and audits it, both or neither. */
async function act(
  scope: DeskScope,
  action: AuditAction,
  { programId, amount }: { programId: string; amount?: number },
  change: (work: Work, program: ProgramState) => Promise<unknown>,
) {
  const { business } = scope;
  const target = await readProgram(scope, business, programId);
  const changed = await changeProgram(scope, business, target, async (work, program) => {
    await change(work, program);
    await audit({ ...scope, ...work }, action, { ...aboutCase(program), amount });
  });
  return deskProgramView(scope, changed);
}

export const deskProgramHandlers = serving(contract, {
  async listDeskPrograms({ show, clientId, page }, scope) {
    const { business } = scope;
    const match = clientId ? { clientId } : {};
    const first = (page - 1) * PAGE_SIZE;
    const list = (programs: ProgramState[]) =>
      Promise.all(programs.map((each) => listedProgram(scope, each)));
    await auditRead(scope, 'viewedQueue');

    if (show !== 'all') {
      const open = await list(await openPrograms(scope, business, match));
      const shown = open.filter(
        ({ actions }) => show === 'open' || actions.some((action) => action !== 'cancel'),
      );
      return { programs: shown.slice(first, first + PAGE_SIZE), total: shown.length, pageSize: PAGE_SIZE };
    }
    const { total, programs } = await pageOfPrograms(scope, business, match, { page, pageSize: PAGE_SIZE });
    return { programs: await list(programs), total, pageSize: PAGE_SIZE };
  },

  async getDeskProgram({ id }, scope) {
    const program = await readProgram(scope, scope.business, id);
    await auditRead(scope, 'viewedProgram', aboutCase(program));
    return deskProgramView(scope, program);
  },

  async startProgramForClient({ clientId, offerId }, scope) {
    const { business } = scope;
    const { status, language } = await clientAtDesk(scope, clientId);
    if (business.status === 'inactive') refuse('business.inactive');
    if (status === 'inactive') refuse('account.inactive');
    const terms = termsOnOffer(scope, offerId);
    const started = await inTransaction(scope, { client: clientId }, async (work) => {
      if (await exclusionFrom(work, business, clientId, terms)) refuse('desk.liftFirst');
      const program = await addProgram(work, business, terms, { clientId, language, assessment: null });
      await raise(work, business, 'program.changed', { program, news: 'started' });
      await audit({ ...scope, ...work }, 'startedProgram', aboutCase(program));
      return program;
    });
    return deskProgramView(scope, started);
  },

  recordLab: ({ status, result, ...request }, scope) =>
    act(scope, 'recordedLab', request, async (work, program) => {
      const { facts, terms, today } = program;
      if (!facts.lab || !labStepsOf(program).includes(status)) refuse('program.outOfOrder');
      const lab = { ...facts.lab, status, at: work.now() };
      if (status !== 'reported') return recordFacts(work, program, { lab });
      if (!result) refuseField('result', 'field.required');
      const validUntil = dateOf(dayOf(today) + (terms.labs?.validDays ?? 0));
      await recordFacts(work, program, { lab: { ...lab, result, validUntil } });
      await raise(work, scope.business, 'program.changed', { program, news: 'labReported' });
    }),

  recordPharmacy: ({ status, tracking, ...request }, scope) =>
    act(scope, 'recordedPharmacy', request, async (work, program) => {
      const order = paidOrders(program.facts).at(-1);
      if (program.isRuledOut && status !== 'delivered') refuse('program.onHold');
      if (!order || !pharmacyStepsOf(program).includes(status)) refuse('program.outOfOrder');
      const deliveredOn = status === 'delivered' ? program.today : null;
      await updateOrder(work, program, order, {
        pharmacy: status,
        deliveredOn,
        tracking: tracking || order.tracking,
      });
      if (status !== 'partial')
        await raise(work, scope.business, 'program.changed', {
          program,
          news: deliveredOn ? 'delivered' : 'shipped',
        });
    }),

  answerReview: (request, scope) =>
    act(scope, 'answeredReview', request, (work, program) => {
      const { business, staff } = scope;
      const doctor = business.providers.find(({ key }) => key === staff.providerId);
      if (!doctor || !isClinicianOfProgram(scope, program)) refuse('desk.notClinician');
      return answer(work, business, program, doctor, request);
    }),

  markProgramPaid: (request, scope) =>
    act(scope, 'markedPaid', request, (work, program) =>
      squareAtDesk(work, saleOfProgram(scope.business, program), request.amount),
    ),

  cancelProgramAtDesk: (request, scope) =>
    act(scope, 'cancelled', request, (work, program) =>
      canBeCancelled(program)
        ? cancel(
            work,
            scope.business,
            program,
            request.refundFee || refundIfCancelled(program, work.now()) > 0,
          )
        : refuseStep(program),
    ),
});
