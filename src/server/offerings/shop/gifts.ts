import { paths } from '../../../contract/paths';
import type { GiftDelivery } from '../../../contract/shop-shapes';
import { wallClock } from '../../../domain/availability/wall-clock';
import type { Business } from '../../../domain/catalog/business-file';
import { formatMoney } from '../../../domain/format-money';
import { LONGEST_GIFT_WAIT } from '../../../domain/shop';
import { dayOf, MINUTE } from '../../../domain/time';
import { usedOf } from '../../clinic/benefits/redemptions';
import { insertRows, readRow, updateRows } from '../../clinic/rows/rows';
import { settleAt } from '../../clinic/sales/answers';
import type { Sale } from '../../clinic/sales/sale';
import { readSale } from '../../clinic/sales/sale';
import { changeSale } from '../../clinic/sales/settle';
import { countTry } from '../../platform/api/rate-limits';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Context, Work } from '../../platform/context/context';
import { addGiftCode, changeGiftCode, giftCodeWithId, newGiftCode } from '../../platform/db/gift-codes';
import type { Gift, PurchaseRow } from '../../platform/db/sale-tables';
import { linkTo, sendLetter } from '../../platform/mail/letter';
import { refuse, refuseField } from '../../platform/refusal';
import { readPurchase, updatePurchase } from './records';
import { salesOf } from './sale';

/** A gift for a later day is mailed this many minutes into it, by the business's clock. */
const MORNING = 8 * 60;

export function sendingTime({ now }: Work, { timeZone }: Business, sendOn: string | undefined): number {
  const clock = wallClock(timeZone);
  const days = sendOn ? dayOf(sendOn) - clock.dayAt(now()) : 0;
  // Yesterday passes, since it may have been today when it was chosen.
  if (days < -1 || days > LONGEST_GIFT_WAIT) refuseField('sendOn', 'field.sendOn');
  return sendOn && days > 0 ? clock.instantAt(dayOf(sendOn), MORNING) : now();
}

/** Null until it is paid for. */
export async function giftCardOf(work: Work, { giftCardId: id, businessId }: PurchaseRow) {
  if (!id) return null;
  const card = await readRow(work.db, 'giftCards', { id });
  return {
    ...card,
    code: await giftCodeWithId(work, id),
    spent: await usedOf(work, { businessId, kind: 'giftCard', source: id }),
  };
}

async function mailGift(
  work: Work,
  business: Business,
  { language }: PurchaseRow,
  gift: Gift,
  card: { code: string; value: number },
) {
  const t = mailTexts(business, language, 'shop-mail');
  const values = {
    ...gift,
    business: business.name,
    value: formatMoney(card.value, business.currency, language, 'tag'),
  };
  await sendLetter(work, business, {
    language,
    to: gift.email,
    subject: t('gift.subject', values),
    heading: t(gift.to ? 'gift.headingTo' : 'gift.heading', values),
    paragraphs: [t('gift.body', values), ...gift.message.split(/\n+/).filter(Boolean), t('gift.how')],
    facts: [
      [t('code'), card.code],
      [t('value'), values.value],
    ],
    action: { label: t('book'), url: linkTo(work, business, paths.business(business.code)) },
  });
}

async function codesOf(work: Work, { id }: Sale): Promise<string[]> {
  const { giftCardId } = await readPurchase(work, id);
  return giftCardId ? [await giftCodeWithId(work, giftCardId)] : [];
}

export const giftCardSales = salesOf({
  codesOf,

  async deliver(work, _, { id, businessId, price, reference, staffId }) {
    const giftCardId = await addGiftCode(work, newGiftCode());
    await insertRows(work.db, 'giftCards', {
      id: giftCardId,
      businessId,
      staffId,
      value: price,
      until: null,
      note: reference,
      requestKey: `sold ${id}`,
      createdAt: work.now(),
      voidedAt: null,
    });
    await updatePurchase(work, id, { giftCardId });
  },

  spentOf: async (work, { id }) => (await giftCardOf(work, await readPurchase(work, id)))?.spent ?? 0,

  /** Takes what has been refunded off the card, and mails it once its day has come. */
  async keepTime(work, sale) {
    const purchase = await readPurchase(work, sale.id);
    const { gift, sendAt, sentAt } = purchase;
    const card = await giftCardOf(work, purchase);
    if (!card) return;
    const value = Math.max(card.spent, purchase.price - (await readSale(work, sale.id)).forgiven);
    const voidedAt = card.voidedAt ?? (value === 0 ? work.now() : null);
    if (value !== card.value) await updateRows(work.db, 'giftCards', { id: card.id }, { value, voidedAt });
    if (!gift || sendAt === null || sentAt !== null || voidedAt !== null) return;
    if (sendAt > work.now()) return settleAt(work, sale, sendAt);
    await updatePurchase(work, sale.id, { sentAt: work.now() });
    await mailGift(work, sale.business, purchase, work.sealer.open(gift), { code: card.code, value });
  },
});

/** `onChanged` runs in the same transaction. */
export async function resendGiftCard(
  context: Context,
  sale: Sale,
  { email, sendOn }: GiftDelivery,
  onChanged?: (work: Work, purchase: PurchaseRow) => Promise<unknown>,
): Promise<void> {
  async function change(work: Work) {
    const purchase = await readPurchase(work, sale.id);
    const card = await giftCardOf(work, purchase);
    if (!card || !purchase.gift) refuse('request.notFound');
    if (card.spent > 0 || card.voidedAt !== null) refuse('shop.giftUsed');
    const gift = work.sealer.open(purchase.gift);
    const sendAt = sendingTime(work, sale.business, sendOn);
    const { sentAt } = purchase;
    // A second press.
    if (email === gift.email && sentAt !== null && sendAt - sentAt < MINUTE) return;
    await countTry(work, 'giftsResent', sale.clientId);
    // Whoever reads the mistyped address must not be able to spend it.
    if (email !== gift.email && sentAt !== null) await changeGiftCode(work, card.id, newGiftCode());
    // It has reached this address already, so there is no surprise left to wait for.
    const isKnownThere = email === gift.email && sentAt !== null;
    await updatePurchase(work, sale.id, {
      gift: work.sealer.seal({ ...gift, email }),
      sendAt: isKnownThere ? work.now() : sendAt,
      sentAt: null,
    });
    await onChanged?.(work, purchase);
  }
  await changeSale(context, sale, change, { codes: await codesOf(context, sale) });
}
