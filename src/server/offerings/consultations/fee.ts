import { splitFee } from '../../../domain/cancellation';
import type { Business } from '../../../domain/catalog/business-file';
import { giveBackAllBut, keptOf } from '../../clinic/benefits/returns';
import type { Work } from '../../platform/context/context';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';

/** The fee as it was sold. `due` is what a gift card left of the `total`. */
export function billOf({ terms }: ConsultationRow) {
  const { fee, codes } = fromJson(terms);
  const { discount = 0, giftCard = 0 } = codes ?? {};
  return { fee, discount, giftCard, total: fee - discount, due: fee - discount - giftCard };
}

/** What the card or the desk should end up having paid. Whatever is kept comes from a gift card first. */
export function dueOf(row: ConsultationRow): number {
  const giftCard = fromJson(row.terms).giftCardLeft ?? billOf(row).giftCard;
  return splitFee(row.collectible, { giftCard }).fromCard;
}

/** `lateFee` is null when all comes back. A program's codes are its fee's alone until it has an order. */
export const returnCodes = (work: Work, business: Business, row: ConsultationRow, lateFee: number | null) =>
  giveBackAllBut(work, business, { ...row, id: row.programId ?? row.id }, keptOf(billOf(row), lateFee));
