import * as v from 'valibot';
import { PASS_SECONDS, type VideoTransport } from './transport';

interface TwilioKeys {
  accountSid: string;
  apiKey: string;
  apiSecret: string;
}

const ROOM_EXISTS = 53113;
const TIMEOUT = 10_000;

const reply = v.object({ sid: v.optional(v.string()), code: v.optional(v.number()) });

export function createTwilio(
  { accountSid, apiKey, apiSecret }: TwilioKeys,
  now: () => number,
  endpoint = 'https://video.twilio.com',
): VideoTransport {
  /** With no form, it reads. `expected` says which refusal is no failure. */
  async function request(
    path: string,
    form: Record<string, string> | null,
    expected: (status: number, code?: number) => boolean,
  ) {
    const response = await fetch(`${endpoint}/v1/Rooms${path}`, {
      method: form ? 'POST' : 'GET',
      body: form && new URLSearchParams(form),
      headers: { Authorization: `Basic ${Buffer.from(`${apiKey}:${apiSecret}`).toString('base64')}` },
      signal: AbortSignal.timeout(TIMEOUT),
    });
    const { sid, code } = v.parse(v.fallback(reply, {}), await response.json().catch(() => null));
    if (response.ok || expected(response.status, code)) return sid;
    throw new Error(`Twilio answered ${response.status}${code ? `, with error ${code}` : ''}.`);
  }

  async function tokenFor(room: string, identity: string): Promise<string> {
    const { SignJWT } = await import('jose');
    const issuedAt = Math.floor(now() / 1000);
    return new SignJWT({ grants: { identity, video: { room } } })
      .setProtectedHeader({ alg: 'HS256', typ: 'JWT', cty: 'twilio-fpa;v=1' })
      .setIssuer(apiKey)
      .setSubject(accountSid)
      .setJti(`${apiKey}-${issuedAt}`)
      .setIssuedAt(issuedAt)
      .setExpirationTime(issuedAt + PASS_SECONDS)
      .sign(Buffer.from(apiSecret));
  }

  return {
    connects: true,
    origins: ['wss://global.vss.twilio.com', 'wss://sdkgw.us1.twilio.com'],

    // An empty room closes within minutes, so one is opened whenever someone joins.
    async admit(room, identity) {
      const form = {
        UniqueName: room,
        Type: 'group',
        MaxParticipants: '2',
        RecordParticipantsOnConnect: 'false',
      };
      await request('', form, (_, code) => code === ROOM_EXISTS);
      return { kind: 'twilio', room, token: await tokenFor(room, identity) };
    },

    async close(room) {
      const sid = await request(`/${room}`, null, (status) => status === 404);
      if (sid) await request(`/${sid}`, { Status: 'completed' }, () => false);
    },
  };
}
