// Runs in a browser: both ends of a call with no screens, on the real server, over either transport.

import { ApiError } from '../../src/client/api-error';
import { send } from '../../src/client/send';
import { controlRoom, exchangeAsDoctor, joinAsDoctor } from '../../src/contract/desk/consultations';
import { EXCHANGE_INTERVAL, exchangeSignals, joinVideo } from '../../src/contract/video';
import { createCall } from '../../src/features/video/call/call';
import { statusOf } from '../../src/features/video/call/call-state';
import { rooms } from './twilio-video-double';

// Polling at its real pace would make each step take a second.
const wait = window.setTimeout;
window.setTimeout = (work, delay, ...rest) => wait(work, delay === EXCHANGE_INTERVAL ? 100 : delay, ...rest);

const links = [];
const iceName = (link) => /ice-ufrag:(.*)/.exec(link.remoteDescription?.sdp)?.[1];

/** The real thing, but it can be made to fail, and then only an ICE restart brings it back. */
window.RTCPeerConnection = class extends RTCPeerConnection {
  hasFailed = false;
  constructor(configuration) {
    super(configuration);
    links.push(this);
  }
  get connectionState() {
    return this.hasFailed ? 'failed' : super.connectionState;
  }
  setFailed(hasFailed: boolean) {
    this.hasFailed = hasFailed;
    this.dispatchEvent(new Event('connectionstatechange'));
  }
  async setRemoteDescription(description) {
    const before = iceName(this);
    await super.setRemoteDescription(description);
    if (this.hasFailed && iceName(this) !== before) this.setFailed(false);
  }
};

const openLinks = () => links.filter((link) => link.signalingState !== 'closed');

function roomCalls({ api, consultationId, transport }, { side, code, signIn }, line) {
  const ask = (call, input, signal) =>
    send(call, { ...input, consultationId }, { api, code, signIn, signal });
  return {
    async join(signal) {
      const entry = await ask(side === 'doctor' ? joinAsDoctor : joinVideo, {}, signal);
      const twilio = { kind: 'twilio', token: signIn.clientId, room: consultationId };
      return transport === 'twilio' ? { ...entry, transport: twilio } : entry;
    },
    async exchange(signals, signal) {
      if (line.fault === 'down') throw new ApiError('network.unreachable');
      const reply = await ask(side === 'doctor' ? exchangeAsDoctor : exchangeSignals, signals, signal);
      if (line.fault === 'lossy' && ++line.replies % 2) throw new ApiError('network.unreachable');
      return reply;
    },
    async control(action, signal) {
      await ask(controlRoom, { action }, signal);
      if (line.fault !== 'slow') return;
      await new Promise((resolve) => signal.addEventListener('abort', resolve));
      throw new ApiError('network.unreachable');
    },
  };
}

const calls = {};
const lines = {};

window.rig = {
  async join(name, room, person, fault) {
    lines[name] = { fault, replies: 0 };
    calls[name] = createCall(person.side, roomCalls(room, person, lines[name]));
    await calls[name].devices.start();
    await calls[name].join();
  },
  rejoin: (name) => calls[name].join(),
  leave: (name) => calls[name].leave(),
  control: (name, action) => calls[name].control(action),
  turn: (name, kind, isOn) => calls[name].devices.turn(kind, isOn),

  /** Between a browser and our server: `down`, `lossy`, `slow` to answer a control, or none. */
  setFault(name, fault) {
    lines[name].fault = fault;
  },

  /** Such as "live audio video": how it stands, and what it receives. */
  standing(name) {
    const state = calls[name].store.getState();
    const received = Object.keys(state.received).filter((kind) => state.received[kind]);
    return state.ending ?? [statusOf(state), ...received].join(' ');
  },

  /** How many tracks are being sent, by anyone. */
  countOnAir: () =>
    openLinks().flatMap((link) => link.getSenders().filter(({ track }) => track)).length +
    [...rooms].flatMap((room) => [...room.published]).length,

  countConnections: () => openLinks().length + rooms.size,

  /** Resolves once a picture has arrived from the other side. */
  async watch(name) {
    const player = Object.assign(document.createElement('video'), { muted: true });
    player.srcObject = new MediaStream([calls[name].store.getState().received.video]);
    await player.play();
    return player.videoWidth;
  },

  /** Breaks the link between the two for a moment, and tells how they stand meanwhile. */
  interrupt(...names) {
    const [room] = rooms;
    for (const link of openLinks()) link.setFailed(true);
    room?.setNetwork(false);
    wait(() => room?.setNetwork(true), 100);
    return names.map((name) => window.rig.standing(name).split(' ')[0]);
  },

  dropFromTwilio: (identity, error) =>
    [...rooms].find((room) => room.identity === identity).disconnect(error),
};
