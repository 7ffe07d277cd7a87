import { type ReactNode, useState } from 'react';
import { Redirect } from 'wouter';
import { Loaded } from '../../blocks/query/loaded';
import type { Program } from '../../contract/program-shapes';
import { getProgram } from '../../contract/programs';
import { virtualPaths } from '../../contract/virtual-paths';
import type { ProgramAction } from '../../domain/programs/vocabulary';
import { useHost } from '../../runtime/context';
import { useGoBack } from '../../runtime/use-go-back';
import { useQuery } from '../../runtime/use-query';

export interface StepProps {
  readonly program: Program;
  /** False once the program has moved on from this step. */
  readonly isDue: boolean;
  /** Goes to the program's page. */
  onLeave(): void;
}

// A program moves on in other features and at the desk, so a cached one would name the wrong next step.
const FRESH = {
  once: true,
  // Signing a form discards the program, which must not take the screen away from under its step.
  keepPreviousData: true,
  refreshInterval: (program?: Program) => (!program || program.next.step === 'awaitPayment' ? 3000 : 30_000),
};

export const useProgram = (id: string) => useQuery(getProgram, { id }, FRESH);

interface ProgramStepProps {
  readonly id: string;
  /** The actions that the screen is for. */
  readonly does: readonly ProgramAction[];
  children(step: StepProps): ReactNode;
}

/** Shows the screen of a step, or the program's page if it is not that step's turn. */
export function ProgramStep({ id, ...step }: ProgramStepProps) {
  return (
    <Loaded query={useProgram(id)} screen heights={[56, 120, 220]}>
      {(program) => <InTurn program={program} {...step} />}
    </Loaded>
  );
}

function InTurn({ program, does, children }: Omit<ProgramStepProps, 'id'> & { readonly program: Program }) {
  const goBack = useGoBack();
  const page = virtualPaths.program(useHost().code, program.id);
  const isDue = does.some((action) => program.actions.includes(action));
  // A screen that has just done its step still has its result to show.
  const [wasDueOnArrival] = useState(isDue);
  if (!wasDueOnArrival) return <Redirect to={page} replace />;
  return children({ program, isDue, onLeave: () => goBack(page) });
}
