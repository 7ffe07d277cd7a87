import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { getBooking } from '../../src/contract/bookings';
import { getNoteDraft, saveNoteDraft } from '../../src/contract/checkout';
import { dismissActionItem, listActionItems } from '../../src/contract/desk/action-items';
import { refundBooking } from '../../src/contract/desk/bookings';
import { MINUTE } from '../../src/domain/time';
import { atClinic, expectFault, june, openClinic, passTo, timesOn } from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';

const secret = 'a secret of the checkout';
const returnUrl = 'https://www.example.com/book?from=ad';
const later = {
  key: 'later',
  name: 'Pay later',
  url: 'https://pay.example.com/o',
  secretEnv: 'LATER_SECRET',
};

async function leaveToPay() {
  const server = await openClinic(
    { payments: { hostedCheckouts: [later] } },
    { environment: { LATER_SECRET: secret } },
  );
  const client = await server.newClient();
  const book = (start, backTo) =>
    client.book({
      visit: atClinic(),
      start,
      payment: { method: 'hosted', hostedCheckoutId: 'later', returnUrl: backTo },
    });
  const booking = await book(june(3), returnUrl);

  async function notify(changes = {}, key = secret) {
    // As CopeCart does, it makes its own order id, and hands back only the link's `metadata`.
    const event = {
      event_type: 'payment.made',
      order_id: 'Xk3P9aQz',
      metadata: new URL(booking.billing.checkoutUrl).searchParams.get('metadata'),
      transaction_id: 't1',
      transaction_currency: 'USD',
      test_payment: false,
    };
    const body = JSON.stringify({ ...event, transaction_amount: 199, ...changes });
    const headers = key
      ? { 'X-Copecart-Signature': createHmac('sha256', key).update(body).digest('base64') }
      : {};
    return (await fetch(`${server.url}/api/hosted-checkout/clinic/later`, { method: 'POST', body, headers }))
      .status;
  }
  return { server, client, booking, book, notify, read: () => client.call(getBooking, { id: booking.id }) };
}

test('coming back from the checkout returns to the page that was left, and proves nothing', async () => {
  const { server, booking, book, read } = await leaveToPay();
  const { searchParams } = new URL(booking.billing.checkoutUrl);
  expect(Object.fromEntries(searchParams)).toMatchObject({ order_id: booking.id, amount: '199.00' });
  const back = await fetch(searchParams.get('return_url'), { redirect: 'manual' });
  expect(back.headers.get('Location')).toBe(returnUrl);

  expect((await read()).status).toBe('pendingPayment');
  expect(await server.outbox()).toEqual([]);
  await expectFault(book(june(4), 'https://other.example.com/'), 'payment.returnUrl', 'field.invalid');
});

test('only a signed notification confirms, and a repeat of it counts once', async () => {
  const { server, notify, read } = await leaveToPay();
  expect([await notify({}, ''), await notify({}, 'another secret')]).toEqual([403, 403]);
  expect(await notify({ transaction_amount: 'plenty' })).toBe(400);
  expect(await notify({ event_type: 'payment.failed' })).toBe(200);
  expect((await read()).status).toBe('pendingPayment');

  expect(await Promise.all([notify(), notify()])).toEqual([200, 200]);
  expect(await read()).toMatchObject({ status: 'upcoming', billing: { paid: 19900, checkoutUrl: null } });
  expect(await server.outbox()).toMatchObject([{ to: 'person-1@example.com' }, { to: 'desk@example.com' }]);
  await notify({ event_type: 'payment.refunded', transaction_amount: '-50.00' });
  expect((await read()).billing.refunded).toBe(5000);
});

test('a checkout that hands back our own order id, and says no more, confirms too', async () => {
  const { booking, notify, read } = await leaveToPay();
  await notify({
    order_id: booking.id,
    metadata: undefined,
    transaction_currency: undefined,
    test_payment: undefined,
  });
  expect((await read()).status).toBe('upcoming');
});

test.each([
  ['checkoutTest', { test_payment: true }, 'USD'],
  ['checkoutCurrency', { transaction_currency: 'eur' }, 'EUR'],
  ['checkoutUnmatched', { metadata: null }, 'USD'],
  ['checkoutUnmatched', { metadata: { course: 7 } }, 'USD'],
])('%s: %o confirms nothing, and is raised at the desk once', async (kind, changes, currency) => {
  const { server, notify, read } = await leaveToPay();
  expect([await notify(changes), await notify(changes)]).toEqual([200, 200]);
  expect(await read()).toMatchObject({ status: 'pendingPayment', billing: { paid: 0 } });

  const admin = await demoStaff(server);
  const items = await admin.call(listActionItems, {});
  expect(items).toMatchObject([
    { kind, name: 'Pay later', amount: 19900, transaction: { id: 'Xk3P9aQz', currency } },
  ]);
  await admin.call(dismissActionItem, { itemId: items[0].id });
  expect(await admin.call(listActionItems, {})).toEqual([]);
});

test('a payment that falls short confirms nothing, and the business is told', async () => {
  const { server, notify, read } = await leaveToPay();
  await notify({ transaction_amount: 198.99 });
  expect((await read()).status).toBe('pendingPayment');
  expect(await server.outbox()).toMatchObject([{ to: 'desk@example.com' }]);
});

test('an unpaid booking gives up its time after 30 minutes, and late money does not bring it back', async () => {
  const { server, notify, read } = await leaveToPay();
  expect(await timesOn(server, 3)).not.toContain('10:00');
  await passTo(server, server.clock.now() + 30 * MINUTE);
  expect(await timesOn(server, 3)).toContain('10:00');
  await notify();
  expect(await read()).toMatchObject({ status: 'cancelled', billing: { paid: 19900 } });
  expect(await server.outbox()).toMatchObject([{ to: 'desk@example.com' }]);
});

test.each([
  ['typed before leaving to pay goes', 0, ''],
  ['typed since then stays', MINUTE, 'I faint easily'],
])('once the checkout reports, a note %s', async (_, later, left) => {
  const { server, client, notify } = await leaveToPay();
  server.clock.advance(later);
  await client.call(saveNoteDraft, { note: 'I faint easily' });
  await notify();
  expect(await client.call(getNoteDraft, {})).toEqual({ note: left });
});

test('a refund that staff recorded counts once when it is reported, and none exceeds the payment', async () => {
  const { server, booking, notify, read } = await leaveToPay();
  await notify();
  const admin = await demoStaff(server);
  await admin.call(refundBooking, { bookingId: booking.id, amount: 5000, byHand: true });
  const refunded = async (transaction_id, transaction_amount) => {
    await notify({ event_type: 'payment.refunded', transaction_id, transaction_amount });
    return (await read()).billing.refunded;
  };
  expect([await refunded('r1', 50), await refunded('r1', 50)]).toEqual([5000, 5000]);
  expect([await refunded('r2', 50), await refunded('r3', 199)]).toEqual([10_000, 19_900]);
});
