import type { BillChange } from '../../../../contract/desk/visit-bill';
import type { Business } from '../../../../domain/catalog/business-file';
import { may } from '../../../../domain/permissions';
import type { Bill } from '../../../../domain/pricing/bill';
import { largestTip } from '../../../../domain/pricing/bill';
import { price } from '../../../../domain/pricing/price';
import { taxPercentAt } from '../../../../domain/pricing/tax';
import { about, audit } from '../../../clinic/audit/audit';
import { readCodes } from '../../../clinic/benefits/codes';
import { giftCardsIn } from '../../../clinic/benefits/respend';
import { giveBackOnly } from '../../../clinic/benefits/returns';
import type { DeskScope } from '../../../platform/api/endpoint';
import type { Work } from '../../../platform/context/context';
import type { BookingRow } from '../../../platform/db/booking-tables';
import { fromJson } from '../../../platform/json';
import { refuse } from '../../../platform/refusal';
import { type Amendment, amend, requireResources, unamended, withTerms } from '../amend';
import { attendeesOf } from '../records';
import { withAllowances, withGiftCards } from './balances';
import { addLine, isOffMenu, removeLine, setLine, vetAdded } from './lines';
import type { BillStanding } from './standing';
import { recordApproval } from './standing';

const payingWith = (amendment: Amendment, giftCards: string[]) =>
  withTerms(amendment, {}, { giftCard: undefined, giftCards });

async function withCode(
  work: Work,
  business: Business,
  booking: BookingRow,
  before: Amendment,
  code: string,
) {
  const [read] = await readCodes(work, { business, lines: before.order.lines }, booking.clientId, [code]);
  if (read?.kind === 'promo' && before.order.promo) refuse('code.oneOfEach');
  if (read?.problem !== null) refuse(read?.problem ?? 'code.invalid');
  const { giftCard } = read.sources;
  if (giftCard) return payingWith(before, [...new Set([...giftCardsIn(before.sources), giftCard])]);
  return booking.status === 'completed'
    ? refuse('booking.completed')
    : withTerms(before, read.terms, read.sources);
}

async function changed(
  work: Work,
  business: Business,
  booking: BookingRow,
  before: Amendment,
  change: BillChange,
) {
  switch (change.kind) {
    case 'add': {
      const place = business.facilities.find(({ key }) => key === before.visit.facility?.id);
      const taxPercent = before.order.taxPercent ?? taxPercentAt(business, place);
      return withTerms(addLine(business, booking, before, change), { taxPercent });
    }
    case 'remove':
      return removeLine(before, change);
    case 'line':
      return setLine(before, change);
    case 'discount':
      return withTerms(before, { staffDiscount: change.off });
    case 'noDiscount':
      return withTerms(before, { staffDiscount: null });
    case 'code':
      return withCode(work, business, booking, before, change.code);
    case 'noPromo':
      return withTerms(before, { promo: null }, { promo: undefined });
    case 'noGiftCard':
      await giveBackOnly(work, business, booking, { sources: { giftCard: change.id }, giftCard: Infinity });
      return payingWith(
        before,
        giftCardsIn(before.sources).filter((id) => id !== change.id),
      );
    case 'tip':
      if (!business.payments.tips) refuse('business.featureOff');
      if (change.amount > largestTip(fromJson(booking.bill).subtotal)) refuse('bill.tipTooLarge');
      return withTerms(before, { tip: change.amount, tipPercent: change.percent });
    case 'allowance':
    case 'credits':
      return before;
  }
}

const discountIn = ({ discounts }: Bill) => discounts.find(({ stage }) => stage === 'staff')?.amount ?? 0;

/** Makes one change to a bill. Hold the locks of its provider, its codes and any code in the change. */
export async function amendBill(
  work: Work,
  business: Business,
  booking: BookingRow,
  { state, canAdjust, kept }: BillStanding,
  change: BillChange,
): Promise<BookingRow> {
  const isOfPayment = ['tip', 'code', 'noGiftCard'].includes(change.kind);
  if (state === 'paying') refuse('bill.paying');
  if (!canAdjust || (state !== 'open' && !isOfPayment))
    refuse(booking.status === 'completed' ? 'booking.completed' : 'booking.locked');

  const before = unamended(booking, await attendeesOf(work, booking.id));
  let amendment = await changed(work, business, booking, before, change);
  if (state === 'open') amendment = await withAllowances(work, business, booking, amendment, change);
  amendment = await withGiftCards(work, business, booking, amendment, kept);

  const { bill } = price(amendment.order);
  if (change.kind === 'code' && bill.due >= fromJson(booking.bill).due) refuse('code.nothingLeft');
  if (change.kind === 'discount' && 'amount' in change.off && discountIn(bill) < change.off.amount)
    refuse('bill.discountTooLarge');
  await requireResources(work, business, booking, amendment);
  return amend(work, business, booking, amendment, {
    addedId: change.kind === 'add' ? change.id : undefined,
  });
}

/** The same by a member of staff, who may need leave for it, and answers for it in the audit log. */
export async function changeAtDesk(
  work: Work,
  scope: DeskScope,
  before: BookingRow,
  standing: BillStanding,
  change: BillChange,
): Promise<void> {
  const { business, staff } = scope;
  const isRepriced = change.kind === 'line' && isOffMenu(fromJson(before.pricing).order, change);
  const isDiscount = change.kind === 'discount' || change.kind === 'noDiscount';
  if ((isRepriced || isDiscount) && !may(staff, 'bills.discount')) refuse('desk.forbidden');

  const booking = await amendBill(work, business, before, standing, change);
  const actor = { ...scope, ...work };
  if (change.kind === 'add') await vetAdded(work, scope, booking, change);
  if (isRepriced) await audit(actor, 'changedPrice', { ...about(booking), amount: change.price ?? null });
  if (change.kind === 'discount') {
    const amount = discountIn(fromJson(booking.bill));
    await recordApproval(work, {
      bookingId: booking.id,
      kind: 'discount',
      amount,
      staffId: staff.id,
      reason: change.reason,
    });
    await audit(actor, 'discounted', { ...about(booking), amount });
  }
}
