import type { Business } from '../../../domain/catalog/business-file';
import type { Affected } from '../../../domain/findings';
import type { Db } from '../../platform/db/database';
import type { Strands } from './gateway-change';

/** The consultations and programs under way that would lose their gateway, and those that would lose their doctor. */
export async function virtualCareAtStake(
  db: Db,
  { code, timeZone }: Business,
  after: Business | undefined,
  strands: Strands,
) {
  const consultations = await db
    .selectFrom('consultations')
    .leftJoin('cards', 'cards.id', 'consultations.cardId')
    .select(['consultations.id', 'reference', 'account', 'providerId'])
    .where('businessId', '=', code)
    .where('status', 'in', ['confirming', 'scheduled', 'pending'])
    .execute();
  const programs = await db
    .selectFrom('programs')
    .leftJoin('cards', 'cards.id', 'programs.cardId')
    .select(['programs.id', 'reference', 'account'])
    .where((eb) => eb.and({ businessId: code, isOpen: 1 }))
    .execute();

  const needsGateway = ({ account }: { account: string | null }) =>
    !after || (account !== null && strands(account));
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
