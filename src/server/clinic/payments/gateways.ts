import type { Business } from '../../../domain/catalog/business-file';
import { createAuthorizeNetGateway } from '../../platform/adapters/gateway/authorize-net/authorize-net';
import { type Gateway, WrongKeys } from '../../platform/adapters/gateway/gateway';
import { createStripeGateway, modeOf } from '../../platform/adapters/gateway/stripe/stripe';
import type { Context } from '../../platform/context/context';
import type { CardRow } from '../../platform/db/sale-tables';
import { SetupError } from '../../platform/setup-error';

export interface GatewaySettings extends Pick<Context, 'secretNamed' | 'now'> {
  sandbox: Gateway | undefined;
  authorizeNet: { endpoint?: string; scriptUrl?: string; timeout?: number } | undefined;
  stripe?: { endpoint?: string; timeout?: number } | undefined;
}

export function gatewaysFor({
  secretNamed,
  now,
  sandbox,
  authorizeNet,
  stripe,
}: GatewaySettings): Context['gatewayOf'] {
  return ({ code, currency, payments: { gateway } }, keyNamed = secretNamed) => {
    if (!gateway) return null;
    if (gateway.kind === 'sandbox') {
      if (sandbox) return sandbox;
      throw new SetupError(`The business "${code}" uses the sandbox gateway, which exists only in the demo.`);
    }
    if (gateway.kind === 'stripe') {
      return createStripeGateway({
        ...stripe,
        now,
        currency,
        account: gateway.accountId,
        publishableKey: gateway.publishableKey,
        secretKey: keyNamed(gateway.secretKeyEnv),
        webhookSecret: keyNamed(gateway.webhookSecretEnv),
      });
    }
    return createAuthorizeNetGateway({
      ...authorizeNet,
      now,
      environment: gateway.environment,
      apiLoginId: keyNamed(gateway.apiLoginIdEnv),
      transactionKey: keyNamed(gateway.transactionKeyEnv),
      clientKey: keyNamed(gateway.clientKeyEnv),
    });
  };
}

/** Whether its gateway moves real money. */
export const isLive = ({ payments: { gateway } }: Business): boolean =>
  gateway?.kind === 'stripe'
    ? modeOf(gateway.publishableKey) === 'live'
    : gateway?.kind === 'authorize-net' && gateway.environment === 'production';

/** Stripe takes no payment under 50 cents. */
export const leastCardPayment = ({ payments }: Business): number =>
  payments.gateway?.kind === 'stripe' ? 50 : 1;

/** The accounts that the business has left, each with the last keys that it had, where the server still has them. */
export async function formerGateways(
  { catalogs, gatewayOf }: Context,
  business: Business,
): Promise<Gateway[]> {
  const accounts = new Set([gatewayOf(business)?.account]);
  const former: Gateway[] = [];
  for (const settings of await catalogs.gatewaysOf(business.code)) {
    try {
      const gateway = gatewayOf({ ...business, payments: { ...business.payments, gateway: settings } });
      if (gateway && !accounts.has(gateway.account)) former.push(gateway);
      accounts.add(gateway?.account);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
    }
  }
  return former;
}

/** Rejects when the gateway gives no answer. */
export const hasGoodKeys = (gateway: Gateway): Promise<boolean> =>
  gateway.check().then(
    () => true,
    (error) => (error instanceof WrongKeys ? false : Promise.reject(error)),
  );

/** The gateway of an account that the business has or had. Null once its keys are gone, or no longer open it. */
export async function gatewayHolding(
  context: Context,
  business: Business,
  { account }: Pick<CardRow, 'account'>,
): Promise<Gateway | null> {
  const gateway = context.gatewayOf(business);
  if (gateway?.account === account) return gateway;
  const former = (await formerGateways(context, business)).find((each) => each.account === account);
  if (former && (await hasGoodKeys(former))) return former;
  // A mistyped login looks like another account too. Then this rejects, and nothing is given up.
  await gateway?.read('1');
  return null;
}
