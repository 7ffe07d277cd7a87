import { listDeskTimesToMove } from '../../../contract/desk/bookings';
import { useQuery } from '../../../runtime/use-query';

/** Who else could give a visit, and the free times of the one who is chosen. */
export function useTimesToMove(bookingId: string, providerId: string | undefined) {
  const providers = useQuery(listDeskTimesToMove, { bookingId }).data?.providers ?? [];
  function useMonth(month?: string | null) {
    const query = useQuery(listDeskTimesToMove, month === null ? null : { bookingId, providerId, month });
    return { ...query, data: query.data?.times };
  }
  return { providers, useMonth };
}
