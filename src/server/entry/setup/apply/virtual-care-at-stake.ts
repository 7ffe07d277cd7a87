import type { Business } from '../../../platform/catalog/business-file';
import type { Db } from '../../../platform/db/database';
import { counted, someOf } from '../phrases';

/** Reasons to refuse a catalog that consultations and programs which are under way could not do without. */
export async function virtualCareAtStake(
  db: Db,
  { code }: Business,
  after: Business | undefined,
  keepsGateway: boolean,
): Promise<string[]> {
  const consultations = await db
    .selectFrom('consultations')
    .select(['reference', 'cardId', 'providerId'])
    .where('businessId', '=', code)
    .where('status', 'in', ['confirming', 'scheduled', 'pending'])
    .execute();
  const programs = await db
    .selectFrom('programs')
    .select(['reference', 'cardId'])
    .where((eb) => eb.and({ businessId: code, isOpen: 1 }))
    .execute();

  const needsGateway = ({ cardId }: { cardId: string | null }) =>
    !after || (cardId !== null && !keepsGateway);
  const keepGateway = 'Keep the business and its gateway until they end.';
  const losses = [
    ['open consultation', consultations.filter(needsGateway), keepGateway],
    ['open program', programs.filter(needsGateway), keepGateway],
    [
      'open consultation',
      consultations.filter(
        ({ providerId }) => after && !after.providers.some(({ key }) => key === providerId),
      ),
      'The file drops their doctor. To take no new ones, keep the doctor and write hours: {}.',
    ],
  ] as const;
  return losses
    .filter(([, hit]) => hit.length > 0)
    .map(
      ([what, hit, advice]) =>
        `${code} has ${counted(hit.length, what)}: ${someOf<{ reference: string }>(hit, ({ reference }) => reference)}. ${advice}`,
    );
}
