import { expect, test } from 'vitest';
import { refundSale } from '../../../src/contract/desk/sales';
import { openSpa } from '../../support/server-bills';
import { june } from '../../support/server-clinic';
import { workUntil } from '../../support/server-desk';

/** A visit of $130.00, paid by card today: $50.00 as a deposit, and then $80.00. */
async function paidInTwo() {
  const { server, client, admin, id, cardId, change, pay } = await openSpa({ botox: 1 });
  await change('line', { id: 'botox', count: 10 });
  await pay({ rest: 'card', cardId, hasAgreed: true });
  return {
    refund: (amount: number, more = {}) => admin.call(refundSale, { saleId: id, amount, ...more }),
    /** The sentences with a sum, of each mail about a refund that has come by the end of the week. */
    async told() {
      await workUntil(server, june(7));
      return (await server.outbox(client.email))
        .filter(({ subject }) => subject.includes('refund'))
        .map(({ text }) => text.replace(/\s+/g, ' ').match(/(We|That|With) [a-z ,]+\$\d+\.\d\d( \w+){2,4}/g));
    },
  };
}

test('a refund of which only a part waits is mailed once, with both sums', async () => {
  const { refund, told } = await paidInTwo();
  await refund(10_000);
  expect(await told()).toEqual([
    ['We have sent $80.00 back to your card', 'We will send $20.00 back to your card'],
  ]);
});

test('a second refund that waits is mailed with its own sum, and what the two come to', async () => {
  const { refund, told } = await paidInTwo();
  await refund(3000);
  await refund(2500);
  expect(await told()).toEqual([
    ['We will send $30.00 back to your card'],
    [
      'We will send $25.00 back to your card',
      'With the refund that was already waiting, that is $55.00 in all',
    ],
  ]);
});

test.each([
  [1000, ['We have refunded $10.00 to you', 'That takes the place of $10.00 that was to go']],
  [5000, ['We have refunded $50.00 to you', 'That takes the place of $30.00 that was to go']],
])('%i cents by hand are mailed whole, with what the card no longer gets', async (amount, sentences) => {
  const { refund, told } = await paidInTwo();
  await refund(3000);
  await refund(amount, { byHand: true });
  expect(await told()).toEqual([['We will send $30.00 back to your card'], sentences]);
});
