import { expect, test } from 'vitest';
import { listBookings } from '../../../src/contract/bookings';
import { getDay } from '../../../src/contract/desk/schedule';
import * as desk from '../../../src/contract/desk/sign-in';
import { signInWithPassword } from '../../../src/contract/sign-in';
import { DAY, MINUTE } from '../../../src/domain/time';
import { inviteStaff } from '../../../src/server/clinic/staff/members';
import { callerOf } from '../../support/server-caller';
import { expectFault, expectRefusal, openClinic, tally } from '../../support/server-clinic';
import {
  authenticatorCode,
  demoStaff,
  newStaff,
  STAFF_PASSWORD as password,
} from '../../support/server-desk';

const email = 'kim@example.com';
const kim = { email, name: 'Kim Lee', roles: ['receptionist'], businesses: ['clinic'], providerId: null };

test('an invitation sets a password and an authenticator, once', async () => {
  const server = await openClinic();
  const [page, invitation] = (await inviteStaff(server.context, kim)).split('#');
  expect(page).toBe(`${server.url}/desk/invitation`);
  const { name, authenticator } = await server.call(desk.openInvitation, { invitation });
  expect(name).toBe('Kim Lee');
  expect(new URL(authenticator.link).searchParams.get('secret')).toBe(authenticator.key);
  expect(atob(authenticator.qrCode.split(',')[1])).toMatch(/^<svg/);

  const code = authenticatorCode(authenticator.key, server.clock.now());
  const accept = (changes) => server.call(desk.acceptInvitation, { invitation, password, code, ...changes });
  await expectFault(accept({ password: 'too short' }), 'password', 'field.staffPassword');
  await expectRefusal(accept({ code: '12345' }), 'desk.wrongCode');
  await expectRefusal(server.call(desk.signInToDesk, { email, password, code }), 'signIn.wrongPassword');

  const { session, recoveryCodes } = await accept();
  expect(session).toMatchObject({
    staff: { email, roles: ['receptionist'], permissions: expect.arrayContaining(['bookings.change']) },
    businesses: [{ code: 'clinic', name: 'Example Clinic', timeZone: 'America/New_York', logo: null }],
    secondsLeft: 900,
  });
  expect(new Set(recoveryCodes).size).toBe(8);
  await expectRefusal(accept(), 'desk.invitationExpired');
});

test('an invitation lapses after a week', async () => {
  const server = await openClinic();
  const invitation = (await inviteStaff(server.context, kim)).split('#')[1];
  server.clock.advance(7 * DAY);
  await expectRefusal(server.call(desk.openInvitation, { invitation }), 'desk.invitationExpired');
});

test('signing in takes the password and a code that has not been used', async () => {
  const server = await openClinic();
  const { key, recoveryCodes } = await newStaff(server, 'admin', { email });
  const signIn = (changes) => server.call(desk.signInToDesk, { email, password, ...changes });
  await expectRefusal(signIn(), 'desk.codeRequired');
  await expectRefusal(signIn({ code: authenticatorCode(key, server.clock.now()) }), 'desk.wrongCode');

  server.clock.advance(5 * MINUTE);
  const code = authenticatorCode(key, server.clock.now());
  await expectRefusal(signIn({ code, password: 'not the password' }), 'signIn.wrongPassword');
  await expectRefusal(
    signIn({ code: authenticatorCode(key, server.clock.now() - 2 * MINUTE) }),
    'desk.wrongCode',
  );
  expect(await tally([signIn({ code }), signIn({ code })])).toEqual({ ok: 1, 'desk.wrongCode': 1 });

  expect((await signIn({ code: recoveryCodes[0].toLowerCase() })).session.staff.email).toBe(email);
  await expectRefusal(signIn({ code: recoveryCodes[0] }), 'desk.wrongCode');
});

test('new recovery codes take the password and a code, and end the old ones', async () => {
  const server = await openClinic();
  const member = await newStaff(server, 'receptionist', { email });
  const signIn = (code) => server.call(desk.signInToDesk, { email, password, code });
  server.clock.advance(MINUTE);
  const code = authenticatorCode(member.key, server.clock.now());
  const renew = (changes) => member.call(desk.renewRecoveryCodes, { password, code, ...changes });
  await expectRefusal(renew({ password: 'not the password' }), 'signIn.wrongPassword');
  await expectRefusal(renew({ code: 'wrong' }), 'desk.wrongCode');
  await signIn(member.recoveryCodes[0]);

  const { recoveryCodes } = await renew();
  await expectRefusal(signIn(member.recoveryCodes[1]), 'desk.wrongCode');
  await signIn(recoveryCodes[0]);
  const guesses = Array.from({ length: 10 }, () => renew({ code: 'wrong' }));
  expect(await tally(guesses)).toEqual({ 'desk.wrongCode': 10 });
  await expectRefusal(renew({ code: recoveryCodes[1] }), 'request.tooMany');
});

test('ten failures shut one account for a quarter of an hour', async () => {
  const server = await openClinic();
  const { recoveryCodes } = await newStaff(server, 'admin', { email });
  const signIn = (code) => server.call(desk.signInToDesk, { email, password, code });
  expect(await tally(Array.from({ length: 10 }, () => signIn('wrong')))).toEqual({ 'desk.wrongCode': 10 });
  await expectRefusal(signIn(recoveryCodes[0]), 'request.tooMany');
  expect((await demoStaff(server)).roles).toEqual(['admin']);
  server.clock.advance(15 * MINUTE);
  expect((await signIn(recoveryCodes[0])).session.staff.email).toBe(email);
});

test('polling is not activity, and no sign-in outlasts twelve hours', async () => {
  const server = await openClinic();
  const [idle, busy] = [await demoStaff(server), await demoStaff(server)];
  server.clock.advance(14 * MINUTE);
  await idle.call(getDay, {});
  expect((await idle.call(desk.getDeskSession, {})).secondsLeft).toBe(60);
  expect((await busy.call(desk.staySignedIn, {})).secondsLeft).toBe(900);
  server.clock.advance(MINUTE);
  await expectRefusal(idle.call(desk.staySignedIn, {}), 'signIn.required');

  for (let minutes = 15; minutes < 720; minutes += 14) {
    await busy.call(desk.staySignedIn, {});
    server.clock.advance(14 * MINUTE);
  }
  await expectRefusal(busy.call(getDay, {}), 'signIn.required');
});

test('signing out ends one sign-in, and a new invitation ends all', async () => {
  const server = await openClinic();
  const [first, second] = [await demoStaff(server), await demoStaff(server)];
  await first.call(desk.signOutOfDesk, {});
  await expectRefusal(first.call(getDay, {}), 'signIn.required');
  await second.call(getDay, {});
  await inviteStaff(server.context, { ...kim, email: second.email });
  await expectRefusal(second.call(getDay, {}), 'signIn.required');
  await expectRefusal(demoStaff(server), 'signIn.wrongPassword');
});

test("someone who is both staff and client has two sign-ins, and neither does the other's work", async () => {
  const server = await openClinic();
  const staff = await newStaff(server, 'admin', { email });
  await expectRefusal(server.call(signInWithPassword, { email, password }), 'signIn.wrongPassword');
  const client = await server.newClient(email);
  await expectRefusal(client.call(getDay, {}), 'signIn.required');
  const asClient = callerOf(server.url, 'clinic', { token: staff.token, clientId: client.id });
  await expectRefusal(asClient(listBookings, {}), 'signIn.required');
});

test('the desk page loads only its own script, and cannot be framed', async () => {
  const server = await openClinic();
  for (const path of ['/desk', '/desk/invitation', '/desk/bookings/abc?business=clinic']) {
    const reply = await fetch(server.url + path);
    const page = await reply.text();
    expect(page).toContain('<div id="desk"></div>');
    expect(page.match(/<script.*>/g)).toEqual(['<script type="module" src="/embed/desk.js"></script>']);
    expect(reply.headers.get('Content-Security-Policy')).toMatch(
      /script-src 'self';.*frame-ancestors 'none'/,
    );
  }
});
