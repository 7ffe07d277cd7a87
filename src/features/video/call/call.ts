import { createStore } from 'zustand/vanilla';
import { ApiError, type FailureCode, failureCode } from '../../../client/api-error';
import type { Exchange, Signals, VideoEntry } from '../../../contract/video';
import { type CallState, type Ending, endingOf, isTogether, type Side, unconnected } from './call-state';
import { createDevices } from './devices';
import { startSignaling } from './signaling';
import { byKind, kinds, noTracks } from './tracks';
import type { Transport, TransportListener } from './transport';
import { openWebRtc } from './webrtc-transport';

type Control = 'pause' | 'resume' | 'end';

/** The server's room for one consultation, as one side calls it. */
export interface RoomCalls {
  join(signal: AbortSignal): Promise<VideoEntry>;
  exchange(signals: Omit<Signals, 'consultationId'>, signal?: AbortSignal): Promise<Exchange>;
  control(action: Control, signal: AbortSignal): Promise<unknown>;
}

type OpenTransport = (listener: TransportListener) => Transport;

async function loadTransport({ transport }: VideoEntry, side: Side): Promise<OpenTransport> {
  if (transport.kind === 'webrtc') {
    return (listener) => openWebRtc({ ...transport, makesOffers: side === 'doctor' }, listener);
  }
  const { openTwilio } = await import('./twilio-transport').catch(() => {
    throw new ApiError('network.unreachable');
  });
  return (listener) => openTwilio(transport, listener);
}

/** One visit to a video room, from the device check until it is over. Coming back takes a new one. */
export function createCall(side: Side, calls: RoomCalls) {
  const life = new AbortController();
  const devices = createDevices(life.signal);
  const store = createStore<CallState>(() => ({
    ...unconnected,
    hasJoined: false,
    ending: null,
    refusal: null,
    doctorName: '',
  }));
  let connection: { id: string; hurry(): void; close(): void } | undefined;

  function finish(ending: Ending, refusal: FailureCode | null = null) {
    if (life.signal.aborted) return;
    connection?.close();
    life.abort();
    store.setState({ ...unconnected, ending, refusal });
  }

  function connect(connectionId: string, openTransport: OpenTransport) {
    const polling = new AbortController();
    // Kept while they are absent: one who was only cut off comes back to the same link.
    let peerId = '';
    let sent = noTracks;

    const transport = openTransport({
      say: (body) => signaling.say(peerId, body),
      report: (link, received) => store.setState({ link, received }),
    });

    function onReply({ room, doctorName, peer, messages }: Exchange) {
      const ending = endingOf(room, side);
      if (ending) return finish(ending);
      if (peer && peer.connectionId !== peerId) {
        peerId = peer.connectionId;
        transport.meet?.();
      }
      store.setState({ room, doctorName, peer, isCutOff: false });
      for (const body of messages) transport.hear?.(body);
    }

    const signaling = startSignaling({
      exchange: (signals, signal) => calls.exchange({ ...signals, connectionId }, signal),
      signal: polling.signal,
      onReply,
      onSilence: () => store.setState({ isCutOff: true }),
      onRefusal: (code) => finish('disconnected', code),
    });

    function sendWhatIsDue() {
      const { tracks, isOn } = devices.store.getState();
      const due = byKind((kind) => (isTogether(store.getState()) && isOn[kind] ? tracks[kind] : null));
      if (kinds.every((kind) => due[kind] === sent[kind])) return;
      sent = due;
      transport.send(due);
    }
    const subscriptions = [store.subscribe(sendWhatIsDue), devices.store.subscribe(sendWhatIsDue)];

    return {
      id: connectionId,
      hurry: signaling.hurry,
      close() {
        for (const unsubscribe of subscriptions) unsubscribe();
        polling.abort();
        transport.close();
      },
    };
  }

  return {
    side,
    store,
    devices,

    /** Enters the room, in place of any earlier connection. It throws if it cannot, and can be tried again. */
    async join() {
      // The old connection would otherwise hear that it has been replaced.
      connection?.close();
      connection = undefined;
      store.setState(unconnected);
      try {
        const entry = await calls.join(life.signal);
        const openTransport = await loadTransport(entry, side);
        if (life.signal.aborted) return;
        connection = connect(entry.connectionId, openTransport);
        store.setState({ hasJoined: true });
      } catch (error) {
        if (life.signal.aborted) return;
        if (failureCode(error) === 'video.closed') return finish('closed');
        store.setState({ link: 'lost' });
        throw error;
      }
    },

    /** For the doctor. */
    async control(action: Control) {
      try {
        await calls.control(action, life.signal);
      } catch (error) {
        // The polling can hear of the end before this reply comes, and then cuts it off.
        if (!life.signal.aborted) throw error;
      }
      if (action === 'end') finish('ended');
      else connection?.hurry();
    },

    leave() {
      if (connection && !life.signal.aborted) {
        // If this is lost, the other side learns it from the silence.
        calls.exchange({ connectionId: connection.id, leaving: true }).catch(() => {});
      }
      finish('disconnected');
    },
  };
}

export type VideoCall = ReturnType<typeof createCall>;
