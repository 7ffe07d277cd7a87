import type { FailureCode } from '../../../client/api-error';
import type { Exchange } from '../../../contract/video';
import { noTracks, type Tracks } from './tracks';
import type { Link } from './transport';

export type Side = 'client' | 'doctor';

/** Why a call is over. `handedOver` is the first doctor's view of a reassignment. */
export type Ending = 'ended' | 'noDoctor' | 'replaced' | 'handedOver' | 'closed' | 'disconnected';

export interface CallState {
  hasJoined: boolean;
  ending: Ending | null;
  /** The server's reason, when it has put this side out. */
  refusal: FailureCode | null;
  /** Null until the server has said. */
  room: Exchange['room'] | null;
  doctorName: string;
  peer: Exchange['peer'];
  /** Our server is not answering. */
  isCutOff: boolean;
  link: Link;
  received: Tracks;
}

/** What each entry to the room starts from. */
export const unconnected = {
  room: null,
  peer: null,
  isCutOff: false,
  link: 'connecting',
  received: noTracks,
} satisfies Partial<CallState>;

export type Status = 'connecting' | 'waiting' | 'live' | 'paused' | 'reassigned' | 'reconnecting' | 'lost';

/** Sound and pictures pass, either way, only while this holds. */
export const isTogether = ({ room, peer }: CallState) => room === 'open' && !!peer;

export function statusOf(state: CallState): Status {
  const { room, peer, link, isCutOff } = state;
  // A working link does not need our server.
  if (isTogether(state) && link === 'connected') return 'live';
  if (link === 'lost') return 'lost';
  if (isCutOff) return 'reconnecting';
  if (room === 'paused' || room === 'reassigned') return room;
  if (room && !peer) return 'waiting';
  return link === 'interrupted' ? 'reconnecting' : 'connecting';
}

export function endingOf(room: Exchange['room'], side: Side): Ending | null {
  if (room === 'reassigned') return side === 'doctor' ? 'handedOver' : null;
  return room === 'open' || room === 'paused' ? null : room;
}
