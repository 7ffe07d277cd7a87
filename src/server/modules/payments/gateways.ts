import { createAuthorizeNetGateway } from '../../adapters/gateway/authorize-net/authorize-net';
import type { Gateway } from '../../adapters/gateway/gateway';
import type { Context } from '../../context';
import { SetupError } from '../../setup-error';

export interface Wiring extends Pick<Context, 'secretNamed' | 'now'> {
  sandbox: Gateway | undefined;
  authorizeNet: { endpoint?: string; scriptUrl?: string; timeout?: number } | undefined;
}

export function gatewaysFor({ secretNamed, now, sandbox, authorizeNet }: Wiring): Context['gatewayOf'] {
  return ({ code, payments: { gateway } }) => {
    if (!gateway) return null;
    if (gateway.kind === 'sandbox') {
      if (sandbox) return sandbox;
      throw new SetupError(`The business "${code}" uses the sandbox gateway, which exists only in the demo.`);
    }
    return createAuthorizeNetGateway({
      ...authorizeNet,
      now,
      environment: gateway.environment,
      apiLoginId: secretNamed(gateway.apiLoginIdEnv),
      transactionKey: secretNamed(gateway.transactionKeyEnv),
      clientKey: secretNamed(gateway.clientKeyEnv),
    });
  };
}
