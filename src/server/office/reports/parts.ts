import type { LedgerAccount } from '../../../domain/accounts';
import type { SaleKindName } from '../../../domain/balance';
import { CALL_OUTS } from '../../../domain/catalog/business-file';
import { takings } from '../../../domain/payment-steps';
import { sum } from '../../../domain/pricing/cents';
import { paidOrders } from '../../../domain/programs/facts';
import { packageUsesIn } from '../../clinic/benefits/packages';
import { planOfCycle } from '../../clinic/benefits/standing';
import { consultationFor, readConsultation } from '../../offerings/consultations/records';
import { readMembership } from '../../offerings/memberships/sale';
import { programsWith } from '../../offerings/programs/records';
import { readPurchase } from '../../offerings/shop/records';
import { readBooking } from '../../offerings/visits/records';
import type { Work } from '../../platform/context/context';
import type { SaleStanding } from '../../platform/context/events';
import type { RedemptionRow } from '../../platform/db/sale-tables';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { fromJson, toJson } from '../../platform/json';
import { blankEntry, type Part } from './position';

/** The place of consultations and programs. No facility's key has a space. */
export const ONLINE = 'on line';

export interface Sold extends SaleStanding {
  redemptions: RedemptionRow[];
}

const partOf = (account: LedgerAccount, fields: Partial<Part> & Pick<Part, 'at'>): Part => {
  const { refunded: _, ...blank } = blankEntry(account);
  return { ...blank, covered: 0, ...fields };
};

/** A visit is sold once it has been given, paid or not. A fee counts only as far as it has been paid. */
async function partsOfVisit(work: Work, sale: Sold): Promise<Part[]> {
  if (sale.terms.isOpen) return [];
  const { status, providerId, startsAt, fee, ...booking } = await readBooking(work, sale.id);
  const { providerName, facility } = fromJson(booking.visit);
  const bill = fromJson(booking.bill);
  const at = Math.min(startsAt, work.now());
  const where = {
    at,
    providerId,
    providerName,
    placeId: facility?.id ?? CALL_OUTS,
    placeName: facility?.name ?? '',
  };
  const uses = await packageUsesIn(work, sale.redemptions);
  const used = uses.map(({ source, count, worth }) =>
    partOf('packageUsed', { at, item: source, count, covered: -worth }),
  );

  if (status !== 'completed') {
    const gifts = sale.redemptions.filter(({ kind }) => kind === 'giftCard').map(({ amount }) => amount);
    const amount = Math.min(fee, sale.balance.paid + sale.balance.giftRefundedByStaff + sum(gifts));
    const covered = sum(uses.map(({ worth }) => worth));
    const account = status === 'incomplete' ? 'noShowFee' : 'lateFee';
    return [partOf(account, { ...where, amount, covered, count: Math.sign(amount + covered) }), ...used];
  }

  const named = (item: string) => ({
    ...where,
    item,
    name: toJson(bill.lines.find(({ id }) => id === item)?.name ?? ''),
  });
  return [
    ...bill.lines.map(({ id, quantity, net, tax, isRetail }) =>
      partOf(isRetail ? 'retail' : 'service', {
        ...named(id),
        count: quantity,
        amount: net,
        isTaxed: tax ? 1 : 0,
      }),
    ),
    ...uses.map(({ serviceId, worth }) => partOf('service', { ...named(serviceId), covered: worth })),
    ...used,
    partOf('travel', { ...where, amount: bill.travelFee, count: Math.sign(bill.travelFee) }),
    partOf('tax', { ...where, amount: bill.tax ?? 0 }),
    partOf('tip', { ...where, amount: bill.tip }),
  ];
}

const withDoctor = (row: ConsultationRow | undefined) => ({
  providerId: row?.providerId ?? '',
  providerName: row?.doctorName ?? '',
  placeId: ONLINE,
});

/** Until its doctor has decided, or it is cancelled, its fee is paid ahead. */
function partsOfConsultation(work: Work, row: ConsultationRow | undefined): Part[] {
  if (row?.status !== 'completed' && row?.status !== 'cancelled') return [];
  const { status, collectible: amount, startsAt, terms } = row;
  const fee = { ...withDoctor(row), at: Math.min(startsAt, work.now()), amount };
  if (status === 'cancelled') return [partOf('lateFee', { ...fee, count: Math.sign(amount) })];
  const { key, name } = fromJson(terms);
  return [partOf('consultation', { ...fee, item: key, name: toJson(name), count: 1 })];
}

/** What each kind of sale has billed so far, with what gift cards and packages paid of it. */
export const partsOf: Record<SaleKindName, (work: Work, sale: Sold) => Promise<Part[]>> = {
  visit: partsOfVisit,

  consultation: async (work, { id }) => partsOfConsultation(work, await readConsultation(work, id)),

  async program(work, { id }) {
    const { terms, facts } = await programsWith(work, { id }).selectAll().executeTakeFirstOrThrow();
    const consultation = await consultationFor(work, { programId: id });
    const { key, name } = fromJson(terms);
    const order = { ...withDoctor(consultation), item: key, name: toJson(name), count: 1 };
    return [
      ...partsOfConsultation(work, consultation),
      ...paidOrders(work.sealer.open(facts)).map(({ at, bill }) =>
        partOf('program', { ...order, at, amount: bill.total }),
      ),
    ];
  },

  /** Its count is of the uses that no refund has taken away. */
  async package(work, { id, redemptions }) {
    const { paidAt: at, tax, package: sold } = await readPurchase(work, id);
    if (at === null || !sold) return [];
    const parts = fromJson(sold).services.map((share) => {
      const item = `${id}/${share.id}`;
      const count = share.count - (redemptions.find(({ source }) => source === item)?.amount ?? 0);
      return partOf('packageSold', { at, item, count, amount: share.value, isTaxed: share.tax ? 1 : 0 });
    });
    return [...parts, partOf('tax', { at, amount: tax })];
  },

  async giftCard(work, { id }) {
    const { paidAt: at, price, giftCardId: item } = await readPurchase(work, id);
    return at !== null && item ? [partOf('giftCardSold', { at, item, amount: price })] : [];
  },

  async membership(work, { id, attempts }) {
    const membership = await readMembership(work, id);
    return takings(attempts).map(({ payment: { amount, createdAt } }, index) => {
      const { key, name } = planOfCycle(membership, index + 1);
      return partOf('membership', { at: createdAt, item: key, name: toJson(name), count: 1, amount });
    });
  },
};
