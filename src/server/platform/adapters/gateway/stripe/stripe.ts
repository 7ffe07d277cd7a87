import { type Gateway, WrongKeys } from '../gateway';
import { type Connection, connect } from './api';
import { payments } from './payments';
import { reports } from './reports';
import { storedCards } from './stored-cards';
import { webhooks } from './webhooks';

interface StripeSettings extends Connection {
  account: string;
  publishableKey: string;
  webhookSecret: string;
  currency: string;
  now: () => number;
}

/** The secret key works, but not for the account, or the mode, that the other settings name. */
export class MismatchedKeys extends WrongKeys {}

export const modeOf = (key: string) => (/^\w\w_live_/.test(key) ? 'live' : 'test');

export function createStripeGateway(settings: StripeSettings): Gateway {
  const { account, publishableKey, secretKey, webhookSecret, now } = settings;
  const currency = settings.currency.toLowerCase();
  const ask = connect(settings);

  async function check(): Promise<void> {
    const { id } = await ask((stripe) => stripe.accounts.retrieveCurrent());
    if (id !== account) throw new MismatchedKeys("Stripe's secret key is another account's.");
    if (modeOf(secretKey) !== modeOf(publishableKey))
      throw new MismatchedKeys("One of Stripe's keys is live, and the other is for testing.");
  }

  return {
    account: `stripe:${modeOf(publishableKey)}:${account}`,
    frame: { kind: 'stripe', publishableKey, currency },
    webhooks: webhooks(ask, webhookSecret, now),
    check,
    ...storedCards(ask, check),
    ...payments(ask, currency),
    ...reports(ask),
  };
}
