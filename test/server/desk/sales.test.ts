import { expect, test } from 'vitest';
import { joinMembership } from '../../../src/contract/benefits';
import { getBooking } from '../../../src/contract/bookings';
import { priceOrder } from '../../../src/contract/checkout';
import { getConsultation } from '../../../src/contract/consultations';
import { listActionItems } from '../../../src/contract/desk/action-items';
import { markProgramPaid } from '../../../src/contract/desk/programs';
import { getDeskReceipt, getDeskSale, refundSale } from '../../../src/contract/desk/sales';
import { changeMembershipCard } from '../../../src/contract/memberships';
import { getProgram, getProgramReceipt } from '../../../src/contract/programs';
import { DAY } from '../../../src/domain/time';
import { cards, sandboxToken } from '../../support/cards';
import { emptyDatabase, enterEmptyFolder, exported } from '../../support/command-line';
import { dropGateway } from '../../support/no-gateway';
import { atClinic, expectRefusal, june, openClinic, passTo } from '../../support/server-clinic';
import { demoStaff, workUntil } from '../../support/server-desk';
import { readPdf } from '../../support/server-forms';
import {
  advanceTo,
  consult,
  inAustin,
  moves,
  openDemo,
  programAt,
  staffOf,
} from '../../support/server-virtual';
import { completeVisit } from '../../support/server-visits';

async function atDesk({ server, client }, saleId: string) {
  const admin = await staffOf(server, 'admin');
  const read = () => admin.call(getDeskSale, { id: saleId });
  return {
    admin,
    read,
    refund: (amount, more = {}) => admin.call(refundSale, { saleId, amount, ...more }),
    rows: async () => (await read()).payments.map(({ kind, state, amount }) => `${kind} ${state} ${amount}`),
    waitADay: () => workUntil(server, server.clock.now() + DAY),
    mails: async () =>
      (await server.outbox(client.email)).filter(({ subject }) => subject.includes('refund')),
  };
}

test('part of a consultation’s fee waits for settlement, with one mail for each refund', async () => {
  const cast = await openDemo();
  const { id, fee } = await consult(cast, { start: inAustin(8) });
  const { refund, rows, mails, waitADay } = await atDesk(cast, id);
  await refund(2500);
  expect(await rows()).toEqual([`charge approved ${fee}`, 'refund waiting 2500']);
  expect((await cast.client.call(getConsultation, { id })).account.refundWaiting).toBe(2500);
  expect(await mails()).toMatchObject([{ text: expect.stringContaining('$25.00') }]);

  await expectRefusal(refund(2500, { expectedKept: fee }), 'refund.changed');
  await refund(2500);
  await waitADay();
  expect(await rows()).toEqual([`charge approved ${fee}`, 'refund approved 5000']);
  expect(await mails()).toHaveLength(2);
});

test('a program’s order is charged in full while a refund waits, and the refund is sent in full', async () => {
  const cast = await openDemo();
  const { id } = await programAt(cast, 'order');
  const { admin, refund, rows, mails, waitADay, read } = await atDesk(cast, id);
  await refund(4000);
  const ordered = await moves.order(cast, await cast.client.call(getProgram, { id }));
  expect(ordered).toMatchObject({
    next: { step: 'awaitPharmacy' },
    account: { paid: 29_700, refundWaiting: 4000 },
  });
  expect((await rows()).slice(-2)).toEqual(['capture approved 19800', 'refund waiting 4000']);
  expect((await admin.call(listActionItems, {})).map(({ kind }) => kind)).not.toContain('refundDue');
  await waitADay();
  expect((await read()).account).toMatchObject({ paid: 29_700, refunded: 4000, refundDue: 0 });
  expect(await mails()).toHaveLength(1);

  await refund(5000);
  await advanceTo(cast, id, 'awaitRefill');
  const again = await advanceTo(cast, id, 'reorder');
  await moves.order(cast, again);
  expect((await rows()).slice(-2)).toEqual([
    'refund approved 5000',
    `charge approved ${again.nextOrder.total}`,
  ]);
  const receipt = await readPdf(await cast.client.call(getProgramReceipt, { id }));
  expect(receipt.text).toMatch(/Refunded -\$90.00$/);
  expect((await readPdf(await admin.call(getDeskReceipt, { id }))).text).toBe(receipt.text);
});

test('a refund by hand does not forgive an order that has yet to be paid', async () => {
  const cast = await openDemo(dropGateway);
  const { id, account } = await programAt(cast, 'order');
  const { admin, refund, read } = await atDesk(cast, id);
  await admin.call(markProgramPaid, { programId: id, amount: account.owed });
  await moves.order(cast, await cast.client.call(getProgram, { id }));
  await refund(4000, { byHand: true });
  expect((await read()).account).toMatchObject({ refunded: 4000, owed: 19_800 });
});

test('a membership’s next cycle costs the same after a refund', async () => {
  const cast = await openDemo();
  const joining = { planId: 'monthly-drip', cardId: cast.cardId, expectedPrice: 17_900 };
  await cast.client.call(joinMembership, joining);
  const { id } = await cast.server.db
    .selectFrom('memberships')
    .select('id')
    .where('cardId', '=', cast.cardId)
    .executeTakeFirstOrThrow();
  const { refund, waitADay } = await atDesk(cast, id);
  await refund(5000);
  await waitADay();
  await passTo(cast.server, cast.server.clock.now() + 30 * DAY);
  const { rows: later } = await atDesk(cast, id);
  expect(await later()).toEqual(['charge approved 17900', 'refund approved 5000', 'charge approved 17900']);
});

test('the desk names the card that paid for a membership, not the one for its next cycle', async () => {
  const cast = await openDemo();
  const { client, cardId } = cast;
  await client.call(joinMembership, { planId: 'monthly-drip', cardId, expectedPrice: 17_900 });
  const next = await client.addCard(sandboxToken(cards.masterCard));
  const { id, card } = await client.call(changeMembershipCard, { cardId: next.cardId });
  expect(card.lastFour).toBe('0015');
  expect((await (await atDesk(cast, id)).read()).account.card.lastFour).toBe('1111');
});

test('a visit is refunded to its gift card and its card, and the books show both', async () => {
  enterEmptyFolder();
  const environment = await emptyDatabase();
  const server = await openClinic({}, { environment });
  const [client, admin] = [await server.newClient(), await demoStaff(server)];
  const order = { visit: atClinic(), start: june(1), codes: ['GIFT'] };
  const { id } = await client.book({ ...order, payment: await client.addCard() });
  const refund = (amount, toGiftCard) => admin.call(refundSale, { saleId: id, amount, toGiftCard });
  await expectRefusal(refund(3000, true), 'refund.tooMuch');
  await completeVisit(server.context, id);
  await refund(3000, true);
  await expectRefusal(refund(2001, true), 'refund.tooMuch');
  await refund(900, false);
  expect((await client.call(getBooking, { id })).billing).toMatchObject({
    giftRefunded: 3000,
    refundWaiting: 900,
  });
  expect((await client.call(priceOrder, { ...order, start: june(9) })).bill.giftCard).toBe(3000);

  await workUntil(server, june(3));
  expect((await readPdf(await admin.call(getDeskReceipt, { id }))).text).toMatch(
    /Refunded to the gift card -\$30.00 Refunded -\$9.00$/,
  );
  expect(await exported('bookings', environment)).toMatchObject([
    { Refunded: '9.00', 'Refunded to gift card': '30.00' },
  ]);
  const payments = await exported('payments', environment);
  expect(payments).toContainEqual(expect.objectContaining({ Tender: 'giftCard', Amount: '30.00' }));
  expect(payments.reduce((sum, { Net }) => sum + Number(Net), 0)).toBe(140);
});
