import { DAY } from '../../../domain/time';
import type { Work } from '../../platform/context/context';
import type { DeliveryRow } from '../../platform/db/integration-tables';
import type { Payloads } from '../../platform/jobs/queue';
import { digestOf } from '../../platform/tokens';

const KEPT_FOR = 30 * DAY;

interface Body {
  type: string;
  timestamp: string;
  data: { clientId: string; bookingId?: string; consultationId?: string; programId?: string };
}

export const readBody = (body: string): Body => JSON.parse(body);

export async function forgetOldDeliveries({ db, now }: Work): Promise<void> {
  await db
    .deleteFrom('webhookDeliveries')
    .where('triedAt', '<', now() - KEPT_FOR)
    .execute();
}

export async function recordDelivery(
  work: Work,
  { id, businessId, url, body }: Payloads['sendWebhook'],
  outcome: DeliveryRow['outcome'],
  status: number | null = null,
): Promise<void> {
  const last = { outcome, status, triedAt: work.now() };
  const tries = outcome === 'dropped' ? 0 : 1;
  const { clientId = '' } = readBody(body).data;
  await forgetOldDeliveries(work);
  await work.db
    .insertInto('webhookDeliveries')
    .values({
      id,
      businessId,
      endpoint: digestOf(url),
      clientId,
      body: work.sealer.seal(body),
      tries,
      ...last,
    })
    .onConflict((clash) =>
      clash.column('id').doUpdateSet((eb) => ({ ...last, tries: eb('webhookDeliveries.tries', '+', tries) })),
    )
    .execute();
}
