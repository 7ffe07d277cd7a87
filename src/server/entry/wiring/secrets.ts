import { signersFor } from '../../office/webhooks/send';
import type { Catalog } from '../../platform/catalog/business-file';
import type { Context } from '../../platform/context/context';

/** A missing key should stop the server at start, not a client at checkout. */
export function checkSecrets(
  context: Pick<Context, 'gatewayOf' | 'secretNamed'>,
  { businesses }: Catalog,
): void {
  for (const business of businesses) {
    context.gatewayOf(business);
    for (const { secretEnv } of business.payments.hostedCheckouts) context.secretNamed(secretEnv);
    for (const { secretEnv } of business.webhooks) signersFor(context, secretEnv);
    for (const { outsideCalendarEnv } of business.providers) {
      if (outsideCalendarEnv) context.secretNamed(outsideCalendarEnv);
    }
  }
}
