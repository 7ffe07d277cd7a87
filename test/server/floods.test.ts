import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { cancelBooking, listBookings, rescheduleBooking } from '../../src/contract/bookings';
import { createBooking, priceOrder } from '../../src/contract/checkout';
import { cancelClientVisits, setClientStatus } from '../../src/contract/desk/client-records';
import { signInToDesk } from '../../src/contract/desk/sign-in';
import { getSupportAttachment, listSupportRequests } from '../../src/contract/desk/support';
import { invitePerson } from '../../src/contract/people';
import { sendSignInCode, signInWithCode, signInWithPassword } from '../../src/contract/sign-in';
import { addSupportRequest } from '../../src/contract/support';
import { convert } from '../../src/contract/wire';
import { DAY } from '../../src/domain/time';
import { mailboxOf } from '../../src/server/platform/mailbox';
import { atClinic, expectRefusal, june, openClinic } from '../support/server-clinic';
import { demoStaff, workUntil } from '../support/server-desk';
import { headersOf, postForm } from '../support/server-forms';
import { completeVisit } from '../support/server-visits';

const scheduling = { noticeMinutes: 0, maxUpcoming: 2 };

/** Makes a call as it would arrive through a proxy on this machine, and returns the reply's message. */
async function from(address, server, call, input, client?) {
  const reply = await fetch(`${server.url}/api/v1/${call.name}`, {
    method: 'POST',
    body: JSON.stringify(convert('toWire', call.input, input)),
    headers: {
      'X-White-Label': 'clinic',
      ...(client && headersOf(client)),
      'X-Forwarded-For': address,
      'Idempotency-Key': crypto.randomUUID(),
    },
  });
  return (await reply.json()).message;
}

test('tags and the dots that Gmail ignores make no new mailbox', () => {
  expect(['Pat+1@example.com', 'p.at+a+b@googlemail.com', 'p.at@example.com'].map(mailboxOf)).toEqual([
    'pat@example.com',
    'pat@gmail.com',
    'p.at@example.com',
  ]);
});

test('the accounts of one mailbox share its visits, its promo use and its bar', async () => {
  const server = await openClinic({
    scheduling,
    promoCodes: [{ code: 'ONCE', percent: 10, limitPerClient: 1 }],
  });
  const [first, second] = [
    await server.newClient('pat+1@example.com'),
    await server.newClient('pat+2@example.com'),
  ];
  const order = (day) => ({ visit: atClinic(), start: june(day) });
  await first.book({ ...order(5), codes: ['ONCE'] });
  expect((await second.call(priceOrder, { ...order(6), codes: ['ONCE'] })).codes[0].problem).toBe(
    'code.alreadyUsed',
  );
  await first.book(order(6));
  await expectRefusal(second.book(order(7)), 'account.tooManyVisits');

  const admin = await demoStaff(server);
  await admin.call(setClientStatus, { clientId: first.id, status: 'inactive' });
  expect(await admin.call(cancelClientVisits, { clientId: first.id })).toEqual({ cancelled: 2 });
  expect((await first.call(listBookings, { status: 'cancelled' })).total).toBe(2);
  await expectRefusal(second.book(order(7)), 'account.inactive');
});

test('newcomers at one address share a limit, which holds back neither another address nor a regular', async () => {
  const server = await openClinic({ scheduling });
  let day = 2;
  const book = async (address, client) =>
    from(
      address,
      server,
      createBooking,
      await client.prepare({ visit: atClinic(), start: june(day++) }),
      client,
    );
  for (let count = 0; count < 6; count++)
    expect(await book('203.0.113.1', await server.newClient())).toBe('ok');
  expect(await book('203.0.113.1', await server.newClient())).toBe('account.tooManyVisits');
  expect(await book('203.0.113.2', await server.newClient())).toBe('ok');

  const regular = await server.newClient();
  await completeVisit(server.context, (await regular.book({ visit: atClinic(), start: june(1) })).id);
  expect(await book('203.0.113.1', regular)).toBe('ok');
});

test('moving a visit again and again sends its guest only so many mails, and cancelling still tells them', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  const guest = await client.call(invitePerson, {
    firstName: 'Lee',
    lastName: 'Guest',
    email: 'lee@example.com',
  });
  const { id: bookingId } = await client.book({
    visit: atClinic(),
    start: june(5),
    attendees: [{ serviceId: 'drip', personId: guest.id }],
  });
  const move = (day) => client.call(rescheduleBooking, { bookingId, start: june(day) });
  for (let day = 6; day < 14; day++) await move(day);
  await expectRefusal(move(14), 'request.tooMany');
  await client.call(cancelBooking, { bookingId, expectedFee: 0 });
  expect(await server.outbox('lee@example.com')).toHaveLength(11);
});

test.each([
  [signInWithPassword, 'client@example.com'],
  [signInToDesk, 'admin@example.com'],
])('wrong passwords from one address lock out only that address', async (call, email) => {
  const server = await openClinic();
  const signIn = (address, password) => from(address, server, call, { email, password });
  for (let tries = 0; tries < 10; tries++) await signIn('203.0.113.1', 'a guess');
  expect(await signIn('203.0.113.1', 'wellness-demo')).toBe('request.tooMany');
  expect(await signIn('203.0.113.2', 'wellness-demo')).toBe('ok');
});

test("a stranger can neither use up a client's codes nor spoil one", async () => {
  const server = await openClinic();
  const email = 'client@example.com';
  for (let tries = 0; tries < 20; tries++) await from('203.0.113.1', server, sendSignInCode, { email });
  expect(await from('203.0.113.2', server, sendSignInCode, { email })).toBe('ok');
  const code = await server.signInCode(email);
  const wrong = code === '000000' ? '000001' : '000000';
  for (let tries = 0; tries < 30; tries++)
    await from('203.0.113.1', server, signInWithCode, { email, code: wrong });
  expect(await from('203.0.113.2', server, signInWithCode, { email, code })).toBe('ok');
});

test('a visitor can attach only so much in a day, and it is kept for 90 days', async () => {
  const server = await openClinic();
  const admin = await demoStaff(server);
  const attachment = new File(['%PDF-1.7\n', new Uint8Array(4_900_000)], 'scan.pdf');
  const ask = (number) =>
    postForm(server, null, addSupportRequest, {
      name: 'Vi',
      email: `vi${number}@example.com`,
      topic: 'other',
      detail: 'Help',
      attachment,
    });
  for (let number = 0; number < 4; number++) await ask(number);
  await expectRefusal(ask(4), 'request.tooMany');

  await workUntil(server, server.clock.now() + 90 * DAY);
  const [request] = (await admin.call(listSupportRequests, { closed: false, page: 1 })).requests;
  expect(request).toMatchObject({ detail: 'Help', fileName: null });
  await expectRefusal(admin.call(getSupportAttachment, request), 'request.notFound');
});

test('a server that can read but not write is not healthy', async () => {
  const server = await openClinic();
  const health = async () => (await fetch(`${server.url}/healthz`)).status;
  expect(await health()).toBe(200);
  await sql`alter table rate_limits rename to out_of_reach`.execute(server.db);
  server.clock.advance(5000);
  expect(await health()).toBe(503);
  await sql`alter table out_of_reach rename to rate_limits`.execute(server.db);
  expect(await health()).toBe(200);
});
