import type { Business } from '../../../domain/catalog/business-file';
import type { CheckCode, CheckResult } from '../../../domain/checks';
import type { Context } from '../../platform/context/context';
import { reasonOf } from '../../platform/log';
import { failure, note, ok } from './results';

const faults: Record<string, CheckCode> = { E00007: 'gatewayKeys', E00011: 'gatewayReports' };

export async function checkGateway(context: Context, business: Business): Promise<CheckResult> {
  const { payments } = business;
  try {
    const gateway = context.gatewayOf(business);
    if (!gateway) return ok('noGateway');
    // Asking after a transaction that cannot exist moves no money, yet needs the keys and the right to reports.
    await gateway.read('1');
    const isLive =
      payments.gateway?.kind === 'authorize-net' && payments.gateway.environment === 'production';
    return isLive ? ok('gatewayWorks') : note('gatewaySandbox');
  } catch (error) {
    const reason = reasonOf(error);
    return failure(faults[/E\d{5}/.exec(reason)?.[0] ?? ''] ?? 'gatewayFails', { reason });
  }
}
