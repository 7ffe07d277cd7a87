import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { joinMembership } from '../../../src/contract/benefits';
import { refundSale } from '../../../src/contract/desk/sales';
import { changeMembershipCard, changeMembershipPlan } from '../../../src/contract/memberships';
import { finishSignUp } from '../../../src/contract/sign-in';
import { DAY } from '../../../src/domain/time';
import { cards, sandboxToken } from '../../support/cards';
import {
  emptyDatabase,
  enterEmptyFolder,
  exported,
  installClinic,
  refusal,
  succeed,
  writeClinic,
} from '../../support/command-line';
import { atClinic, june, openClinic, passTo } from '../../support/server-clinic';
import { demoStaff, workUntil } from '../../support/server-desk';
import { completeVisit, refundBooking } from '../../support/server-visits';

test("bookings and payments are in the clinic's time, and the net column adds up to what was kept", async () => {
  enterEmptyFolder();
  const environment = await emptyDatabase();
  const plans = [{ key: 'monthly', name: 'Monthly', price: 99, credits: { count: 5, value: 20 } }];
  const server = await openClinic({ plans }, { environment });
  const client = await server.newClient();
  await client.call(finishSignUp, { firstName: '=A1+1', lastName: 'Zoë, "Z"', phone: '+44 20 7946 0123' });
  const payment = await client.addCard();
  const { id, reference } = await client.book({
    visit: atClinic({ drip: 1, boost: 1 }),
    start: june(1),
    payment,
  });
  await completeVisit(server.context, id);
  await passTo(server, june(3));
  await refundBooking(server.context, id, 3450);
  await client.call(joinMembership, { planId: 'monthly', cardId: payment.cardId, expectedPrice: 9900 });

  expect(await exported('bookings', environment)).toMatchObject([
    {
      Reference: reference,
      Status: 'completed',
      Start: '2027-06-01 10:00',
      'Time zone': 'America/New_York',
      Client: `'=A1+1 Zoë, "Z"`,
      Phone: "'+44 20 7946 0123",
      Services: 'Drip; Boost',
      Total: '234.00',
    },
  ]);
  const payments = await exported('payments --business clinic', environment);
  expect(
    payments.map((row) => [row.Date, row.For, row.Reference, row.Kind, row.Amount, row.Net, row.Email]),
  ).toEqual([
    ['2027-06-01 08:00', 'booking', reference, 'authorize', '234.00', '0.00', client.email],
    ['2027-06-01 08:00', 'booking', reference, 'capture', '234.00', '234.00', client.email],
    ['2027-06-03 10:00', 'booking', reference, 'refund', '34.50', '-34.50', client.email],
    ['2027-06-03 10:00', 'membership', 'monthly', 'charge', '99.00', '99.00', client.email],
  ]);
  expect(await exported('clients --business clinic', environment)).toContainEqual(
    expect.objectContaining({ Email: client.email }),
  );
  expect(await refusal('export bookings --business other', environment)).toContain('Use one of: clinic.');
});

test('exported clients and services are imported again as they were', async () => {
  const [from, to] = [await installClinic(), await emptyDatabase()];
  writeFileSync(
    'given.csv',
    'First,Last,Email,Phone,DOB,ZIP\n@Noa,Łind,noa@example.com,+44 20 7946 0123,1990-03-04,02134\n',
  );
  await succeed('import clients given.csv', from);
  for (const kind of ['clients', 'services'])
    writeFileSync(`${kind}.csv`, await succeed(`export ${kind}`, from));
  expect(readFileSync('clients.csv', 'utf8')).toMatch(
    /^\ufeffId,.*\r\n\w+,'@Noa,Łind,.*,1990-03-04,,,,,'02134,en,active\r\n$/,
  );

  writeClinic({ services: undefined });
  await succeed('import services services.csv');
  await succeed('apply clinic.yaml', to);
  await succeed('import clients clients.csv', to);
  expect(await exported('services', to)).toEqual(await exported('services', from));
  const [{ Id, ...client }] = await exported('clients', from);
  expect(await exported('clients', to)).toMatchObject([client]);
});

test('a membership’s payments are listed under the plan that each was for', async () => {
  enterEmptyFolder();
  const environment = await emptyDatabase();
  const plans = [90, 150].map((price) => ({
    key: `plan-${price}`,
    name: 'Plan',
    price,
    credits: { count: 5, value: 20 },
  }));
  const server = await openClinic({ plans }, { environment });
  const client = await server.newClient();
  const { cardId } = await client.addCard();
  const { id } = await client.call(joinMembership, { planId: 'plan-90', cardId, expectedPrice: 9000 });
  await client.call(changeMembershipPlan, { planId: 'plan-150', expectedPrice: 15_000 });
  await client.call(changeMembershipCard, await client.addCard(sandboxToken(cards.declinedOnPaying)));
  await workUntil(server, june(30) + 2 * DAY);
  const listed = async () =>
    (await exported('payments', environment)).map((row) => `${row.Reference} ${row.Kind} ${row.State}`);
  expect(await listed()).toEqual(['plan-90 charge approved', 'plan-150 charge declined']);

  await (await server.signIn(client.email)).call(changeMembershipCard, { cardId });
  await workUntil(server, june(30) + 4 * DAY);
  await (await demoStaff(server)).call(refundSale, { saleId: id, amount: 20_000 });
  expect((await listed()).slice(1)).toEqual([
    'plan-150 charge declined',
    'plan-150 charge approved',
    'plan-150 refund approved',
    'plan-90 refund approved',
  ]);
});
