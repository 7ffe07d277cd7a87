import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { wholeText } from './whole-body';

const environment = {
  TWILIO_ACCOUNT_SID: `AC${'a'.repeat(32)}`,
  TWILIO_API_KEY: `SK${'b'.repeat(32)}`,
  TWILIO_API_SECRET: 'a key secret that is only used in tests',
};

const createFields = [
  'UniqueName',
  'Type',
  'MaxParticipants',
  'EmptyRoomTimeout',
  'UnusedRoomTimeout',
  'RecordParticipantsOnConnect',
];

/** A token's header and claims. Throws unless the API key's secret signed it. */
export function readTwilioToken(token: string) {
  const [header, claims, signature] = token.split('.');
  const expected = createHmac('sha256', environment.TWILIO_API_SECRET).update(`${header}.${claims}`);
  if (signature !== expected.digest('base64url')) throw new Error('20107: the signature is wrong.');
  return [header, claims].map((part) => JSON.parse(Buffer.from(part, 'base64url').toString()));
}

/** A stand-in for Twilio's Rooms API, which refuses whatever its documentation does not allow. */
export async function startTwilioRooms() {
  const rooms = [];
  const trouble = { isDown: false };
  const inProgress = (name) =>
    rooms.find((room) => room.unique_name === name && room.status === 'in-progress');

  function create(form) {
    const isValid = Object.keys(form).every((key) => createFields.includes(key)) && form.Type === 'group';
    if (!isValid) return [400, { code: 20001 }];
    if (inProgress(form.UniqueName)) return [400, { code: 53113 }];
    const sid = `RM${randomBytes(16).toString('hex')}`;
    rooms.push({
      sid,
      unique_name: form.UniqueName,
      status: 'in-progress',
      max_participants: Number(form.MaxParticipants),
    });
    return [201, rooms.at(-1)];
  }

  function answer({ method, url, headers }, form) {
    if (trouble.isDown) return [503, { code: 20503 }];
    const login = `Basic ${btoa(`${environment.TWILIO_API_KEY}:${environment.TWILIO_API_SECRET}`)}`;
    if (headers.authorization !== login) return [401, { code: 20003 }];
    if (method === 'POST' && !headers['content-type']?.startsWith('application/x-www-form-urlencoded'))
      return [415, { code: 20415 }];
    if (method === 'POST' && url === '/v1/Rooms') return create(form);

    const name = /^\/v1\/Rooms\/([\w-]+)$/.exec(url)?.[1];
    const room = rooms.find(({ sid }) => sid === name) ?? (method === 'GET' && inProgress(name));
    if (!room) return [404, { code: 20404 }];
    if (method === 'GET') return [200, room];
    return form.Status === 'completed'
      ? [202, Object.assign(room, { status: 'completed' })]
      : [400, { code: 20001 }];
  }

  const server = createServer(async (request, response) => {
    const [status, body] = answer(request, Object.fromEntries(new URLSearchParams(await wholeText(request))));
    response
      .writeHead(status, { 'Content-Type': 'application/json', Connection: 'close' })
      .end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  /** `options` are for `startServer`. */
  return {
    rooms,
    trouble,
    options: { environment, twilioEndpoint: `http://127.0.0.1:${server.address().port}` },
  };
}
