import { shopPaths } from '../../../contract/shop-paths';
import type { Business } from '../../../domain/catalog/business-file';
import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import { declineCodeOf } from '../../clinic/payments/saved-cards';
import { notZero } from '../../clinic/sales/receipt';
import type { Sale, SaleKind } from '../../clinic/sales/sale';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { PurchaseRow } from '../../platform/db/sale-tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { translator } from '../../platform/translations';
import { readPurchase, updatePurchase } from './records';

/** All that differs between the things that the shop sells. */
export interface Goods extends Required<Pick<SaleKind, 'spentOf' | 'keepTime'>>, Pick<SaleKind, 'codesOf'> {
  /** Hands over what has just been paid for. */
  deliver(work: Work, business: Business, purchase: PurchaseRow): Promise<void>;
}

async function confirm(work: Work, sale: Sale, goods: Goods): Promise<void> {
  const { id, business } = sale;
  await goods.deliver(work, business, await updatePurchase(work, id, { status: 'paid', paidAt: work.now() }));
  await goods.keepTime(work, sale);
  await raise(work, business, 'purchase.paid', { purchase: await readPurchase(work, id) });
}

/** A purchase is paid for whole and at once. It earns no commission: the visits that it pays for do. */
export const salesOf = (goods: Goods): SaleKind => ({
  ...goods,

  async termsOf(work, sale) {
    const { status, price, tax, cardId, reference, language } = await readPurchase(work, sale.id);
    const due = status === 'declined' ? 0 : price + tax;
    const isConfirming = status === 'confirming';
    return {
      price: { full: price + tax, due, collect: due, cardId, takesAtDesk: cardId === null },
      about: { reference, name: reference, start: null, language, path: shopPaths.purchase(sale.id) },
      isOpen: false,
      hold: null,
      cardIsGood: isConfirming,
      needsCard: false,
      onSettled: isConfirming ? () => confirm(work, sale, goods) : undefined,
      earnings: () => [],
    };
  },

  async onAnswer(work, sale, { kind, state, reason }) {
    if (kind !== 'charge' || (await readPurchase(work, sale.id)).status !== 'confirming') return;
    if (state === 'approved') await confirm(work, sale, goods);
    else await updatePurchase(work, sale.id, { status: 'declined', declineCode: declineCodeOf(reason) });
  },

  async receiptOf(work, { id, business: { timeZone } }) {
    const purchase = await readPurchase(work, id);
    const { language, price, tax, paidAt } = purchase;
    if (paidAt === null) refuse('request.notFound');
    const t = translator(language, 'shop-mail');
    const sold = purchase.package && fromJson(purchase.package);
    return {
      facts: [
        [t('bought'), formatTime(paidAt, timeZone, language, 'date')],
        [
          t('includes'),
          sold?.services.map(({ count, name }) => `${count} × ${textIn(name, language)}`).join(', '),
        ],
      ],
      lines: [[sold ? textIn(sold.name, language) : t('giftCard'), price]],
      workings: notZero([[t('tax'), tax]]),
      total: price + tax,
    };
  },
});
