import type { BookingStatus } from '../../domain/booking-status';
import { Badge } from '../../ui/badge';
import { useText } from './text';

const tones: Record<BookingStatus, 'plain' | 'accent' | 'danger'> = {
  confirming: 'plain',
  pendingPayment: 'plain',
  requested: 'plain',
  upcoming: 'accent',
  inProgress: 'accent',
  completed: 'plain',
  cancelled: 'danger',
  incomplete: 'danger',
};

export function useStatusText() {
  const t = useText();
  return (status: BookingStatus) => t(`status.${status}`);
}

export function StatusBadge({ status }: { readonly status: BookingStatus }) {
  return <Badge tone={tones[status]}>{useStatusText()(status)}</Badge>;
}
