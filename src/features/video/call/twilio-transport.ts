import { connect, type RemoteParticipant, type Room } from 'twilio-video';
import { byKind, type Kind, kinds, noTracks } from './tracks';
import type { Link, Transport, TransportListener } from './transport';

/** The room was completed, or the same person joined again. Our server is about to say which. */
const expectedEndings = [53118, 53205];

const changes = [
  'reconnecting',
  'reconnected',
  'participantConnected',
  'participantDisconnected',
  'participantReconnecting',
  'participantReconnected',
  'trackSubscribed',
  'trackUnsubscribed',
  'trackEnabled',
  'trackDisabled',
];

// On iOS the SDK would reopen a device by itself, and we could not close that track.
const publishing = { priority: 'standard', workaroundWebKitBug1208516: false } as const;

function linkOf(room: Room, other: RemoteParticipant | undefined): Link {
  if (room.state === 'reconnecting' || other?.state === 'reconnecting') return 'interrupted';
  return other ? 'connected' : 'connecting';
}

function trackOf(other: RemoteParticipant | undefined, kind: Kind): MediaStreamTrack | null {
  const publications = other ? [...other[`${kind}Tracks`].values()] : [];
  return publications.findLast((each) => each.track && each.isTrackEnabled)?.track?.mediaStreamTrack ?? null;
}

/** Through a Twilio Video room. This file and the SDK are downloaded only on joining one. */
export function openTwilio(entry: { token: string; room: string }, listener: TransportListener): Transport {
  let room: Room | undefined;
  let isClosed = false;
  let outgoing = noTracks;
  const published = { ...noTracks };

  const report: TransportListener['report'] = (link, tracks) => isClosed || listener.report(link, tracks);

  function close() {
    isClosed = true;
    room?.disconnect();
  }

  function lose() {
    report('lost', noTracks);
    close();
  }

  function publish() {
    if (!room || room.state === 'disconnected') return;
    for (const kind of kinds) {
      const [before, track] = [published[kind], outgoing[kind]];
      if (before === track) continue;
      published[kind] = track;
      if (before) room.localParticipant.unpublishTrack(before);
      if (!track) continue;
      // It also rejects when the track is withdrawn, or the room ends, before it is through.
      room.localParticipant.publishTrack(track, publishing).catch((error: { code?: number }) => {
        if (error.code && published[kind] === track && room?.state !== 'disconnected') lose();
      });
    }
  }

  function enter(joined: Room) {
    room = joined;
    if (isClosed) return close();
    const look = () => {
      if (joined.state === 'disconnected') return;
      const other = [...joined.participants.values()].at(-1);
      report(
        linkOf(joined, other),
        byKind((kind) => trackOf(other, kind)),
      );
    };
    for (const change of changes) joined.addListener(change, look);
    joined.on('disconnected', (_, error) =>
      report(expectedEndings.includes(error?.code) ? 'interrupted' : 'lost', noTracks),
    );
    publish();
    look();
  }

  // With no list of tracks, the SDK would open devices of its own.
  connect(entry.token, { name: entry.room, tracks: [], insights: false }).then(enter, lose);

  return {
    send(tracks) {
      outgoing = tracks;
      publish();
    },
    close,
  };
}
