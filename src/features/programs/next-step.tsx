import { useId } from 'react';
import { medium, styled } from '../../../styles/stitches';
import type { Program } from '../../contract/program-shapes';
import { stepToWord } from '../../contract/program-shapes';
import type { ProgramAction } from '../../domain/programs/vocabulary';
import { useWidget } from '../../runtime/context';
import { useDay } from '../../runtime/use-day';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Button } from '../../ui/button';
import { Stack, Text } from '../../ui/layout';
import { useText } from './text';

const Box = styled('div', Stack, {
  padding: '$4',
  borderRadius: '$control',
  background: '$tint',
  [medium]: { padding: '$5', alignItems: 'flex-start' },
  variants: { over: { true: { background: '$wash' } } },
});

const endings = [
  'unapproved',
  'unapprovedByProfessional',
  'validConsultation',
  'consultationComplete',
  'expired',
  'consultationExpired',
  'bookingCancelled',
] as const;

const datedSteps = [
  'order',
  'bookSession',
  'confirmDelivery',
  'awaitLab',
  'awaitPharmacy',
  'awaitRenewal',
  'awaitRefill',
] as const;

/** The one thing that the client does next, or waits for, or why there is nothing more. */
export function NextStep({
  program,
  onAction,
}: {
  readonly program: Program;
  onAction(action: ProgramAction): void;
}) {
  const t = useText();
  const day = useDay();
  const titleId = useId();
  const { phone } = useWidget().business;
  const { next, status, actions, lab, sessions } = program;
  const { step, date, at } = next;
  // A session is at a facility, and follows its clock.
  const time = useTimeFormat(sessions.find(({ start }) => start === at)?.timeZone);
  const task = actions.find((action) => action === step);
  const isStopped = step === 'none' || step === 'onHold';
  const ending = step === 'none' && endings.find((each) => each === status);
  const dated = datedSteps.find((each) => each === step);
  const key = ending
    ? (`ended.${ending}` as const)
    : step === 'bookLab' && lab?.status === 'expired'
      ? 'labExpired'
      : (`next.${stepToWord(next)}.text` as const);

  return (
    <Box role="group" aria-labelledby={titleId} over={isStopped}>
      <Stack gap={1} aria-live="polite">
        {!isStopped && (
          <Text size="small" tone="accent" strong>
            {t(task ? 'nextStep' : 'waiting')}
          </Text>
        )}
        <Text as="h3" id={titleId} size="large">
          {t(`next.${stepToWord(next)}.title`)}
        </Text>
        <Text size="small">{t(key, { phone })}</Text>
        {at && (
          <Text size="small" strong>
            {time(at, 'moment')}
          </Text>
        )}
        {dated && date && (
          <Text size="small" strong>
            {t(`dates.${dated}`, { date: day(date) })}
          </Text>
        )}
      </Stack>
      {task && (
        <Button look="primary" onClick={() => onAction(task)}>
          {t(`action.${next.awaitsApproval ? 'approvePayment' : task}`)}
        </Button>
      )}
    </Box>
  );
}
