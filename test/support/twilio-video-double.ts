// Stands in for the twilio-video package in a browser, for participants who are all on one page.
// A token is taken as the identity.

class Emitter {
  listeners = [];
  addListener(name, listener) {
    this.listeners.push({ name, listener });
  }
  on(name, listener) {
    this.addListener(name, listener);
  }
  emit(name, ...values) {
    for (const each of this.listeners) if (each.name === name) each.listener(...values);
  }
}

const later = () => new Promise((resolve) => setTimeout(resolve, 10));

export const rooms = new Set<Room>();

class Room extends Emitter {
  state = 'connected';
  participants = new Map();
  /** This side, as the others see it. */
  seen = { state: 'connected', audioTracks: new Map(), videoTracks: new Map() };
  published = new Set<MediaStreamTrack>();

  constructor(
    readonly name: string,
    readonly identity: string,
  ) {
    super();
  }

  get others() {
    return [...rooms].filter((room) => room !== this && room.name === this.name);
  }

  tell(event: string, ...values) {
    for (const room of this.others) room.emit(event, ...values, this.seen);
  }

  localParticipant = {
    publishTrack: async (track) => {
      this.published.add(track);
      await later();
      if (!this.published.has(track)) throw new Error('The track was unpublished');
      const publication = { isTrackEnabled: true, track: { kind: track.kind, mediaStreamTrack: track } };
      this.seen[`${track.kind}Tracks`].set(track.id, publication);
      this.tell('trackSubscribed', publication.track, publication);
    },
    unpublishTrack: (track) => {
      const publications = this.seen[`${track.kind}Tracks`];
      const publication = publications.get(track.id);
      this.published.delete(track);
      if (publications.delete(track.id)) this.tell('trackUnsubscribed', publication.track, publication);
    },
  };

  setNetwork(isUp: boolean) {
    this.state = this.seen.state = isUp ? 'connected' : 'reconnecting';
    if (isUp) this.emit('reconnected');
    else this.emit('reconnecting', { code: 53001 });
    this.tell(isUp ? 'participantReconnected' : 'participantReconnecting');
  }

  disconnect(error = null) {
    if (!rooms.delete(this)) return;
    this.state = this.seen.state = 'disconnected';
    this.published.clear();
    for (const room of this.others) room.participants.delete(this.identity);
    this.tell('participantDisconnected');
    this.emit('disconnected', this, error);
  }
}

export async function connect(token: string, { name, tracks }) {
  if (!tracks) throw new Error('With no tracks, the SDK would open devices of its own.');
  await later();
  const room = new Room(name, token);
  room.others.find(({ identity }) => identity === token)?.disconnect({ code: 53205 });
  // No event announces those who are already there.
  for (const other of room.others) {
    room.participants.set(other.identity, other.seen);
    other.participants.set(token, room.seen);
  }
  rooms.add(room);
  room.tell('participantConnected');
  return room;
}
