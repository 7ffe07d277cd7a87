import { expect, test } from 'vitest';
import { cancelBooking, getBooking } from '../../../src/contract/bookings';
import { createBooking } from '../../../src/contract/checkout';
import { listAuditEntries } from '../../../src/contract/desk/audit';
import { issueGiftCard, listGiftCards, voidGiftCard } from '../../../src/contract/desk/gift-cards';
import { atClinic, expectFault, expectRefusal, june, openClinic } from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';

test('a gift card is issued once for a key, mailed, and spent down to nothing', async () => {
  const server = await openClinic();
  const admin = await demoStaff(server);
  const gift = { value: 25000, until: '2027-12-31', email: 'friend@example.com', language: 'fr' };
  const [card, twin] = await Promise.all(
    [1, 2].map(() => admin.call(issueGiftCard, gift, { idempotencyKey: 'one click' })),
  );
  expect(twin).toEqual(card);
  expect(await server.outbox(gift.email)).toMatchObject([
    { text: expect.stringMatching(`${card.code}[^]*31 déc. 2027`) },
  ]);

  const client = await server.newClient();
  const spend = (day) =>
    client.book({ visit: atClinic(), start: june(day), codes: [card.code.toLowerCase()] });
  expect((await spend(3)).billing.bill.giftCard).toBe(19900);
  expect(await admin.call(listGiftCards, {})).toMatchObject({
    total: 1,
    giftCards: [{ balance: 5100, issuedBy: 'Avery Quinn' }],
  });
  expect((await spend(4)).billing.bill.giftCard).toBe(5100);
  await expectRefusal(spend(5), 'code.usedUp');
  await expectFault(admin.call(issueGiftCard, { value: 100, until: '2027-05-31' }), 'until', 'field.invalid');
});

async function withCard() {
  const server = await openClinic();
  const [admin, client] = [await demoStaff(server), await server.newClient()];
  const { code } = await admin.call(issueGiftCard, { value: 25000 });
  return { admin, client, code, orderFor: (day) => ({ visit: atClinic(), start: june(day), codes: [code] }) };
}

test('a voided card pays for nothing more, and what it has paid for stands', async () => {
  const { admin, client, code, orderFor } = await withCard();
  const { id } = await client.book(orderFor(9));
  const priced = await client.prepare(orderFor(10));
  expect(await admin.call(voidGiftCard, { code })).toEqual({ lost: 5100 });
  expect(await admin.call(voidGiftCard, { code })).toEqual({ lost: 0 });
  await expectRefusal(client.call(createBooking, priced), 'code.invalid');
  expect((await client.call(getBooking, { id })).billing.bill).toMatchObject({ giftCard: 19900, due: 0 });

  await client.call(cancelBooking, { bookingId: id, expectedFee: 0 });
  expect((await client.prepare(orderFor(10))).expectedDue).toBe(0);
  expect((await admin.call(listGiftCards, {})).giftCards).toMatchObject([{ isVoid: true, balance: 0 }]);
  const { entries } = await admin.call(listAuditEntries, {});
  expect(entries.filter(({ action }) => action === 'voidedGiftCard')).toMatchObject([
    { amount: 5100, subject: code.slice(-4) },
  ]);
  await expectRefusal(admin.call(voidGiftCard, { code: 'GIFT' }), 'request.notFound');
});

test('what is spent while a card is being voided is not written off too', async () => {
  const { admin, client, code, orderFor } = await withCard();
  const priced = await client.prepare(orderFor(9));
  const [spent, { lost }] = await Promise.all([
    client.call(createBooking, priced).then(
      ({ billing }) => billing.bill.giftCard,
      () => 0,
    ),
    admin.call(voidGiftCard, { code }),
  ]);
  expect(spent + lost).toBe(25000);
});

test('a card is found by any part of its code', async () => {
  const { admin, code } = await withCard();
  await admin.call(issueGiftCard, { value: 100 });
  const search = ` ${code.slice(-9).toLowerCase()}`;
  expect(await admin.call(listGiftCards, { search })).toMatchObject({ total: 1, giftCards: [{ code }] });
  expect((await admin.call(listGiftCards, { search: '%' })).total).toBe(0);
});
