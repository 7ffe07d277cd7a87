import { Webhook } from 'standardwebhooks';
import { DAY, HOUR, MINUTE } from '../../../domain/time';
import { deleteRows, findRow, insertIfNew } from '../../clinic/rows/rows';
import { post } from '../../platform/adapters/web/request';
import type { Context } from '../../platform/context/context';
import { type Payloads, TryAgain } from '../../platform/jobs/queue';
import { SetupError } from '../../platform/setup-error';
import { recordDelivery } from './deliveries';

/** Between one try and the next, as Standard Webhooks suggests: three days in all. */
const WAITS = [5000, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR, DAY];
const OVERLOADED = [429, 502, 504];

/** While a secret is being replaced, its variable holds the old and the new with a space between. */
export function signersFor({ secretNamed }: Pick<Context, 'secretNamed'>, variable: string): Webhook[] {
  return secretNamed(variable)
    .trim()
    .split(/\s+/)
    .map((secret) => {
      const key = Buffer.from(/^whsec_([A-Za-z0-9+/]+={0,2})$/.exec(secret)?.[1] ?? '', 'base64');
      if (key.length >= 24 && key.length <= 64) return new Webhook(key, { format: 'raw' });
      throw new SetupError(
        `${variable} must be whsec_ and then 24 to 64 random bytes in base64. Make one with: echo whsec_$(openssl rand -base64 32)`,
      );
    });
}

/** `Retry-After` is a number of seconds or a date. */
function waitAskedFor(retryAfter: string | undefined, now: number): number {
  const wait = /^\d+$/.test(retryAfter ?? '')
    ? Number(retryAfter) * 1000
    : Date.parse(retryAfter ?? '') - now;
  return Math.min(wait || 0, DAY);
}

export function deliver(context: Context, signers: Webhook[], { id, url, body }: Payloads['sendWebhook']) {
  const sentAt = new Date(context.now());
  const headers = {
    'Content-Type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(sentAt.getTime() / 1000)),
    'webhook-signature': signers.map((signer) => signer.sign(id, sentAt, body)).join(' '),
  };
  return post(url, headers, body, context);
}

export async function sendWebhook(
  context: Context,
  message: Payloads['sendWebhook'],
  tries: number,
): Promise<void> {
  const { db, now, catalogs } = context;
  const { id, businessId, url } = message;
  const endpoint = (await catalogs.business(businessId)).webhooks.find((each) => each.url === url);
  const key = { businessId, url };
  const closed = await findRow(db, 'closedWebhooks', key);
  if (!endpoint) return;
  // Only the message that was answered with 410 waits in the queue, for staff to try again.
  if (closed && closed.messageId !== id && !message.isAskedFor)
    return recordDelivery(context, message, 'dropped');

  function failure(reason: string, leastWait = 0): TryAgain {
    const wait = WAITS[tries - 1];
    return new TryAgain(
      reason,
      wait ? Math.max(Math.round(wait * (1 + Math.random() / 10)), leastWait) : null,
    );
  }
  const signers = signersFor(context, endpoint.secretEnv);
  const { status, retryAfter } = await deliver(context, signers, message).catch(async (error: Error) => {
    await recordDelivery(context, message, 'failed');
    throw failure(error.message || 'The connection failed.');
  });

  const isDelivered = status >= 200 && status < 300;
  await recordDelivery(context, message, isDelivered ? 'delivered' : 'failed', status);
  if (isDelivered) {
    if (closed) await deleteRows(db, 'closedWebhooks', key);
  } else if (status === 410) {
    await insertIfNew(db, 'closedWebhooks', { ...key, messageId: id });
    throw new TryAgain(
      'The endpoint answered 410 Gone. It gets nothing more until this message is delivered.',
      null,
    );
  } else {
    const leastWait = Math.max(waitAskedFor(retryAfter, now()), OVERLOADED.includes(status) ? MINUTE : 0);
    throw failure(`The endpoint answered ${status}.`, leastWait);
  }
}
