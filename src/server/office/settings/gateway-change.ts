import type { Business } from '../../../domain/catalog/business-file';
import { isLive } from '../../clinic/payments/gateways';
import { modeOf } from '../../platform/adapters/gateway/stripe/stripe';
import { type Keys, readSecret, secretSlots } from './secrets';

/** As `Gateway.account`. Undefined where the login is in a variable that is no longer set. */
async function accountOf(keys: Keys, { payments: { gateway } }: Business): Promise<string | undefined> {
  if (gateway?.kind === 'stripe') return `stripe:${modeOf(gateway.publishableKey)}:${gateway.accountId}`;
  if (gateway?.kind !== 'authorize-net') return gateway?.kind;
  const login = await readSecret(keys, gateway.apiLoginIdEnv);
  return login && `authorize-net:${gateway.environment}:${login}`;
}

const isLiveAccount = (account: string) => /^(stripe:live|authorize-net:production):/.test(account);

const keyNamesOf = ({ payments: { gateway } }: Business) =>
  secretSlots({ payments: { gateway } }).map(({ value }) => String(value));

async function keepsKeys(keys: Keys, before: Business, after: Business): Promise<boolean> {
  for (const name of keyNamesOf(before)) {
    // One name cannot hold the keys of two accounts.
    if (keyNamesOf(after).includes(name) || (await readSecret(keys, name)) === undefined) return false;
  }
  return true;
}

/** Whether a sale could no longer be paid by its card, which is stored with `account`. */
export type Strands = (account: string) => boolean;

/** What new settings mean for the sales that are under way on a card. `leavesKeys`: they need the earlier keys. */
export async function gatewayChange(
  keys: Keys,
  before: Business,
  after: Business | undefined,
): Promise<{ strands: Strands; leavesKeys: boolean }> {
  const [old, fresh] = [before.payments.gateway, after?.payments.gateway];
  // With no gateway, nobody could give another card.
  if (!after || !fresh) return { strands: () => !after || !!old, leavesKeys: false };
  const left = await accountOf(keys, before);
  const isRenamed = !left && old?.kind === fresh.kind && isLive(before) === isLive(after);
  if (!old || isRenamed || left === (await accountOf(keys, after)))
    return { strands: () => false, leavesKeys: false };

  const leavesKeys = await keepsKeys(keys, before, after);
  return {
    leavesKeys,
    // A test card must not go on paying a business that is live.
    strands: (account) =>
      (isLive(after) && !isLiveAccount(account)) || (!leavesKeys && account === (left ?? account)),
  };
}
