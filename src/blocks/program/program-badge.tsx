import type { ProgramSummary } from '../../contract/program-shapes';
import type { ProgramStatus } from '../../domain/programs/vocabulary';
import { Badge } from '../../ui/badge';
import { useText } from './text';

const setbacks: ProgramStatus[] = [
  'unapproved',
  'unapprovedByProfessional',
  'lapsed',
  'incomplete',
  'consultationExpired',
  'pendingPayment',
  'checkinDenied',
  'bookingCancelled',
];

export function ProgramBadge({ program }: { readonly program: ProgramSummary }) {
  const t = useText();
  const { status, sessionNumber, next } = program;
  const tone = setbacks.includes(status) ? 'danger' : next.step === 'none' ? 'plain' : 'accent';
  // Some of these labels are wider than a phone.
  return (
    <Badge tone={tone} css={{ flex: '0 1 auto', borderRadius: 14 }}>
      {t(`status.${status}`, { number: sessionNumber ?? 1 })}
    </Badge>
  );
}
