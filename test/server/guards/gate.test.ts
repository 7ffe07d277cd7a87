import { expect, test } from 'vitest';
import * as bookings from '../../../src/contract/bookings';
import { getDay } from '../../../src/contract/desk/schedule';
import { pathInputOf } from '../../../src/server/entry/http/input';
import { callerOf } from '../../support/server-caller';
import { clinicFile, expectRefusal, openClinic } from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';
import { headersOf } from '../../support/server-forms';
import { calls } from './calls';

async function answerTo(server, call, headers) {
  const url = `${server.url}/api/v1/${call.name}${pathInputOf(call) ? '/clinic' : ''}`;
  const reply = await fetch(url, { method: call.method, headers });
  expect(reply.headers.get('Access-Control-Allow-Origin')).toBe('*');
  expect(reply.headers.get('Cache-Control')).toBe('no-store');
  expect(reply.headers.has('Set-Cookie')).toBe(false);
  return (await reply.json()).message;
}

test("only public reads answer any site, and no desk call answers even the business's own", async () => {
  const server = await openClinic();
  const [client, admin] = [headersOf(await server.newClient()), headersOf(await demoStaff(server))];
  const isTurnedAway = async (call, headers, Origin) =>
    (await answerTo(server, call, { ...headers, Origin })) === 'request.originNotAllowed';
  for (const call of calls) {
    if (call.name.startsWith('Desk'))
      expect(await isTurnedAway(call, admin, 'https://www.example.com'), call.name).toBe(true);
    else
      expect(await isTurnedAway(call, client, 'https://other.example.com'), call.name).toBe(
        call.access !== 'public',
      );
  }
  const origins = ['https://www.example.com', server.url, 'http://www.example.com', 'null'];
  expect(
    await Promise.all(origins.map((origin) => isTurnedAway(bookings.listBookings, client, origin))),
  ).toEqual([false, false, true, true]);
  expect(await isTurnedAway(getDay, admin, server.url)).toBe(false);

  await server.apply(clinicFile({ allowedOrigins: ['*'] }));
  expect(await isTurnedAway(getDay, admin, 'https://www.example.com')).toBe(true);
});

test('a public read from a site that is not allowed ignores the sign-in', async () => {
  const server = await openClinic({ referrals: { discount: 20, reward: 20 } });
  const headers = headersOf(await server.newClient());
  const codeSeenFrom = async (Origin) => {
    const url = `${server.url}/api/v1/UserMembershipPlanDetailsByBusiness`;
    return (await (await fetch(url, { headers: { ...headers, Origin } })).json()).data.referral.code;
  };
  expect(await codeSeenFrom('https://www.example.com')).toMatch(/^REF-/);
  expect(await codeSeenFrom('https://other.example.com')).toBeNull();
});

test('a preflight allows the headers that the client sends', async () => {
  const server = await openClinic();
  const reply = await fetch(`${server.url}/api/v1/CreateBooking`, { method: 'OPTIONS' });
  expect(reply.status).toBe(204);
  expect(reply.headers.get('Access-Control-Allow-Headers')).toBe(
    'Authorization,Content-Type,Idempotency-Key,X-User-Detail-Id,X-White-Label',
  );
});

test("a token does not work with another client's id", async () => {
  const server = await openClinic();
  const [owner, stranger] = [await server.newClient(), await server.newClient()];
  const mixed = callerOf(server.url, 'clinic', { token: stranger.token, clientId: owner.id });
  await expectRefusal(mixed(bookings.listBookings, {}), 'signIn.required');
});

test('a header that is missing or odd is named, and an unknown call or the wrong method is not found', async () => {
  const server = await openClinic();
  const send = async (name, options) => (await fetch(`${server.url}/api/v1/${name}`, options)).json();
  const good = headersOf(await server.newClient());
  const refusalOf = (headers) => send('CreateBooking', { method: 'POST', headers });
  expect((await refusalOf({})).data.fields).toEqual([{ field: 'X-White-Label', message: 'field.required' }]);
  expect((await refusalOf(good)).data.fields[0].field).toBe('Idempotency-Key');
  expect((await refusalOf({ ...good, 'X-White-Label': 'nobody' })).message).toBe('widget.notFound');
  for (const Authorization of ['Bearer', 'Bearer %.%', 'Bearer a.b.c', 'Basic é']) {
    expect((await refusalOf({ ...good, Authorization })).message).toBe('signIn.required');
  }
  expect((await send('Nothing')).message).toBe('request.notFound');
  expect((await send('SignIn')).message).toBe('request.notFound');
});
