// Saving a card asks the bank whether it is good, which is all that a thief with a list of them wants to know.

import { DAY } from '../../../domain/time';
import type { ClientScope } from '../../platform/api/endpoint';
import { countFailure, isUsedUp } from '../../platform/api/rate-limits';
import { mailboxOf } from '../../platform/mailbox';
import { networkOf } from '../../platform/network-addresses';
import { refuse } from '../../platform/refusal';

const countersOf = ({ client, remoteAddress }: ClientScope) =>
  [
    ['cardsRefusedToAccount', mailboxOf(client.email)],
    ['cardsRefusedToAddress', networkOf(remoteAddress)],
  ] as const;

async function hasPaidBefore({ db, client, now }: ClientScope): Promise<boolean> {
  const payment = await db
    .selectFrom('paymentAttempts')
    .select('id')
    .where('subjectId', 'in', db.selectFrom('sales').select('id').where('clientId', '=', client.id))
    .where('state', '=', 'approved')
    .where('createdAt', '<', now() - DAY)
    .limit(1)
    .executeTakeFirst();
  return payment !== undefined;
}

/** The business's limit spares its known clients, or an attack would shut them out. */
export async function requireFewRefusedCards(scope: ClientScope): Promise<void> {
  for (const [limit, who] of countersOf(scope))
    if (await isUsedUp(scope, limit, who)) refuse('request.tooMany');
  if ((await isUsedUp(scope, 'cardsRefusedAtBusiness', scope.business.code)) && !(await hasPaidBefore(scope)))
    refuse('request.tooMany');
}

export async function countRefusedCard(scope: ClientScope): Promise<void> {
  for (const [limit, who] of countersOf(scope)) await countFailure(scope, limit, who);
  await countFailure(scope, 'cardsRefusedAtBusiness', scope.business.code);
}
