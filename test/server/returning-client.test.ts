import { expect, onTestFinished, test, vi } from 'vitest';
import { cancelBooking, getUsualVisit, listBookings } from '../../src/contract/bookings';
import { getNoteDraft, saveNoteDraft } from '../../src/contract/checkout';
import { staySignedIn } from '../../src/contract/sign-in';
import { signOut } from '../../src/contract/sign-out';
import { DAY, HOUR } from '../../src/domain/time';
import { atClinic, expectFault, expectRefusal, june, openClinic } from '../support/server-clinic';
import { completeVisit } from '../support/server-visits';
import { request } from './guards/request';

const note = 'I faint easily';
const noteOf = async (client) => (await client.call(getNoteDraft, {})).note;

async function withClient() {
  const server = await openClinic();
  return { server, client: await server.newClient() };
}

test('a note in the making is sealed, is its writer’s alone, and lasts a day', async () => {
  const { server, client } = await withClient();
  const other = await server.newClient();
  for (const typed of ['I faint', note]) await client.call(saveNoteDraft, { note: typed });
  await expectFault(client.call(saveNoteDraft, { note: 'x'.repeat(1001) }), 'note', 'field.tooLong');
  const stored = () => server.db.selectFrom('noteDrafts').select('note').execute();
  expect(Buffer.from((await stored())[0].note, 'base64').toString()).not.toContain('faint');
  expect(await noteOf(other)).toBe('');

  server.clock.advance(DAY - 1);
  expect(await noteOf(client)).toBe(note);
  server.clock.advance(1);
  expect(await noteOf(client)).toBe('');
  await other.call(saveNoteDraft, { note: '' });
  expect(await stored()).toEqual([]);
});

test('the note outlasts a refused booking, and goes with one that is made or when it is emptied', async () => {
  const { client } = await withClient();
  await client.call(saveNoteDraft, { note });
  await expectRefusal(client.book({ visit: atClinic(), start: june(10, '03:00'), note }), 'time.taken');
  expect(await noteOf(client)).toBe(note);
  expect((await client.book({ visit: atClinic(), start: june(10), note })).note).toBe(note);
  expect(await noteOf(client)).toBe('');

  for (const typed of [note, '']) await client.call(saveNoteDraft, { note: typed });
  expect(await noteOf(client)).toBe('');
});

test('a returning client is offered their next visit, and the last that they booked', async () => {
  const { server, client } = await withClient();
  const usual = () => client.call(getUsualVisit, {});
  expect(await usual()).toEqual({ next: null, again: null });

  const drip = await client.book({ visit: atClinic({ drip: 1, boost: 1 }), start: june(1) });
  server.clock.advance(1000);
  const fluids = await client.book({ visit: atClinic({ fluids: 1 }), start: june(10) });
  expect(await usual()).toMatchObject({ next: { id: drip.id }, again: { id: fluids.id } });

  await client.call(cancelBooking, { bookingId: fluids.id, expectedFee: 0 });
  await completeVisit(server.context, drip.id);
  expect(await usual()).toMatchObject({
    next: null,
    again: { id: drip.id, isAnyProvider: true, lines: [{ id: 'drip' }, { id: 'boost' }] },
  });
});

/** Sign-ins go by the machine's clock. Returns what moves it to so long after now. */
function machineClock() {
  const began = Date.now();
  vi.useFakeTimers({ toFake: ['Date'], now: began });
  onTestFinished(() => void vi.useRealTimers());
  return (later: number) => vi.setSystemTime(began + later);
}

test('staying signed in lasts 30 days, however it is used meanwhile, on that device alone', async () => {
  const { server, client } = await withClient();
  const [unused, elsewhere] = [await server.signIn(client.email), await server.signIn(client.email)];
  const passTo = machineClock();
  for (const device of [client, unused]) await device.call(staySignedIn, {});

  for (const later of [2 * HOUR, 3 * DAY, 20 * DAY, 30 * DAY - HOUR]) {
    passTo(later);
    expect((await client.call(listBookings, {})).total).toBe(0);
  }
  await expectRefusal(elsewhere.call(listBookings, {}), 'signIn.required');
  passTo(30 * DAY + 1000);
  await expectRefusal(unused.call(listBookings, {}), 'signIn.required');
  passTo(31 * DAY);
  await expectRefusal(client.call(listBookings, {}), 'signIn.required');
});

test('only our own pages may ask to stay signed in, and signing out ends it', async () => {
  const { server, client } = await withClient();
  const own = await server.signIn(client.email);
  const askFrom = async (device, Origin) =>
    (await request(server, { ...device, code: 'clinic' }, staySignedIn, {}, { Origin })).message;
  expect(await askFrom(client, 'https://www.example.com')).toBe('request.originNotAllowed');
  expect(await askFrom(own, server.url)).toBe('ok');

  machineClock()(13 * HOUR);
  await expectRefusal(client.call(listBookings, {}), 'signIn.required');
  await own.call(signOut, {});
  await expectRefusal(own.call(listBookings, {}), 'signIn.required');
});
