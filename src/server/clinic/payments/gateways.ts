import type { Business } from '../../../domain/catalog/business-file';
import { createAuthorizeNetGateway } from '../../platform/adapters/gateway/authorize-net/authorize-net';
import type { Gateway } from '../../platform/adapters/gateway/gateway';
import type { Context } from '../../platform/context/context';
import type { CardRow } from '../../platform/db/sale-tables';
import { SetupError } from '../../platform/setup-error';

export interface GatewaySettings extends Pick<Context, 'secretNamed' | 'now'> {
  sandbox: Gateway | undefined;
  authorizeNet: { endpoint?: string; scriptUrl?: string; timeout?: number } | undefined;
}

export function gatewaysFor({
  secretNamed,
  now,
  sandbox,
  authorizeNet,
}: GatewaySettings): Context['gatewayOf'] {
  return ({ code, payments: { gateway } }, keyNamed = secretNamed) => {
    if (!gateway) return null;
    if (gateway.kind === 'sandbox') {
      if (sandbox) return sandbox;
      throw new SetupError(`The business "${code}" uses the sandbox gateway, which exists only in the demo.`);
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

/** The business's gateway, or null if the card is stored with an account that the business has left. */
export async function gatewayHolding(
  { gatewayOf }: Context,
  business: Business,
  card: CardRow,
): Promise<Gateway | null> {
  const gateway = gatewayOf(business);
  if (gateway?.account === card.account) return gateway;
  // A mistyped login looks like another account too. Then this rejects, and nothing is given up.
  await gateway?.read('1');
  return null;
}
