import type { Business } from '../../../../domain/catalog/business-file';
import type { Context } from '../../../platform/context/context';
import { reasonOf } from '../../../platform/log';
import { type Finding, failure, note, ok } from './finding';

const fixes: Record<string, string> = {
  E00007: 'The login id or transaction key is wrong, or belongs to the other environment.',
  E00011: 'Switch on the Transaction Details API in the merchant account.',
};

export async function* checkGateway(context: Context, business: Business): AsyncGenerator<Finding> {
  const { code, payments } = business;
  try {
    const gateway = context.gatewayOf(business);
    if (!gateway) return yield ok(`${code}: has no card gateway to try.`);
    // Asking after a transaction that cannot exist moves no money, yet needs the keys and the right to reports.
    await gateway.read('1');
    const isLive =
      payments.gateway?.kind === 'authorize-net' && payments.gateway.environment === 'production';
    yield isLive
      ? ok(`${code}: the card gateway accepts its keys.`)
      : note(`${code}: the card gateway accepts its keys, but is a sandbox and moves no money.`);
  } catch (error) {
    const reason = reasonOf(error);
    const fix = fixes[/E\d{5}/.exec(reason)?.[0] ?? ''] ?? 'See docs/payments.md.';
    yield failure(`${code}: the card gateway failed (${reason}). ${fix}`);
  }
}
