import * as v from 'valibot';
import { defineCall, type InputOf, type OutputOf } from './call';
import { id, optionalText, wholeNumber } from './inputs';

/** How often to call the exchange, in milliseconds. Whoever is silent for 15 seconds counts as gone. */
export const EXCHANGE_INTERVAL = 1000;

/**
 * Enters the room, in place of any earlier connection of the same side. It refuses with `video.tooEarly`,
 * or with `video.closed` once the consultation is not `scheduled`. The doctor's twin is `joinAsDoctor`.
 */
export const joinVideo = defineCall({
  name: 'GenerateVideoRoomToken',
  access: 'client',
  input: v.object({ consultationId: id }),
  output: v.object({
    connectionId: v.string(),
    transport: v.variant('kind', [
      v.object({
        kind: v.literal('webrtc'),
        /** As `RTCPeerConnection` takes them. */
        iceServers: v.array(
          v.object({
            urls: v.array(v.string()),
            username: v.optional(v.string()),
            credential: v.optional(v.string()),
          }),
        ),
      }),
      v.object({ kind: v.literal('twilio'), token: v.string(), room: v.string() }),
    ]),
  }),
});

export type VideoEntry = OutputOf<typeof joinVideo>;

const roomStates = [
  /** With no `peer`, this is waiting. */
  'open',
  /** The doctor has paused the call. */
  'paused',
  /** Another doctor has been called. The client stays, and it is `open` once they come. Final for the first doctor. */
  'reassigned',
  /** The rest are final: close the devices and stop calling. Here the client can rebook free. */
  'noDoctor',
  'ended',
  /** The same person has joined again, as from another tab. */
  'replaced',
] as const;

/**
 * Says "still here", passes signaling messages both ways, and tells how the room stands. Call it with either
 * transport, one call at a time. It is safe to repeat. The doctor's twin is `exchangeAsDoctor`.
 */
export const exchangeSignals = defineCall({
  name: 'ExchangeVideoSignals',
  access: 'client',
  largestBody: 256 * 1024,
  input: v.object({
    consultationId: id,
    connectionId: id,
    /** From the last reply that arrived. */
    cursor: optionalText(100),
    /** Send each until a call that carried it is answered. A `number` that was seen before is dropped. */
    send: v.optional(
      v.pipe(
        v.array(
          v.object({
            /** Counts up from 1 for the whole of this connection, across peers. */
            number: wholeNumber(1, 2000),
            /** The peer's `connectionId`. No later connection of theirs gets it. */
            to: id,
            body: v.pipe(v.string(), v.maxLength(32_000)),
          }),
        ),
        v.maxLength(50),
      ),
      [],
    ),
    /** Lets the other side know at once. Joining again is allowed. */
    leaving: v.optional(v.boolean(), false),
  }),
  output: v.object({
    room: v.picklist(roomStates),
    /** The doctor as things stand, present or not. */
    doctorName: v.string(),
    /** The other side, while they are here. A new `connectionId` means that they have joined afresh. */
    peer: v.nullable(v.object({ connectionId: v.string(), name: v.string() })),
    /** The bodies that this `peer` has sent since `cursor`, in order. */
    messages: v.array(v.string()),
    cursor: v.string(),
  }),
});

export type Signals = InputOf<typeof exchangeSignals>;
export type Exchange = OutputOf<typeof exchangeSignals>;
