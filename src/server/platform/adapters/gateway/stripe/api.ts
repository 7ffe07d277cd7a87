import type Stripe from 'stripe';
import { type DeclineReason, type Outcome, WrongKeys } from '../gateway';

/** Stripe's no. Its own errors quote keys and client secrets, which must stay out of the log. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly param = '',
  ) {
    super(`Stripe answered with HTTP ${status} (${code}).`);
  }
}

/** Rejects with `Refused` or `WrongKeys` only if the request is known to have moved no money. */
export type Ask = <Reply>(request: (stripe: Stripe) => Promise<Reply>) => Promise<Reply>;

export interface Connection {
  secretKey: string;
  /** In place of Stripe's own address. */
  endpoint?: string | undefined;
  /** Milliseconds to wait for each reply. */
  timeout?: number | undefined;
}

/** The SDK is large, so only a server whose business uses it loads it. */
export const loadSdk = async () => (await import('stripe')).default;

export function connect({ secretKey, endpoint, timeout = 15_000 }: Connection): Ask {
  const url = endpoint ? new URL(endpoint) : undefined;
  let stripe: Stripe | undefined;

  return async (request) => {
    const Sdk = await loadSdk();
    stripe ??= new Sdk(secretKey, {
      ...(url && { host: url.hostname, port: url.port, protocol: 'http' }),
      timeout,
      maxNetworkRetries: 1,
      telemetry: false,
    });
    try {
      return await request(stripe);
    } catch (error) {
      if (!(error instanceof Sdk.errors.StripeError)) throw error;
      const { statusCode: status = 0, code = error.type, rawType, param } = error;
      if (status === 401 || status === 403)
        throw new WrongKeys(`Stripe refused the secret key, with HTTP ${status}.`);
      // A clash of keys, or a limit on the SDK's second try, says nothing of what the first try did.
      const isFinal =
        [400, 402, 404].includes(status) && rawType !== 'idempotency_error' && code !== 'rate_limit';
      throw isFinal
        ? new Refused(status, code, param)
        : new Error(`Stripe gave no usable answer (${code}, HTTP ${status}).`);
    }
  };
}

export function nullIfMissing(error: unknown): null {
  if (error instanceof Refused && error.code === 'resource_missing') return null;
  throw error;
}

const reasons: Record<string, DeclineReason> = {
  expired_card: 'cardExpired',
  authentication_required: 'needsApproval',
  payment_intent_authentication_failure: 'notApproved',
  amount_too_small: 'tooSmall',
  amount_too_large: 'amount',
  charge_already_refunded: 'amount',
  resource_missing: 'declined',
};

export const reasonFor = (code = ''): DeclineReason | undefined => reasons[code];

/** Throws an error again if it leaves the question open. */
export function declineFor(error: unknown): Extract<Outcome, { outcome: 'declined' }> {
  if (error instanceof WrongKeys) return { outcome: 'declined', reason: 'unavailable', code: 'keys' };
  if (!(error instanceof Refused)) throw error;
  const { status, code, param } = error;
  const otherwise = status === 402 ? 'declined' : param.startsWith('amount') ? 'amount' : 'refused';
  return { outcome: 'declined', reason: reasonFor(code) ?? otherwise, code };
}

export const idOf = (linked: string | { id: string } | null): string | null =>
  typeof linked === 'string' ? linked : (linked?.id ?? null);

export const createdSince = (since: number) => ({ created: { gte: Math.floor(since / 1000) }, limit: 100 });

export async function everyOf<Item>(pages: AsyncIterable<Item>): Promise<Item[]> {
  const items = [];
  for await (const item of pages) items.push(item);
  return items;
}
