import { byKind, type Kind, kinds, noTracks, type Tracks } from './tracks';
import type { Link, Transport, TransportListener } from './transport';

type Message =
  | { type: 'offer' | 'answer'; round: number; sdp: string | undefined }
  | { type: 'candidate'; candidate: RTCIceCandidateInit }
  // A track that is no longer sent looks, from the far end, like one that has frozen.
  | { type: 'sending'; sending: Record<Kind, boolean> };

/** A link that drops often comes back by itself within this time. */
const FIRST_RESTART = 2000;
const NEXT_RESTART = 12_000;

interface Options {
  iceServers: RTCIceServer[];
  /** True for one side only, so that two offers never cross. */
  makesOffers: boolean;
}

/** A link to one connection of the other side. */
function openPeer({ iceServers, makesOffers }: Options, listener: TransportListener, outgoing: () => Tracks) {
  const connection = new RTCPeerConnection({ iceServers, bundlePolicy: 'max-bundle' });
  let receiving = byKind(() => false);
  let hasConnected = false;
  let round = 0;
  let restartTimer: ReturnType<typeof setTimeout> | undefined;
  let steps = Promise.resolve();

  const isOpen = () => connection.signalingState !== 'closed';
  const say = (message: Message) => isOpen() && listener.say(JSON.stringify(message));
  const channelOf = (kind: Kind) =>
    connection.getTransceivers().find(({ receiver }) => receiver.track.kind === kind);

  /** A step can fail, as with a candidate from an earlier round. If that matters, the next restart mends it. */
  function inTurn(step: () => Promise<void>) {
    steps = steps.then(step).catch(() => {});
  }

  function report() {
    if (!isOpen()) return;
    const down: Link = hasConnected ? 'interrupted' : 'connecting';
    listener.report(
      connection.connectionState === 'connected' ? 'connected' : down,
      byKind((kind) => (receiving[kind] && channelOf(kind)?.receiver.track) || null),
    );
  }

  /** Both kinds always have a channel, so a track can change or stop with no new offer. */
  function sendTracks() {
    const tracks = outgoing();
    for (const kind of kinds) {
      channelOf(kind)
        ?.sender.replaceTrack(tracks[kind])
        .catch(() => {});
    }
    say({ type: 'sending', sending: byKind((kind) => !!tracks[kind]) });
  }

  function offer() {
    restartTimer = setTimeout(offer, NEXT_RESTART);
    inTurn(async () => {
      await connection.setLocalDescription(await connection.createOffer({ iceRestart: round > 0 }));
      say({ type: 'offer', round: ++round, sdp: connection.localDescription?.sdp });
    });
  }

  async function take(message: Message) {
    if (message.type === 'candidate') await connection.addIceCandidate(message.candidate);
    else if (message.type === 'sending') receiving = message.sending;
    else if (message.type === 'offer') {
      await connection.setRemoteDescription(message);
      for (const channel of connection.getTransceivers()) channel.direction = 'sendrecv';
      sendTracks();
      await connection.setLocalDescription();
      say({ type: 'answer', round: message.round, sdp: connection.localDescription?.sdp });
    } else if (message.round === round) {
      await connection.setRemoteDescription(message);
      sendTracks();
    }
    report();
  }

  connection.onicecandidate = ({ candidate }) => candidate && say({ type: 'candidate', candidate });
  connection.onconnectionstatechange = () => {
    if (connection.connectionState === 'connected') {
      hasConnected = true;
      clearTimeout(restartTimer);
      restartTimer = undefined;
    } else if (makesOffers) restartTimer ??= setTimeout(offer, FIRST_RESTART);
    report();
  };

  if (makesOffers) {
    for (const kind of kinds) connection.addTransceiver(kind);
    offer();
  }

  return {
    sendTracks,
    hear: (body: string) => inTurn(() => take(JSON.parse(body))),
    close() {
      clearTimeout(restartTimer);
      connection.close();
    },
  };
}

/** Browser to browser, with our server passing the messages that set it up. */
export function openWebRtc(options: Options, listener: TransportListener): Transport {
  let peer: ReturnType<typeof openPeer> | undefined;
  let outgoing = noTracks;

  return {
    meet() {
      peer?.close();
      listener.report('connecting', noTracks);
      peer = openPeer(options, listener, () => outgoing);
    },
    hear: (body) => peer?.hear(body),
    send(tracks) {
      outgoing = tracks;
      peer?.sendTracks();
    },
    close: () => peer?.close(),
  };
}
