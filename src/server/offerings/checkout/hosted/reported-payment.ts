import * as v from 'valibot';
import { refuse } from '../../../platform/refusal';

const kinds = new Map<unknown, 'charge' | 'refund'>([
  ['payment.made', 'charge'],
  ['payment.refunded', 'refund'],
  ['payment.charged_back', 'refund'],
]);

const asText = v.pipe(
  v.union([v.string(), v.number(), v.boolean()]),
  v.transform((sent) => String(sent)),
);

const reference = v.pipe(asText, v.regex(/^[\x20-\x7e]{1,100}$/));

const payment = v.object({
  order_id: reference,
  // The same account may sell other things, with anything at all in here.
  metadata: v.fallback(v.string(), ''),
  transaction_id: reference,
  transaction_amount: v.pipe(
    asText,
    v.regex(/^-?\d{1,7}(\.\d+)?$/),
    v.transform((dollars) => Math.round(Math.abs(Number(dollars)) * 100)),
  ),
  transaction_currency: v.nullish(v.pipe(v.string(), v.regex(/^[a-z]{3}$/i), v.toUpperCase())),
  test_payment: v.nullish(asText, 'false'),
});

/** The money that a notification in CopeCart's form reports, or null if it is about something else. */
export function readPayment(event: object) {
  const kind = kinds.get('event_type' in event && event.event_type);
  if (!kind) return null;
  const parsed = v.safeParse(payment, event);
  if (!parsed.success) refuse('request.malformed');
  const sent = parsed.output;
  return {
    kind,
    orderId: sent.order_id,
    metadata: sent.metadata,
    transactionId: sent.transaction_id,
    amount: sent.transaction_amount,
    currency: sent.transaction_currency,
    isTest: !/^(false|0|)$/i.test(sent.test_payment),
  };
}
