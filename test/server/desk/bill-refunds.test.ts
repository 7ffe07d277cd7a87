import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { getDeskSale, refundSale } from '../../../src/contract/desk/sales';
import { cards, sandboxToken } from '../../support/cards';
import { atBill, openSpa, paidOf } from '../../support/server-bills';
import { address, atClinic, expectRefusal, june, openClinic } from '../../support/server-clinic';
import { demoStaff, workUntil } from '../../support/server-desk';
import { sheetOf } from '../../support/server-records';
import { expectReportsToAddUp, exportedPayments } from '../../support/server-reports';

const expectDayToAddUp = async (server, admin, date = '2027-06-01') =>
  expectReportsToAddUp(admin, await exportedPayments(server, 'clinic'), date, date);

test.each([
  ['GIFT100', 'OTHER100'],
  ['OTHER100', 'GIFT100'],
])('of %s and %s, the last gets money back first, and neither more than it paid', async (...codes) => {
  const giftCards = codes.map((code) => ({ code, value: 100 }));
  const { server, admin, id, change, pay, read } = await openSpa({ drip: 1 }, { settings: { giftCards } });
  const shares = async () => (await read()).giftCards.map(({ amount }) => amount);
  const refund = (amount) => admin.call(refundSale, { saleId: id, amount, toGiftCard: true });
  for (const code of codes) await change('code', { code });
  await change('discount', { off: { amount: 4900 }, reason: 'Kept waiting' });
  expect(await shares()).toEqual([10_000, 5000]);
  await pay();
  await refund(7000);
  expect(await shares()).toEqual([8000, 0]);
  await expectRefusal(refund(8001), 'refund.tooMuch');
  await refund(8000);
  expect(await shares()).toEqual([0, 0]);
  await expectDayToAddUp(server, admin);
});

test('of two cards, each gets back what it paid, and only once the bill is paid', async () => {
  const { server, client, admin, id, change, pay } = await openSpa({ botox: 1 });
  const refund = (amount) => admin.call(refundSale, { saleId: id, amount });
  await change('line', { id: 'botox', count: 10 });
  await pay({ rest: 'later' });
  await expectRefusal(refund(5000), 'refund.tooMuch');
  const { cardId } = await client.addCard(sandboxToken({ ...cards.visa, number: '5555555555554444' }));
  await pay({ rest: 'card', cardId, hasAgreed: true });
  await workUntil(server, june(3));
  await refund(10_000);
  await expectRefusal(refund(3001), 'refund.tooMuch');
  const { payments } = await refund(3000);
  expect(payments.map(({ kind, lastFour, amount }) => `${kind} ${lastFour} ${amount}`)).toEqual([
    'charge 1111 5000',
    'charge 4444 8000',
    'refund 4444 8000',
    'refund 1111 2000',
    'refund 1111 3000',
  ]);
});

test("a hosted checkout's refund comes off its own payment, and leaves no debt", async () => {
  const later = { key: 'later', name: 'Later', url: 'https://pay.example.com/o', secretEnv: 'LATER' };
  const server = await openClinic(
    {
      retail: [{ key: 'serum', name: 'Serum', price: 60 }],
      payments: { hostedCheckouts: [later] },
    },
    { environment: { LATER: 'secret' } },
  );
  const payment = { method: 'hosted', hostedCheckoutId: 'later' };
  const { id } = await (await server.newClient()).book({ visit: atClinic(), start: june(1), payment });
  async function notify(event_type: string, transaction_id: string, transaction_amount: number) {
    const body = JSON.stringify({ event_type, order_id: id, transaction_id, transaction_amount });
    const headers = { 'X-Copecart-Signature': createHmac('sha256', 'secret').update(body).digest('base64') };
    await fetch(`${server.url}/api/hosted-checkout/clinic/later`, { method: 'POST', body, headers });
  }
  const admin = await demoStaff(server);
  const { change, pay, read } = atBill(admin, id);
  await notify('payment.made', 'one', 199);
  expect((await change('add', { id: 'serum' })).left).toBe(6000);
  await pay({ cash: 6000 });
  await admin.call(refundSale, { saleId: id, amount: 2000, byHand: true, tender: 'cash' });
  await notify('payment.refunded', 'two', 20);
  expect(paidOf(await read())).toEqual(['hosted 17900', 'cash 4000']);
  await notify('payment.refunded', 'three', 199);
  expect([paidOf(await read()), (await read()).state]).toEqual([['cash 4000'], 'paid']);
  expect((await admin.call(getDeskSale, { id })).account.owed).toBe(0);
  await expectDayToAddUp(server, admin);
});

test("the export has units and retail, and dates payments by the business's day, as the reports do", async () => {
  const settings = { facilities: [{ key: 'main', name: 'Main', address, timeZone: 'America/Chicago' }] };
  const { server, admin, change, pay } = await openSpa({ botox: 1 }, { settings });
  await workUntil(server, june(2, '00:30'));
  await change('line', { id: 'botox', count: 10 });
  await change('add', { id: 'serum' });
  await pay({ cash: 14_495 });
  expect((await sheetOf(server, 'bookings'))[0].slice(-8, -6)).toEqual([10, 'Serum']);
  expect((await exportedPayments(server, 'clinic')).at(-1).date).toBe('2027-06-02');
  await expectDayToAddUp(server, admin, '2027-06-02');
});
