import { createHmac } from 'node:crypto';
import { PASS_SECONDS, type VideoTransport } from './transport';

interface IceSettings {
  stunUrls: string[];
  turn: ({ urls: string[] } & ({ secret: string } | { username: string; password: string })) | undefined;
}

/** Browser to browser. Our server passes the signals, and has no room of its own to open or close. */
export function createWebRtc(
  { stunUrls, turn }: IceSettings,
  isPublic: boolean,
  now: () => number,
): VideoTransport {
  function relays(room: string) {
    if (!turn) return [];
    const { urls } = turn;
    if ('password' in turn) return [{ urls, username: turn.username, credential: turn.password }];
    // The TURN REST scheme, as coturn's `use-auth-secret` checks it.
    const username = `${Math.floor(now() / 1000) + PASS_SECONDS}:${room}`;
    return [
      { urls, username, credential: createHmac('sha1', turn.secret).update(username).digest('base64') },
    ];
  }

  return {
    // Unaided, two browsers find each other only within one network.
    connects: !isPublic || stunUrls.length > 0 || turn !== undefined,
    origins: [],
    admit: async (room) => ({
      kind: 'webrtc',
      iceServers: [...(stunUrls.length > 0 ? [{ urls: stunUrls }] : []), ...relays(room)],
    }),
    close: async () => {},
  };
}
