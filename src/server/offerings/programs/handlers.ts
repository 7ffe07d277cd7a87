import * as contract from '../../../contract/programs';
import { paidOrders, turnedOff } from '../../../domain/programs/facts';
import { orderActions } from '../../../domain/programs/vocabulary';
import { countCodes, normalizeCode } from '../../clinic/benefits/codes';
import { requireGoodStanding } from '../../clinic/clients/clients';
import { requireAccountDetails } from '../../clinic/clients/details';
import { cardToCharge } from '../../clinic/payments/saved-cards';
import { receiptFile } from '../../clinic/sales/receipt';
import { type ClientScope, serving } from '../../platform/api/endpoint';
import { inTransaction } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import { refuse } from '../../platform/refusal';
import { patientForPharmacy, quoteOrder, updateOrder } from './orders';
import {
  ownProgram,
  type ProgramState,
  pageOfPrograms,
  recordFacts,
  refuseStep,
  requireAction,
  saleOfProgram,
  setCard,
} from './records';
import { changeProgram } from './sale';
import { addSession } from './sessions';
import { addProgram, exclusionFrom, freshAssessment, obstacleTo, termsOnOffer } from './start';
import * as steps from './steps';
import { programSummaryOf, programViewOf } from './views';

type Step<Scope, Request> = (inside: Scope, program: ProgramState, request: Request) => Promise<unknown>;

async function take<Scope extends ClientScope, Request extends { programId: string }>(
  request: Request,
  scope: Scope,
  step: Step<Scope, Request>,
  codes: string[] = [],
): Promise<ProgramState> {
  const target = await ownProgram(scope, request.programId);
  return changeProgram(
    scope,
    scope.business,
    target,
    (work, program) => step({ ...scope, ...work }, program, request),
    { codes: codes.map(normalizeCode) },
  );
}

/** The handler that takes one step, and answers with the program as it then stands. */
const taking =
  <Request extends { programId: string }>(step: Step<ClientScope, Request>) =>
  async (request: Request, scope: ClientScope) =>
    programViewOf(scope, await take(request, scope, step));

export const programHandlers = serving(contract, {
  async checkProgram({ offerId }, scope) {
    const terms = termsOnOffer(scope, offerId);
    const found = await obstacleTo(scope, scope.business, scope.client.id, terms.key);
    return {
      exclusion: await exclusionFrom(scope, scope.business, scope.client.id, terms),
      obstacle: found && {
        reason: found.reason,
        programId: found.program.id,
        reference: found.program.reference,
      },
    };
  },

  async startProgram({ offerId, recordId, language }, scope) {
    const { business, client } = scope;
    requireGoodStanding(scope);
    await requireAccountDetails(scope);
    const terms = termsOnOffer(scope, offerId);
    const started = await inTransaction(scope, { client: client.id }, async (work) => {
      const earlier = (await obstacleTo(work, business, client.id, offerId))?.program;
      if (earlier?.terms.key === offerId && earlier.facts.assessment?.recordId === recordId) return earlier;
      const assessment = await freshAssessment(work, business, client.id, {
        formId: terms.assessment,
        recordId,
      });
      if (!assessment.passed || (await exclusionFrom(work, business, client.id, terms)))
        refuse('program.notEligible');
      return addProgram(work, business, terms, { clientId: client.id, language, assessment });
    });
    return programViewOf(scope, started);
  },

  async listPrograms(request, scope) {
    const { business, client } = scope;
    const { programs, ...paging } = await pageOfPrograms(scope, business, { clientId: client.id }, request);
    return { ...paging, programs: programs.map((program) => programSummaryOf(business, program)) };
  },

  async getProgram({ id }, scope) {
    const view = await programViewOf(scope, await ownProgram(scope, id));
    const canShip = view.kind === 'shipped' && orderActions.some((each) => view.actions.includes(each));
    return canShip
      ? { ...view, patient: await patientForPharmacy(scope, scope.business, scope.client) }
      : view;
  },

  getProgramReceipt: async ({ id }, scope) =>
    receiptFile(scope, saleOfProgram(scope.business, await ownProgram(scope, id))),

  submitAssessment: taking(steps.assess),

  bookLab: taking(steps.bookLab),

  async priceProgramOrder({ programId, codes }, scope) {
    const program = await ownProgram(scope, programId);
    await countCodes(scope, scope.client, codes);
    const quoted = await quoteOrder(scope, program, codes);
    return { bill: quoted.bill, due: quoted.bill.due, codes: quoted.codes };
  },

  async orderMedication(request, scope) {
    await countCodes(scope, scope.client, request.codes);
    const program = await take(request, scope, steps.order, request.codes);
    const declineCode = program.facts.orders.find(({ key }) => key === scope.idempotencyKey)?.declineCode;
    return declineCode ? refuse(declineCode) : programViewOf(scope, program);
  },

  confirmDelivery: taking((scope, program) => {
    requireAction(program, 'confirmDelivery');
    const order = paidOrders(program.facts).at(-1) ?? refuseStep(program);
    return updateOrder(scope, program, order, { pharmacy: 'delivered', deliveredOn: program.today });
  }),

  async bookSession(request, scope) {
    await addSession(request, scope);
    return programViewOf(scope, await ownProgram(scope, request.programId));
  },

  askDoctor: taking((scope, program, { kind, note }) => {
    requireAction(program, kind === 'checkIn' ? 'checkIn' : 'requestUpgrade');
    return steps.putToDoctor(scope, program, { kind, note, recordId: null });
  }),

  enableAutoRenewal: taking(async (scope, program, { expectedAmount, consent }) => {
    const { rules, facts, today } = program;
    if (facts.autoRenewal?.disabledAt) refuse('program.renewalDisabled');
    if (facts.autoRenewal) return;
    requireAction(program, 'enableAutoRenewal');
    const amount = rules.price + rules.serviceFee;
    if (expectedAmount !== amount) refuse('checkout.totalChanged');
    await recordFacts(scope, program, {
      autoRenewal: { at: scope.now(), enabledOn: today, consent, disabledAt: null },
    });
    await raise(scope, scope.business, 'program.changed', { program, news: 'renewalOn', amount });
  }),

  disableAutoRenewal: taking(async (scope, program) => {
    const { autoRenewal } = program.facts;
    if (!autoRenewal?.disabledAt) requireAction(program, 'disableAutoRenewal');
    await recordFacts(scope, program, { autoRenewal: turnedOff(autoRenewal, scope.now()) });
  }),

  changeProgramCard: taking(async (scope, program, { cardId }) => {
    requireAction(program, 'changeCard');
    await cardToCharge(scope, scope.gatewayOf(scope.business), scope.client.id, cardId);
    await setCard(scope, program.id, cardId);
  }),

  cancelProgram: taking((scope, program) => {
    requireAction(program, 'cancel');
    return steps.cancel(scope, scope.business, program, steps.refundIfCancelled(program, scope.now()) > 0);
  }),
});
