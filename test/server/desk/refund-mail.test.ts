import { expect, test } from 'vitest';
import { cancelBooking } from '../../../src/contract/bookings';
import { refundSale } from '../../../src/contract/desk/sales';
import { openSpa } from '../../support/server-bills';
import { june } from '../../support/server-clinic';
import { workUntil } from '../../support/server-desk';

async function open(...given: Parameters<typeof openSpa>) {
  const spa = await openSpa(...given);
  const { server, client, admin, id, cardId } = spa;
  return {
    ...spa,
    pay: (more = {}) => spa.pay({ rest: 'card', cardId, hasAgreed: true, ...more }),
    refund: (amount: number, more = {}) => admin.call(refundSale, { saleId: id, amount, ...more }),
    /** Each sentence about money going back that the client has been mailed by the end of the week. */
    async told() {
      await workUntil(server, june(7));
      const texts = (await server.outbox(client.email)).map(({ text }) => text.replace(/\s+/g, ' '));
      const sentence =
        /(We (have|will) \w+ )?\$[\d.]+ ((goes )?back (to|on) \w+ (gift )?card|to you\b(?=\.))/g;
      return texts.flatMap((text) => text.match(sentence) ?? []).sort();
    },
  };
}

test('each refund that goes through at once is mailed once, with its own sum', async () => {
  const { server, pay, refund, told } = await open();
  await pay();
  await workUntil(server, june(3));
  await refund(2500);
  await refund(4000);
  expect(await told()).toEqual([
    'We have sent $25.00 back to your card',
    'We have sent $40.00 back to your card',
  ]);
});

test('a payment that is voided whole is mailed as a refund', async () => {
  const { pay, refund, told } = await open();
  await pay();
  expect((await refund(19_900)).payments.map(({ kind }) => kind)).toEqual(['authorize', 'capture', 'refund']);
  expect(await told()).toEqual(['We have sent $199.00 back to your card']);
});

test('a refund over two payments is mailed whole', async () => {
  const { server, change, pay, refund, told } = await open({ botox: 1 });
  await change('line', { id: 'botox', count: 10 });
  await pay();
  await workUntil(server, june(3));
  await refund(10_000);
  expect(await told()).toEqual(['We have sent $100.00 back to your card']);
});

test('cash and a gift card are mailed apart from a refund that a card is waiting for', async () => {
  const { change, pay, refund, told } = await open();
  await change('code', { code: 'GIFT100' });
  await pay({ cash: 4000 });
  await refund(3000);
  await refund(1000, { byHand: true, tender: 'cash' });
  await refund(2000, { toGiftCard: true });
  expect(await told()).toEqual([
    'We have put $20.00 back on the gift card',
    'We have refunded $10.00 to you',
    'We will send $30.00 back to your card',
  ]);
});

test('a refund by check is mailed', async () => {
  const { pay, refund, told } = await open();
  await pay();
  await refund(5000, { byHand: true });
  expect(await told()).toEqual(['We have refunded $50.00 to you']);
});

test('a cancellation that gives the sum is followed by no second mail', async () => {
  const { client, id, told } = await open({ botox: 1 }, { order: { start: june(20) } });
  await client.call(cancelBooking, { bookingId: id, expectedFee: 0 });
  expect(await told()).toEqual(['$50.00 goes back to your card']);
});
