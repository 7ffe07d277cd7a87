import { dateAt } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import { commissionOn, type Rate } from '../../../domain/commission';
import { insertRows, listRows, updateRows } from '../../clinic/rows/rows';
import type { Work } from '../../platform/context/context';
import type { Earning, Listeners } from '../../platform/context/events';
import type { Payee, ShareRow } from '../../platform/db/commission-tables';
import { newId } from '../../platform/ids';
import { fromJson, toJson } from '../../platform/json';

// Each of these runs with the client locked.

async function addShare(
  { db }: Work,
  subjectId: string,
  payee: Payee,
  rate: Rate | undefined,
): Promise<ShareRow> {
  const share = { subjectId, payee, rate: rate ? toJson(rate) : null, revenue: 0, commission: 0 };
  await insertRows(db, 'commissionShares', share);
  return share;
}

/** Writes down the difference between what each payee has earned and what they should have. It is safe to repeat. */
async function accrue(work: Work, business: Business, earning: Earning): Promise<void> {
  const { db } = work;
  const { id, kind, reference, currency, providerId, affiliateId, takings } = earning;
  const provider: Payee = `provider ${providerId}`;
  const shares = await listRows(db, 'commissionShares', { subjectId: id });
  if (!shares.some(({ payee }) => payee === provider)) {
    const rates = business.providers.find(({ key }) => key === providerId)?.commission;
    shares.push(await addShare(work, id, provider, rates?.[`${kind}s`]));
  }

  for (const { payee, rate, ...before } of shares) {
    // A provider who has handed it to another has no part in it.
    const earns = rate !== null && (payee === provider || payee === `affiliate ${affiliateId}`);
    const revenue = earns ? takings.kept : 0;
    const commission = earns ? commissionOn(fromJson(rate), takings) : 0;
    if (revenue === before.revenue && commission === before.commission) continue;

    await updateRows(db, 'commissionShares', { subjectId: id, payee }, { revenue, commission });
    await insertRows(db, 'commissionEntries', {
      id: newId(),
      payee,
      kind,
      reference,
      currency,
      businessId: business.code,
      date: dateAt(work.now(), business.timeZone),
      sales: Math.sign(revenue) - Math.sign(before.revenue),
      revenue: revenue - before.revenue,
      commission: commission - before.commission,
    });
  }
}

export const commission: Listeners = {
  // With no rate, an affiliate's sales are still reported.
  'visit.placed': async (work, _, { booking, affiliate }) =>
    affiliate &&
    addShare(work, booking.id, `affiliate ${affiliate.key}`, affiliate.commission ?? { percent: 0 }),
  async 'sale.changed'(work, business, { earnings }) {
    for (const earning of earnings) await accrue(work, business, earning);
  },
};
