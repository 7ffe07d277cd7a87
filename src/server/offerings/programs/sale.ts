import { virtualPaths } from '../../../contract/virtual-paths';
import type { Business } from '../../../domain/catalog/business-file';
import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import { ledgerOf, openHolds } from '../../../domain/payment-steps';
import { sum } from '../../../domain/pricing/cents';
import { dueOn, nextBill, paidOrders } from '../../../domain/programs/facts';
import { standingAt } from '../../clinic/clients/client-lists';
import { obstacleToBooking } from '../../clinic/clients/clients';
import { declineCodeOf } from '../../clinic/payments/saved-cards';
import { type Amount, notZero } from '../../clinic/sales/receipt';
import type { SaleKind, Terms } from '../../clinic/sales/sale';
import { changerOf } from '../../clinic/sales/settle';
import type { Work } from '../../platform/context/context';
import type { Earning } from '../../platform/context/events';
import type { AttemptRow } from '../../platform/db/sale-tables';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { type Translate, translator } from '../../platform/translations';
import { billOf, dueOf } from '../consultations/fee';
import { declineConsultation, schedule } from '../consultations/outcomes';
import { earningOfConsultation } from '../consultations/sale';
import { keepTime } from './keep-time';
import { addOrder, declineOrder, placeOrder } from './orders';
import { type ProgramState, priceOfProgram, readProgram, saleOfProgram } from './records';

/** What waits for the gateway's answer: the checkout, or an order. */
function awaiting({ consultationRow, facts }: ProgramState) {
  const checkout = consultationRow?.status === 'confirming' ? consultationRow : undefined;
  const order = facts.orders.find(({ state }) => state === 'paying');
  return { checkout, order, isClientWaiting: Boolean(checkout || (order && !order.isRenewal)) };
}

function goalOf(
  program: ProgramState,
  attempts: AttemptRow[],
): Pick<Terms, 'price' | 'hold' | 'cardIsGood' | 'unpaid'> {
  const { rules, facts, standing, consultation } = program;
  const { checkout, order } = awaiting(program);
  const price = priceOfProgram(program);
  // The client chose another card for the order, so the hold on the first is let go and not captured.
  if (order && openHolds(attempts).some(({ cardId }) => cardId !== price.cardId))
    return {
      price: { ...price, full: price.full - dueOn(order.bill), collect: price.collect - dueOn(order.bill) },
      hold: null,
      cardIsGood: false,
      unpaid: 0,
    };

  const amount = nextBill(rules, facts).total;
  const awaitsOrder = consultation && standing.step !== 'none' && !order && paidOrders(facts).length === 0;
  const unpaid = Math.max(0, Math.min(order?.bill.total ?? 0, price.collect - ledgerOf(attempts).paid));
  return {
    price,
    unpaid: (checkout ?? order) && unpaid,
    hold: awaitsOrder && amount > 0 ? { amount, until: 0 } : null,
    cardIsGood: Boolean(checkout ?? order),
  };
}

/** A program's money pays its consultation first, and then its orders. Both earn for that doctor. */
function earningsOf(business: Business, program: ProgramState, taken: number): Earning[] {
  const { id, reference, facts, consultationRow } = program;
  if (!consultationRow) return [];
  const { providerId } = consultationRow;
  const fee = dueOf(consultationRow);
  const orders = paidOrders(facts);
  const full = sum(orders.map(({ bill }) => dueOn(bill)));
  const takings = { kept: Math.min(full, Math.max(0, taken - fee)), full, times: orders.length };
  return [
    earningOfConsultation(business, consultationRow, taken),
    { id, kind: 'program', reference, currency: business.currency, providerId, takings },
  ];
}

/** A fee that was waived is not listed, and neither is its promo. */
function feeLines(row: ConsultationRow, t: Translate, date: string): Amount[] {
  const { fee, discount, total } = billOf(row);
  if (row.collectible < total) return [];
  return [
    [t('consultationOn', { date }), fee],
    [t('discounts.promo'), -discount],
  ];
}

async function renewAgain(work: Work, business: Business, program: ProgramState): Promise<void> {
  if (obstacleToBooking(business, await standingAt(work, business.code, program.clientId))) return;
  await addOrder(work, program, { key: null, address: paidOrders(program.facts).at(-1)?.address ?? null });
}

export const programSales: SaleKind = {
  async termsOf(work, { id, business }, { attempts }) {
    const program = await readProgram(work, business, id);
    const { reference, language, standing } = program;
    const { checkout, order, isClientWaiting } = awaiting(program);
    return {
      ...goalOf(program, attempts),
      about: {
        reference,
        name: reference,
        start: null,
        language,
        path: virtualPaths.program(business.code, id),
      },
      isOpen: standing.step !== 'none',
      needsCard: standing.step === 'mendPayment',
      tryAgain: () => renewAgain(work, business, program),
      isUrgent: isClientWaiting,
      onSettled: checkout
        ? () => schedule(work, business, checkout, 'created')
        : order && (() => placeOrder(work, business, program, order)),
      earnings: (taken) => earningsOf(business, program, taken),
    };
  },

  async onAnswer(work, { id, business }, { kind, state, reason }) {
    if (state !== 'declined') return;
    const program = await readProgram(work, business, id);
    const { checkout, order, isClientWaiting } = awaiting(program);
    // A hold that can no longer be captured gives way to a charge, and a renewal waits for an outage to end.
    const isFinal = reason === 'unavailable' ? isClientWaiting : kind !== 'capture' && kind !== 'void';
    if (isFinal && checkout) await declineConsultation(work, business, checkout, declineCodeOf(reason));
    if (isFinal && order) await declineOrder(work, business, program, order, declineCodeOf(reason));
  },

  keepTime: (work, { id, business }) => keepTime(work, business, id),

  /** One receipt for all that a program has cost so far, each charge with its date. It names no dose. */
  async receiptOf(work, { id, business }) {
    const { language, terms, facts, consultationRow } = await readProgram(work, business, id);
    const t = translator(language, 'receipt');
    const day = (at: number) => formatTime(at, business.timeZone, language, 'date');
    const consultation = consultationRow ? feeLines(consultationRow, t, day(consultationRow.createdAt)) : [];
    const orders = paidOrders(facts).flatMap(({ at, bill }, index): Amount[] => [
      [t('order', { number: index + 1, date: day(at) }), bill.price],
      [t('discounts.promo'), -(bill.discount ?? 0)],
      [t('discounts.consultationFee'), -bill.credit],
      [t('serviceFee'), bill.serviceFee],
    ]);
    const lines = notZero([...consultation, ...orders]);
    return {
      facts: [
        [t('program'), textIn(terms.name, language)],
        [t('provider'), facts.approval?.doctorName ?? consultationRow?.doctorName],
      ],
      lines,
      total: sum(lines.map(([, cents]) => cents)),
    };
  },
};

export const changeProgram = changerOf(saleOfProgram, (work, id, business) =>
  readProgram(work, business, id),
);
