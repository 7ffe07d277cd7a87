import type { ConsultationStatus } from '../../domain/consultation';
import { Badge } from '../../ui/badge';
import { useText } from './text';

const tones: Record<ConsultationStatus, 'plain' | 'accent' | 'danger'> = {
  confirming: 'plain',
  scheduled: 'accent',
  pending: 'accent',
  completed: 'plain',
  incomplete: 'danger',
  cancelled: 'danger',
  lapsed: 'danger',
  noDoctor: 'danger',
};

export function ConsultationBadge({ status }: { readonly status: ConsultationStatus }) {
  return <Badge tone={tones[status]}>{useText()(`status.${status}`)}</Badge>;
}
