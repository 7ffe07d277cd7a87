import { readdirSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { joinMembership } from '../../../src/contract/benefits';
import { getBooking } from '../../../src/contract/bookings';
import {
  emptyDatabase,
  enterEmptyFolder,
  exported,
  installClinic,
  refusal,
  succeed,
  wellness,
  writeClinic,
} from '../../support/command-line';
import {
  address,
  atClinic,
  atHome,
  drip,
  facility,
  june,
  nurse,
  openClinic,
  passTo,
} from '../../support/server-clinic';
import { completeVisit, refundBooking } from '../../support/server-visits';

beforeEach(() => void vi.setSystemTime(june(1, '08:00')));
afterEach(() => void vi.useRealTimers());

const cards = { payments: { gateway: { kind: 'sandbox' } } };

/** A running server with a client, and a way to apply a changed file beside it. */
async function besideServer(business = {}) {
  enterEmptyFolder();
  const environment = await emptyDatabase();
  const server = await openClinic({ ...cards, ...business }, { environment });
  const client = await server.newClient();
  function apply(changes, flags = []) {
    writeClinic({ ...cards, ...business, ...changes });
    return wellness(['apply', 'clinic.yaml', ...flags], environment);
  }
  const revisions = async () => (await server.db.selectFrom('catalogs').select('revision').execute()).length;
  return { server, client, apply, revisions };
}

test('a dry run lists the changes and makes none; a second apply has none to make', async () => {
  const environment = await installClinic();
  const services = [
    { ...drip, price: 219 },
    { key: 'shot', category: 'iv', name: 'Shot', duration: 10, price: 35 },
  ];
  writeClinic({ services, holidays: ['2027-07-04'] });
  const changes = `~ businesses.clinic.services.drip.price: 199 → 219
- businesses.clinic.services.fluids
- businesses.clinic.services.boost
+ businesses.clinic.services.shot
+ businesses.clinic.holidays: ["2027-07-04"]
`;
  expect(await succeed('apply clinic.yaml --dry-run', environment)).toBe(
    `${changes}Dry run: 5 changes, not applied.\n`,
  );
  expect(await exported('services', environment)).toHaveLength(3);

  expect(await succeed('apply clinic.yaml', environment)).toBe(`${changes}Applied 5 changes.\n`);
  expect(await exported('services', environment)).toMatchObject([{ Price: '219.00' }, { Key: 'shot' }]);
  expect(await succeed('apply clinic.yaml', environment)).toBe('clinic.yaml is in force already.\n');

  writeClinic({ services: services.toReversed(), holidays: ['2027-07-04'] });
  expect(await succeed('apply clinic.yaml', environment)).toContain(
    '~ businesses.clinic.services: in a new order',
  );
});

test('neither a first dry run nor a first mistake makes a data folder', async () => {
  enterEmptyFolder();
  writeClinic();
  expect(await succeed('apply clinic.yaml --dry-run')).toContain('+ businesses.clinic.providers.ana');
  writeClinic({ timeZone: 'Eastern' });
  expect(await refusal('apply clinic.yaml')).toMatch(/^clinic.yaml:8: .*timeZone: Write an IANA time zone/);
  expect(readdirSync('.')).toEqual(['clinic.yaml']);
});

test('a gateway that the server could not use is refused', async () => {
  const environment = await installClinic();
  writeClinic(cards);
  expect(await refusal('apply clinic.yaml', environment)).toContain('exists only in the demo');
  const keys = {
    apiLoginIdEnv: 'CLINIC_LOGIN',
    transactionKeyEnv: 'CLINIC_KEY',
    clientKeyEnv: 'CLINIC_CLIENT',
  };
  writeClinic({ payments: { gateway: { kind: 'authorize-net', environment: 'sandbox', ...keys } } });
  expect(await refusal('apply clinic.yaml', environment)).toContain('CLINIC_LOGIN, which is not set');
});

test('a booking keeps its service, price and policy when the file drops or changes them', async () => {
  const { client, apply } = await besideServer();
  const booking = await client.book({ visit: atClinic({ drip: 1, boost: 1 }), start: june(3) });
  const changes = {
    services: [{ ...drip, price: 999, duration: 90 }],
    cancellation: { freeHours: 72, feePercent: 100 },
  };
  expect(await apply(changes)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('The file drops the service "boost". They stand'),
  });
  expect(await client.call(getBooking, { id: booking.id })).toEqual(booking);
});

const onlyAt = (place) => [nurse('ana', { hours: { [place]: { 'mon-sun': '09:00-17:00' } } })];

test.each([
  ['business', atClinic(), { code: 'renamed' }, 'write status: inactive'],
  ['provider', atClinic(), { providers: [nurse('anna')] }, 'drops the provider "ana"'],
  [
    'facility',
    atClinic(),
    { facilities: [{ ...facility, key: 'new' }], providers: onlyAt('new') },
    'facility "main"',
  ],
  ['call-outs', atHome('10001'), { callOuts: undefined, providers: onlyAt('main') }, 'drops callOuts'],
  ['gateway', atClinic(), { payments: {} }, 'holds their cards'],
])('a file that drops the %s of an open booking is refused whole', async (_, visit, changes, reason) => {
  const { client, apply, revisions } = await besideServer();
  const { reference } = await client.book({
    visit,
    address,
    start: june(3),
    payment: await client.addCard(),
  });
  for (const flags of [['--dry-run'], []]) {
    const { code, stderr } = await apply(changes, flags);
    expect(code).toBe(1);
    expect(stderr).toContain(`1 open booking: ${reference}`);
    expect(stderr).toContain(reason);
  }
  expect(await revisions()).toBe(1);
});

test('the gateway stays while a membership is billed through it', async () => {
  const plans = [{ key: 'monthly', name: 'Monthly', price: 99, credits: { count: 5, value: 20 } }];
  const { client, apply } = await besideServer({ plans });
  await client.call(joinMembership, {
    planId: 'monthly',
    cardId: (await client.addCard()).cardId,
    expectedPrice: 9900,
  });
  expect((await apply({ plans: [], payments: {} })).stderr).toContain(
    '1 membership billed through its gateway',
  );
});

test.each([
  { holidays: ['2027-06-03'] },
  { providers: [nurse('ana', { hours: {} })] },
  { providers: [nurse('ana', { licenses: [{ state: 'NY', expires: '2027-06-02' }] })] },
])('a booking that %j leaves out is kept, and named', async (changes) => {
  const { client, apply } = await besideServer();
  const { id, reference } = await client.book({ visit: atClinic(), start: june(3) });
  const { code, stderr } = await apply(changes);
  expect(code).toBe(0);
  expect(stderr).toContain(
    `keeps 1 booking that the new hours, holidays or licenses leave out: ${reference}`,
  );
  expect(await client.call(getBooking, { id })).toMatchObject({ status: 'upcoming', start: june(3) });
});

test('a business that has been dropped can still refund a past visit', async () => {
  const { server, client, apply } = await besideServer();
  const { id } = await client.book({
    visit: atClinic(),
    start: june(1, '10:00'),
    payment: await client.addCard(),
  });
  await completeVisit(server.context, id);
  expect((await apply({ code: 'successor' })).code).toBe(0);
  expect((await apply({ code: 'successor', name: 'Successor' })).code).toBe(0);
  await passTo(server, june(5));
  await refundBooking(server.context, id, 5000);
  const refund = server.db
    .selectFrom('paymentAttempts')
    .select(['state', 'amount'])
    .where('kind', '=', 'refund');
  expect(await refund.execute()).toEqual([{ state: 'approved', amount: 5000 }]);
});
