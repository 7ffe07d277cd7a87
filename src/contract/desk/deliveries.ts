import * as v from 'valibot';
import { defineCall } from '../call';
import { id, requiredText, wholeNumber } from '../inputs';
import { instant } from '../wire';

/** The webhook's, as the settings in force have it. */
const url = requiredText(2000);

const delivery = v.object({
  /** Its `webhook-id`. */
  id: v.string(),
  type: v.string(),
  createdAt: instant,
  bookingId: v.optional(v.string()),
  consultationId: v.optional(v.string()),
  programId: v.optional(v.string()),
  /** Of the last try. It is `dropped` if it was not sent, because the endpoint had answered 410. */
  outcome: v.picklist(['delivered', 'failed', 'dropped']),
  /** Null if there was no answer. */
  status: v.nullable(v.number()),
  tries: v.number(),
  triedAt: instant,
  nextTryAt: v.nullable(instant),
});
export type Delivery = v.InferOutput<typeof delivery>;

/** Pages a webhook's messages of the last 30 days, newest first, with how each one fared but not its body. */
export const listDeliveries = defineCall({
  name: 'DeskGetWebhookDeliveries',
  access: 'settings.change',
  input: v.object({ url, page: v.optional(wholeNumber(1, 100_000), 1) }),
  output: v.object({ deliveries: v.array(delivery), total: v.number(), pageSize: v.number() }),
});

/** Sends a webhook's message again now, with the same id and body. If that fails, it is retried as a new one is. */
export const sendAgain = defineCall({
  name: 'DeskSendWebhookAgain',
  access: 'settings.change',
  input: v.object({ deliveryId: id }),
  output: v.object({ isDelivered: v.boolean() }),
});
