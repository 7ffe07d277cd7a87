import type { ReactNode } from 'react';
import { hairline, styled } from '../../../styles/stitches';
import type { Program } from '../../contract/program-shapes';
import type { ProgramStage } from '../../domain/programs/vocabulary';
import { useTimeFormat } from '../../runtime/use-time-format';
import { closeIcon, Icon } from '../../ui/icon';
import { Hint, Row, Stack, Text, Unseen } from '../../ui/layout';
import { checkIcon } from '../../ui/more-icons';
import { Section } from '../../ui/section';
import { ApprovalFacts, LabFacts, SessionRows } from './stage-facts';
import { useText } from './text';

const Stage = styled('li', {
  position: 'relative',
  display: 'flex',
  gap: '$3',
  '&:not(:last-child)': {
    paddingBottom: '$5',
    '&::before': { content: '""', position: 'absolute', inset: '28px auto 4px 11.5px', borderLeft: hairline },
  },
});

const Marker = styled('span', {
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: 24,
  height: 24,
  border: '1px solid transparent',
  borderRadius: '50%',
  variants: {
    state: {
      done: { background: '$accent', color: '$onAccent' },
      current: { border: '7px solid $link' },
      upcoming: { borderColor: '$edge' },
      stopped: { borderColor: '$danger', color: '$danger' },
    },
  },
});

interface TimelineProps {
  readonly program: Pick<Program, 'kind' | 'timeline' | 'lab' | 'approval' | 'sessions' | 'next'>;
  /** Left out, dates are the viewer's. */
  readonly timeZone?: string;
  /** What this reader has under a stage, after the facts that every reader has. */
  readonly extras: Partial<Record<ProgramStage, ReactNode>>;
  onSession(bookingId: string): void;
}

/** A program's stages from first to last, each with what is known of it. */
export function Timeline({ program, timeZone, extras, onSession }: TimelineProps) {
  const t = useText();
  const time = useTimeFormat(timeZone);
  const { kind, timeline, lab, approval, sessions, next } = program;
  const hasEnded = next.step === 'none';
  const facts: TimelineProps['extras'] = {
    labs: lab && <LabFacts lab={lab} hasEnded={hasEnded} />,
    decision: approval && <ApprovalFacts kind={kind} approval={approval} hasEnded={hasEnded} />,
    sessions: sessions.length > 0 && <SessionRows sessions={sessions} onOpen={onSession} />,
  };

  return (
    <Section title={t('timeline')}>
      <Stack as="ol" gap={0} css={{ margin: 0, padding: 0 }}>
        {timeline.map(({ stage, state, at }) => (
          <Stage key={stage} aria-current={state === 'current' ? 'step' : undefined}>
            <Marker state={state}>
              {state === 'done' && <Icon path={checkIcon} size={16} />}
              {state === 'stopped' && <Icon path={closeIcon} size={14} />}
            </Marker>
            <Stack gap={2} grow>
              <Row spread>
                <Text strong={state === 'current'} tone={state === 'upcoming' ? 'muted' : undefined}>
                  {t(`stage.${stage}`)} <Unseen>({t(`state.${state}`)})</Unseen>
                </Text>
                {at && <Hint css={{ flex: 'none' }}>{time(at, 'date')}</Hint>}
              </Row>
              {facts[stage]}
              {extras[stage]}
            </Stack>
          </Stage>
        ))}
      </Stack>
    </Section>
  );
}
