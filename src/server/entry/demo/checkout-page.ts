import { Hono } from 'hono';
import { html } from 'hono/html';
import { formatMoney } from '../../../domain/format-money';
import { findOrder, RETURN_PATH } from '../../offerings/checkout/hosted/checkout-link';
import { signatureOf } from '../../offerings/checkout/hosted/notification';
import type { Context } from '../../platform/context/context';
import { fromJson } from '../../platform/json';
import { demoPage } from './layout';

/** Plays the part of a financing company: it signs a notification, posts it to `app`, and sends the client back. */
export function checkoutPage(context: Context, app: Hono, secret: string): Hono {
  return new Hono().on(['GET', 'POST'], '/', async (c) => {
    const order = await findOrder(context, c.req.query('order_id') ?? '');
    if (!order) return c.html(demoPage('Stand-in checkout', html`<p>There is no such order.</p>`), 404);
    const { booking, checkout } = order;
    const { due } = fromJson(booking.bill);
    const { currency } = fromJson(booking.visit);
    const back = `${RETURN_PATH}?order_id=${booking.id}`;
    if (booking.status !== 'pendingPayment') return c.redirect(back, 303);

    if (c.req.method === 'POST') {
      const body = JSON.stringify({
        event_type: 'payment.made',
        order_id: booking.reference,
        metadata: booking.id,
        transaction_id: `demo-${booking.id}`,
        transaction_amount: due / 100,
        transaction_currency: currency,
        test_payment: false,
      });
      await app.request(`/api/hosted-checkout/${booking.businessId}/${checkout.id}`, {
        method: 'POST',
        body,
        headers: { 'X-Copecart-Signature': signatureOf(body, secret) },
      });
      return c.redirect(back, 303);
    }

    const content = html`
      <p class="quiet">A real clinic sends its clients to its financing company here. No money moves on this page.</p>
      <form class="card" method="post"><div>
        <span class="quiet">Booking ${booking.reference}</span>
        <div class="amount">${formatMoney(due, currency, 'en')}</div>
        <button>Approve payment</button><a href="${back}">Go back without paying</a>
      </div></form>`;
    return c.html(demoPage('Stand-in checkout', content));
  });
}
