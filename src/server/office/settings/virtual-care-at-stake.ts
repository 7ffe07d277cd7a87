import type { Business } from '../../../domain/catalog/business-file';
import type { Affected } from '../../../domain/findings';
import type { Db } from '../../platform/db/database';

/** The consultations and programs under way that would lose their gateway, and those that would lose their doctor. */
export async function virtualCareAtStake(
  db: Db,
  { code, timeZone }: Business,
  after: Business | undefined,
  keepsGateway: boolean,
) {
  const consultations = await db
    .selectFrom('consultations')
    .select(['id', 'reference', 'cardId', 'providerId'])
    .where('businessId', '=', code)
    .where('status', 'in', ['confirming', 'scheduled', 'pending'])
    .execute();
  const programs = await db
    .selectFrom('programs')
    .select(['id', 'reference', 'cardId'])
    .where((eb) => eb.and({ businessId: code, isOpen: 1 }))
    .execute();

  const needsGateway = ({ cardId }: { cardId: string | null }) =>
    !after || (cardId !== null && !keepsGateway);
  const named = (kind: Affected['kind'], rows: { id: string; reference: string }[]): Affected[] =>
    rows.map(({ id, reference }) => ({ kind, id, reference, start: null, timeZone }));
  return {
    consultations: named('consultation', consultations.filter(needsGateway)),
    programs: named('program', programs.filter(needsGateway)),
    withoutDoctor: named(
      'consultation',
      consultations.filter(
        ({ providerId }) => after && !after.providers.some(({ key }) => key === providerId),
      ),
    ),
  };
}
