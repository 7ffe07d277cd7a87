import { paidOrders, type Situation } from './facts';
import { type Position, positionOf } from './position';
import { sessionsLeft } from './sessions';
import { clientTasks, type ProgramAction, type ProgramStage, programStages } from './vocabulary';

function actionsAt({ step }: Position, situation: Situation): ProgramAction[] {
  if (step === 'none' || step === 'awaitPayment') return [];
  const { rules, facts, today, consultation, hasCard, isRuledOut } = situation;
  const { approval, autoRenewal, reviews, lab } = facts;
  const last = paidOrders(facts).at(-1);
  const mayGoOn = approval !== null && approval.validUntil >= today && !isRuledOut;
  const isSelfMedicating = rules.kind === 'shipped' && last !== undefined;
  const isConsulting = consultation?.isUnderWay || consultation?.status === 'incomplete';
  const mayAsk = reviews.every(({ outcome }) => outcome !== null && outcome !== 'stopped');

  const others: [ProgramAction, boolean][] = [
    ['bookLab', step === 'awaitLab' && lab?.status === 'booked'],
    ['bookSession', step === 'awaitSession' && mayGoOn && sessionsLeft(situation) > 0],
    ['requestUpgrade', isSelfMedicating && mayGoOn && mayAsk && step !== 'reassess' && step !== 'checkIn'],
    ['enableAutoRenewal', isSelfMedicating && hasCard && !autoRenewal && !isRuledOut],
    ['disableAutoRenewal', autoRenewal?.disabledAt === null],
    ['changeCard', isSelfMedicating && hasCard],
    ['cancel', !isConsulting && !(isSelfMedicating && !last.deliveredOn)],
  ];
  return [
    ...clientTasks.filter((task) => task === step),
    ...others.filter(([, isAllowed]) => isAllowed).map(([action]) => action),
  ];
}

function stagesOf({ rules }: Situation): ProgramStage[] {
  const absent: ProgramStage[] =
    rules.kind === 'shipped' ? ['sessions'] : ['delivery', 'refills', 'reassessment'];
  const stages = programStages.filter((stage) => stage !== 'labs' && !absent.includes(stage));
  if (!rules.labs) return stages;
  return stages.toSpliced(stages.indexOf(rules.labs.when === 'before' ? 'consultation' : 'order'), 0, 'labs');
}

function timelineAt({ stage: reached, status, step }: Position, situation: Situation) {
  const { facts, consultation } = situation;
  const times: Partial<Record<ProgramStage, number>> = {
    assessment: facts.assessment?.at,
    labs: facts.lab?.at,
    consultation: consultation?.start,
    decision: facts.decision?.at,
    order: paidOrders(facts)[0]?.at,
  };
  const ending = status === 'completed' ? 'done' : 'stopped';
  const stages = stagesOf(situation);
  // Labs that expire after the decision are taken again, which undoes nothing that came since.
  const passed = Math.max(stages.indexOf(reached), facts.approval ? stages.indexOf('decision') + 1 : 0);
  const shown =
    step === 'none' ? stages.filter((stage, index) => index < passed || stage === reached) : stages;

  return shown.map((stage, index) => {
    if (stage === reached) return { stage, state: step === 'none' ? ending : 'current', at: null } as const;
    return index < passed
      ? ({ stage, state: 'done', at: times[stage] ?? null } as const)
      : ({ stage, state: 'upcoming', at: null } as const);
  });
}

/** A program's status, its one next step, and all that its client may do now. Nothing else decides these. */
export function programStanding(situation: Situation) {
  const position = positionOf(situation);
  return {
    ...position,
    actions: actionsAt(position, situation),
    timeline: timelineAt(position, situation),
  };
}

export type ProgramStanding = ReturnType<typeof programStanding>;
