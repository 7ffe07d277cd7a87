import type { RequestOf } from '../../../contract/call';
import type { Exchange, exchangeSignals, VideoEntry } from '../../../contract/video';
import { clientWithId, fullName } from '../../clinic/clients/clients';
import { insertIfNew, updateRows, upsertRow } from '../../clinic/rows/rows';
import { countTry } from '../../platform/api/rate-limits';
import type { Context, Work } from '../../platform/context/context';
import type { ConsultationRow, VideoSeatRow } from '../../platform/db/virtual-tables';
import { newId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';
import { currentAsk, isRoomOpen, opensAt, readConsultation } from './records';
import { isPresent, roomOf, type Side, seatsOf } from './seats';
import { wasReassigned } from './views';

type Signals = RequestOf<typeof exchangeSignals>;

export function requireOpenRoom(consultation: ConsultationRow, now: number): void {
  if (consultation.status === 'scheduled' && now < opensAt(consultation)) refuse('video.tooEarly');
  if (!isRoomOpen(consultation, now)) refuse('video.closed');
}

/** Takes one side's seat from whichever connection had it. */
export async function enter(
  context: Context,
  consultation: ConsultationRow,
  side: Side,
): Promise<VideoEntry> {
  const { db, now, video, log } = context;
  const { id: consultationId } = consultation;
  requireOpenRoom(consultation, now());
  await countTry(context, 'callsJoined', `${consultationId} ${side}`);
  const transport = await video.admit(roomOf(consultation), side).catch((err) => {
    log.warn({ err }, 'The video service did not open a room');
    return refuse('video.unavailable');
  });

  const seat = { connectionId: newId(), joinedAt: now(), seenAt: now(), hasLeft: 0 } as const;
  await upsertRow(db, 'videoSeats', { consultationId, side }, seat);
  // Nothing that was said before is of use to a new pair of connections.
  await db
    .deleteFrom('videoSignals')
    .where('consultationId', '=', consultationId)
    .where('sender', '!=', seat.connectionId)
    .where('recipient', '!=', seat.connectionId)
    .execute();
  return { connectionId: seat.connectionId, transport };
}

/** A cursor is the peer's connection and the number of their last message, so a new peer starts it afresh. */
async function messagesFrom({ db, sealer }: Work, peer: VideoSeatRow, { connectionId, cursor }: Signals) {
  const [heardFrom, number] = cursor.split(' ');
  const after = heardFrom === peer.connectionId && /^\d{1,4}$/.test(number ?? '') ? Number(number) : 0;
  const rows = await db
    .selectFrom('videoSignals')
    .select(['number', 'body'])
    .where((eb) =>
      eb.and({ consultationId: peer.consultationId, sender: peer.connectionId, recipient: connectionId }),
    )
    .where('number', '>', after)
    .orderBy('number')
    .execute();
  return {
    messages: rows.map(({ body }) => sealer.open(body)),
    cursor: `${peer.connectionId} ${rows.at(-1)?.number ?? after}`,
  };
}

async function post(
  { db, sealer }: Work,
  { consultationId, connectionId: sender, send }: Signals,
  to?: string,
) {
  const rows = send
    .filter((signal) => signal.to === to)
    .map(({ number, to: recipient, body }) => ({
      consultationId,
      sender,
      number,
      recipient,
      body: sealer.seal(body),
    }));
  if (rows.length === 0) return;
  await insertIfNew(db, 'videoSignals', rows);
}

export const alone = (
  { doctorName }: ConsultationRow,
  { cursor }: Signals,
  room: Exchange['room'],
): Exchange => ({
  room,
  doctorName,
  cursor,
  peer: null,
  messages: [],
});

const endingOf = ({ isClinicAtFault }: ConsultationRow) => (isClinicAtFault ? 'noDoctor' : 'ended');

/** The call may have ended or gone to another doctor since `before` was read, and those empty seats too. */
async function unseated(work: Work, before: ConsultationRow, side: Side, signals: Signals) {
  const current = await readConsultation(work, before.id);
  if (current.status !== 'scheduled') return alone(current, signals, endingOf(current));
  const isHandedOver = side === 'doctor' && current.providerId !== before.providerId;
  return alone(current, signals, isHandedOver ? 'reassigned' : 'replaced');
}

/** All that it knows is in the database, so the two sides may reach different processes. */
export async function exchange(
  work: Work,
  consultation: ConsultationRow,
  side: Side,
  signals: Signals,
): Promise<Exchange> {
  const { db } = work;
  const { consultationId, connectionId, leaving } = signals;
  const { status, isPaused, metAt, doctorName, clientId } = consultation;
  const now = work.now();
  if (status !== 'scheduled') return alone(consultation, signals, endingOf(consultation));

  const seated = await db
    .updateTable('videoSeats')
    .set({ seenAt: now, ...(leaving && { hasLeft: 1 }) })
    .where((eb) => eb.and({ consultationId, side, connectionId }))
    .returning('hasLeft')
    .executeTakeFirst();
  if (!seated) return unseated(work, consultation, side, signals);

  const peer = (await seatsOf(work, consultationId))[side === 'client' ? 'doctor' : 'client'];
  await post(work, signals, peer?.connectionId);
  const room = isPaused ? 'paused' : 'open';
  if (seated.hasLeft || !isPresent(peer, now)) {
    // A swap made before the room opened is old news, and the client has been mailed.
    const isJustSwapped =
      wasReassigned(consultation) && (currentAsk(consultation)?.at ?? 0) >= opensAt(consultation);
    const awaitsStandIn = side === 'client' && !peer && isJustSwapped;
    return alone(consultation, signals, awaitsStandIn ? 'reassigned' : room);
  }

  if (metAt === null) {
    await updateRows(
      db,
      'consultations',
      { id: consultationId, status, providerId: consultation.providerId },
      { metAt: now },
    );
  }
  const name = side === 'client' ? doctorName : fullName(await clientWithId(work, clientId));
  return {
    room,
    doctorName,
    peer: { connectionId: peer.connectionId, name },
    ...(await messagesFrom(work, peer, signals)),
  };
}
