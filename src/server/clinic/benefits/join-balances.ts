import type { Business } from '../../../domain/catalog/business-file';
import { sum } from '../../../domain/pricing/cents';
import { DAY } from '../../../domain/time';
import type { Work } from '../../platform/context/context';
import { fromJson, toJson } from '../../platform/json';
import { updateRows, upsertRow } from '../rows/rows';
import { extensionsOf, usedOf } from './redemptions';

/** Names a balance as the kept client's. A reward period is counted from their day of joining. */
async function sourceMapper(
  { db, now }: Work,
  { code, rewardClub }: Business,
  fromId: string,
  intoId: string,
) {
  const members = await db
    .selectFrom('rewardMembers')
    .selectAll()
    .where('businessId', '=', code)
    .where('clientId', 'in', [fromId, intoId])
    .execute();
  const [theirs = 0, ours = theirs] = [fromId, intoId].map((id) => {
    const member = members.find(({ clientId }) => clientId === id);
    return member && rewardClub
      ? Math.floor((now() - member.joinedAt) / (rewardClub.periodDays * DAY))
      : undefined;
  });
  return (source: string): string => {
    const [owner, period] = source.split('/');
    if (owner !== fromId) return source;
    return period === undefined ? intoId : `${intoId}/${Number(period) + ours - theirs}`;
  };
}

/**
 * Gives one client what another has earned, spent and got back at a business, so that nothing is lost and nothing
 * can be spent twice. Call it while their bookings and their places in the reward club are still apart.
 */
export async function joinBalances(work: Work, business: Business, fromId: string, intoId: string) {
  const { db } = work;
  const businessId = business.code;
  const mapped = await sourceMapper(work, business, fromId, intoId);
  const extensions = [
    ...(await extensionsOf(work, businessId, intoId)),
    ...(await extensionsOf(work, businessId, fromId)),
  ].map((each) => ({ ...each, source: mapped(each.source) }));

  const uses = db.selectFrom('redemptions').where('businessId', '=', businessId);
  const referred = uses.select('saleId').where((eb) => eb.and({ kind: 'referralCode', source: fromId }));
  const bookings = db.selectFrom('bookings').select(['id', 'pricing']).where('businessId', '=', businessId);
  const priced = bookings.where('clientId', '=', fromId).union(bookings.where('id', 'in', referred));
  for (const { id, pricing } of await priced.execute()) {
    const { order, sources } = fromJson(pricing);
    if (!sources.referrer && !sources.rewardPeriod) continue;
    if (sources.referrer) sources.referrer = mapped(sources.referrer);
    if (sources.rewardPeriod) sources.rewardPeriod = mapped(sources.rewardPeriod);
    await updateRows(db, 'bookings', { id }, { pricing: toJson({ order, sources }) });
  }
  const named = uses.select(['kind', 'source']).distinct().where('source', 'like', `${fromId}%`);
  for (const { kind, source } of await named.execute()) {
    await updateRows(db, 'redemptions', { businessId, kind, source }, { source: mapped(source) });
  }

  for (const { kind, source } of extensions) {
    const alike = extensions.filter((each) => each.kind === kind && each.source === source);
    const used = await usedOf(work, { businessId, kind, source }, [fromId, intoId]);
    const joined = {
      ceiling: used + sum(alike.map(({ left }) => left)),
      goodUntil: Math.max(...alike.map(({ goodUntil }) => goodUntil)),
    };
    await upsertRow(db, 'extendedBalances', { clientId: intoId, businessId, kind, source }, joined);
  }
}
