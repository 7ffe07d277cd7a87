import type { DeskProgram, DeskProgramAction, ListedProgram } from '../../../contract/desk/programs';
import { balanceOf } from '../../../domain/balance';
import { may } from '../../../domain/permissions';
import { paidOrders } from '../../../domain/programs/facts';
import {
  labProgress,
  pharmacyProgress,
  refusesTreatment,
  reviewOutcomes,
} from '../../../domain/programs/vocabulary';
import { dateOf, dayOf } from '../../../domain/time';
import { clientWithId, contactOf } from '../../clinic/clients/clients';
import { dueAtDesk, readLedger } from '../../clinic/sales/ledger';
import type { DeskScope } from '../../platform/api/endpoint';
import { withHiddenProviders } from '../../platform/catalog/widget-codes';
import { doctorsOf, licensedStates } from '../consultations/doctors';
import { reviewWaiting } from './decisions';
import type { ProgramState } from './records';
import { priceOfProgram } from './records';
import { programSummaryOf, programViewOf } from './views';

/** The doctor who took the consultation or, once they no longer can, any other who is licensed in its state. */
export function isClinicianOfProgram(scope: DeskScope, { consultationRow, terms }: ProgramState): boolean {
  const { staff, business } = scope;
  if (!consultationRow || !may(staff, 'consultations.give')) return false;
  const able = doctorsOf({ business: withHiddenProviders(business), provider: null }, terms.consultationTerms)
    .filter((doctor) => licensedStates(doctor, business, scope.now()).includes(consultationRow.state))
    .map(({ key }) => key);
  const { providerId } = consultationRow;
  return (able.includes(providerId) ? [providerId] : able).includes(staff.providerId ?? '');
}

export function labStepsOf({ facts: { lab }, standing }: ProgramState): DeskProgram['labSteps'] {
  const [, ...steps] = labProgress;
  return lab && standing.step !== 'none' ? steps.slice(labProgress.indexOf(lab.status)) : [];
}

/** While the client is ruled out nothing more is sent, though what had already gone can still arrive. */
export function pharmacyStepsOf({ facts, standing, isRuledOut }: ProgramState): DeskProgram['pharmacySteps'] {
  const [, ...steps] = pharmacyProgress;
  const reached = paidOrders(facts).at(-1)?.pharmacy;
  const ahead = reached && standing.step !== 'none' ? steps.slice(pharmacyProgress.indexOf(reached)) : [];
  return ahead.filter((step) => step === 'delivered' || !isRuledOut);
}

export const canBeCancelled = ({ standing: { step } }: ProgramState): boolean =>
  step !== 'none' && step !== 'awaitPayment';

export async function listedProgram(scope: DeskScope, program: ProgramState): Promise<ListedProgram> {
  const { staff, business } = scope;
  const runsVisits = may(staff, 'visits.run');
  const actions: [DeskProgramAction, boolean][] = [
    ['recordLab', runsVisits && labStepsOf(program).length > 0],
    ['recordPharmacy', runsVisits && pharmacyStepsOf(program).length > 0],
    ['answerReview', reviewWaiting(program) !== undefined && isClinicianOfProgram(scope, program)],
    [
      'markPaid',
      runsVisits && dueAtDesk(balanceOf(priceOfProgram(program), await readLedger(scope, program.id))) > 0,
    ],
    ['cancel', may(staff, 'bookings.change') && canBeCancelled(program)],
  ];
  return {
    ...programSummaryOf(business, program),
    client: contactOf(await clientWithId(scope, program.clientId)),
    actions: actions.filter(([, isAllowed]) => isAllowed).map(([action]) => action),
  };
}

const withoutClinicalDetail = ({ lab, approval, orders, reviews }: DeskProgram) => ({
  lab: lab && { ...lab, result: '' },
  approval: approval && { ...approval, dose: '' },
  orders: orders.map((order) => ({ ...order, dose: '' })),
  reviews: reviews.map((review) => ({ ...review, note: '', message: '' })),
});

export async function deskProgramView(scope: DeskScope, program: ProgramState): Promise<DeskProgram> {
  const { terms, today } = program;
  const isClinician = isClinicianOfProgram(scope, program);
  const waiting = isClinician ? reviewWaiting(program) : undefined;
  const view: DeskProgram = {
    ...(await programViewOf(scope, program)),
    ...(await listedProgram(scope, program)),
    isClinician,
    timeZone: scope.business.timeZone,
    labSteps: labStepsOf(program),
    pharmacySteps: pharmacyStepsOf(program),
    review: waiting
      ? {
          id: waiting.id,
          outcomes: reviewOutcomes[waiting.kind].filter(
            (each) => !program.isRuledOut || refusesTreatment(each),
          ),
          doses: terms.doses,
          validUntil: dateOf(dayOf(today) + terms.consultationTerms.validDays),
        }
      : null,
  };
  return isClinician ? view : { ...view, ...withoutClinicalDetail(view) };
}
