import type { Program } from '../../contract/program-shapes';
import { formatTime } from '../../domain/format-time';
import type { ProgramKind } from '../../domain/programs/vocabulary';
import { formatAddress } from '../../runtime/format';
import { useLanguage } from '../../runtime/text';
import { useDay } from '../../runtime/use-day';
import { CardButton } from '../../ui/choice';
import { FactList } from '../../ui/fact-list';
import { Hint, Stack, Text } from '../../ui/layout';
import { StatusBadge } from '../booked-visit/status-badge';
import { useText } from './text';

interface LabFactsProps {
  readonly lab: NonNullable<Program['lab']>;
  readonly hasEnded: boolean;
}

export function LabFacts({ lab, hasEnded }: LabFactsProps) {
  const t = useText();
  const day = useDay();
  return (
    <FactList
      facts={[
        [t('facts.status'), t(hasEnded && !lab.validUntil ? 'untracked' : `lab.${lab.status}`)],
        [t('facts.date'), day(lab.date)],
        [t('facts.place'), `${lab.place.name}\n${formatAddress(lab.place.address)}`],
        [t('facts.result'), lab.result],
        [t('facts.validUntil'), lab.validUntil && day(lab.validUntil)],
      ]}
    />
  );
}

interface ApprovalFactsProps {
  readonly kind: ProgramKind;
  readonly approval: NonNullable<Program['approval']>;
  readonly hasEnded?: boolean;
}

export function ApprovalFacts({ kind, approval, hasEnded }: ApprovalFactsProps) {
  const t = useText();
  const day = useDay();
  const { doctorName, dose, sessions, sessionsLeft, validUntil } = approval;
  return (
    <FactList
      facts={[
        [t('facts.approvedBy'), doctorName],
        [t('facts.dose'), dose],
        [t(`facts.left.${kind}`), !hasEnded && t('facts.outOf', { left: sessionsLeft, total: sessions })],
        [t('facts.validUntil'), day(validUntil)],
      ]}
    />
  );
}

interface SessionRowsProps {
  readonly sessions: Program['sessions'];
  onOpen(bookingId: string): void;
}

export function SessionRows({ sessions, onOpen }: SessionRowsProps) {
  const t = useText();
  const language = useLanguage();
  return (
    <Stack as="ul" gap={2}>
      {sessions.map(({ bookingId, number, status, start, timeZone }) => (
        <li key={bookingId}>
          <CardButton
            type="button"
            part="choice"
            pickable
            css={{ flexWrap: 'wrap', gap: '$2 $4' }}
            onClick={() => onOpen(bookingId)}
          >
            <Stack as="span" gap={0} css={{ flex: '1 1 auto' }}>
              <Text as="span" strong>
                {t('session', { number })}
              </Text>
              <Hint as="span">{formatTime(start, timeZone, language, 'moment')}</Hint>
            </Stack>
            <StatusBadge status={status} />
          </CardButton>
        </li>
      ))}
    </Stack>
  );
}
