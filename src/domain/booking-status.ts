export const bookingStatuses = [
  /** The gateway has not answered yet. The time stays reserved until it does. */
  'confirming',
  /** The client left for a hosted checkout, which has not reported a payment yet. */
  'pendingPayment',
  /** It needs a consultation that has not approved it yet. Its time is held meanwhile. */
  'requested',
  'upcoming',
  'inProgress',
  'completed',
  'cancelled',
  /** The client did not come. */
  'incomplete',
] as const;

export type BookingStatus = (typeof bookingStatuses)[number];

/** A visit stays `upcoming` until staff start or close it, which may be days late. The clock says more. */
export function timingOf(
  { status, start, end }: { status: BookingStatus; start: number; end: number },
  now: number,
): 'preSession' | 'inSession' | 'past' | null {
  if (status !== 'upcoming') return null;
  if (now < start) return 'preSession';
  return now < end ? 'inSession' : 'past';
}

/** The visit is still to be given. */
export const OPEN_STATUSES: (BookingStatus | 'declined')[] = [
  'confirming',
  'pendingPayment',
  'requested',
  'upcoming',
  'inProgress',
];
