import type { Business } from '../../../domain/catalog/business-file';
import type { CheckCode, CheckResult } from '../../../domain/checks';
import { isLive } from '../../clinic/payments/gateways';
import { WrongKeys } from '../../platform/adapters/gateway/gateway';
import type { Context } from '../../platform/context/context';
import { reasonOf } from '../../platform/log';
import { failure, note, ok } from './results';

const faults: Record<string, CheckCode> = { E00007: 'gatewayKeys', E00011: 'gatewayReports' };

export async function checkGateway(context: Context, business: Business): Promise<CheckResult> {
  try {
    const gateway = context.gatewayOf(business);
    if (!gateway) return ok('noGateway');
    await gateway.check();
    return isLive(business) ? ok('gatewayWorks') : note('gatewaySandbox');
  } catch (error) {
    const reason = reasonOf(error);
    if (business.payments.gateway?.kind === 'stripe' && error instanceof WrongKeys)
      return failure('stripeKeys', { reason });
    return failure(faults[/E\d{5}/.exec(reason)?.[0] ?? ''] ?? 'gatewayFails', { reason });
  }
}
