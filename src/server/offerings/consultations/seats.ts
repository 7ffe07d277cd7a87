import { deleteRows, listRows } from '../../clinic/rows/rows';
import type { Work } from '../../platform/context/context';
import type { ConsultationRow, VideoSeatRow } from '../../platform/db/virtual-tables';
import { enqueue } from '../../platform/jobs/queue';

export type Side = VideoSeatRow['side'];

const SILENCE = 15_000;

export const isPresent = (seat: VideoSeatRow | undefined, now: number): seat is VideoSeatRow =>
  seat !== undefined && !seat.hasLeft && now - seat.seenAt < SILENCE;

export async function seatsOf(
  { db }: Work,
  consultationId: string,
): Promise<Partial<Record<Side, VideoSeatRow>>> {
  const seats = await listRows(db, 'videoSeats', { consultationId });
  return Object.fromEntries(seats.map((seat) => [seat.side, seat]));
}

/** Opaque, and new with each rebooking, so that an old token opens nothing. */
export const roomOf = ({ id, sequence }: ConsultationRow): string => `${id}-${sequence}`;

/** Forgets who was in the room and what they signaled, and has the transport close it. */
export async function clearRoom(work: Work, consultation: ConsultationRow): Promise<void> {
  const { id, businessId } = consultation;
  await deleteRows(work.db, 'videoSignals', { consultationId: id });
  const seats = await work.db
    .deleteFrom('videoSeats')
    .where('consultationId', '=', id)
    .returning('side')
    .execute();
  if (seats.length > 0)
    await enqueue(work, { kind: 'closeRoom', businessId, payload: { room: roomOf(consultation) } });
}
