import type { ProgramSummary } from '../../contract/program-shapes';
import { Hint } from '../../ui/layout';
import { useText } from './text';

/** Some statuses cover unlike situations, which only the step tells apart. */
function keyOf({ status, next: { step } }: ProgramSummary) {
  if (status === 'pending' && (step === 'onHold' || step === 'awaitReview')) return step;
  if (status === 'incomplete' && step === 'bookSession') return 'sessionMissed';
  return step === 'awaitDecision' ? step : status;
}

/** What the status means, in plain words addressed to the client. */
export function StatusMeaning({ program }: { readonly program: ProgramSummary }) {
  const t = useText();
  return (
    <Hint as="span" css={{ display: 'block', marginTop: '$1' }}>
      {t(`meaning.${keyOf(program)}`)}
    </Hint>
  );
}
