import type { Benefit } from '../../../contract/bill';
import { dateAt } from '../../../domain/availability/wall-clock';
import { splitFee } from '../../../domain/cancellation';
import type { Business } from '../../../domain/catalog/business-file';
import { DAY } from '../../../domain/time';
import type { Work } from '../../platform/context/context';
import type { BookingRow, Sources } from '../../platform/db/booking-tables';
import type { RedemptionRow } from '../../platform/db/sale-tables';
import { fromJson } from '../../platform/json';
import { deleteRows, findRow, insertRows, upsertRow } from '../rows/rows';
import { packageServiceAt } from './packages';
import { extensionsOf, isFor, type Use, usedOf } from './redemptions';
import { giftCardWith, rewardStanding } from './standing';

// What a booking spent comes back when it is cancelled in time, or shrinks. Each of these runs with the client locked.

const GRACE = 30 * DAY;

async function hasRunOut(
  work: Work,
  business: Business,
  { kind, source, clientId }: RedemptionRow,
): Promise<boolean> {
  const hasEnded = (terms?: { until?: string | null | undefined }) =>
    !terms || (terms.until ?? '9') < dateAt(work.now(), business.timeZone);
  switch (kind) {
    case 'giftCard':
      return hasEnded(await giftCardWith(work, business, source));
    case 'promo':
      return hasEnded(business.promoCodes.find(({ code }) => code === source));
    case 'package':
      return ((await packageServiceAt(work, source)).goodUntil ?? Infinity) <= work.now();
    case 'freeIv':
      return source !== (await rewardStanding(work, business, clientId))?.source;
    case 'credit':
    case 'planService': {
      const [id = '', cycle] = source.split('/');
      const membership = await findRow(work.db, 'memberships', { id });
      return membership?.cycle !== Number(cycle) || membership.cycleEnd <= work.now();
    }
    default:
      return false;
  }
}

type Spender = { id: string; clientId: string; createdAt: number };
type Kept = Use[] | { giftCard: number };

/** A visit's gift cards are in the order in which they paid, so that the last is the first to get money back. */
async function redemptionsInTurn({ db }: Work, saleId: string): Promise<RedemptionRow[]> {
  const rows = await db
    .selectFrom('redemptions')
    .selectAll()
    .where('saleId', '=', saleId)
    .orderBy('kind')
    .orderBy('source')
    .execute();
  if (rows.filter(({ kind }) => kind === 'giftCard').length < 2) return rows;
  const booking = await findRow(db, 'bookings', { id: saleId });
  const turns = (booking && fromJson(booking.pricing).sources.giftCards) ?? [];
  return rows.sort((a, b) => turns.indexOf(a.source) - turns.indexOf(b.source));
}

/** Each of a sale's redemptions, with how much of it is not in `kept`, and until when that would be good. */
async function returnsOf(work: Work, business: Business, sale: Spender, kept: Kept) {
  const rows = await redemptionsInTurn(work, sale.id);
  const extensions = rows.length > 0 ? await extensionsOf(work, business.code, sale.clientId) : [];
  const toKeep = Array.isArray(kept)
    ? structuredClone(kept)
    : [
        { kind: 'giftCard' as const, amount: kept.giftCard },
        ...rows.map(({ kind }) => ({ kind, amount: Infinity })),
      ];

  const returns = [];
  for (const row of rows) {
    const use = toKeep.find((each) => isFor(each, row));
    const stays = Math.min(row.amount, use?.amount ?? 0);
    if (use) use.amount -= stays;
    const extension = extensions.find(({ kind, source }) => kind === row.kind && source === row.source);
    // Booking with what came back, and cancelling again, buys no more time.
    const isSecondReturn = extension && sale.createdAt >= extension.goodUntil - GRACE;
    const goodUntil = isSecondReturn ? extension.goodUntil : work.now() + GRACE;
    returns.push({
      row,
      stays,
      extension,
      goodUntil: (await hasRunOut(work, business, row)) ? goodUntil : null,
    });
  }
  return returns;
}

type Return = Awaited<ReturnType<typeof returnsOf>>[number];

async function giveBack(work: Work, returns: Return[]): Promise<void> {
  const { db } = work;
  for (const { row, stays, extension, goodUntil } of returns.filter((each) => each.stays < each.row.amount)) {
    const { saleId, businessId, clientId, kind, source } = row;
    if (goodUntil && kind !== 'promo') {
      const extended = { goodUntil, ceiling: extension?.ceiling ?? (await usedOf(work, row, [clientId])) };
      await upsertRow(db, 'extendedBalances', { clientId, businessId, kind, source }, extended);
    }
    await deleteRows(db, 'redemptions', { saleId, kind, source });
    if (stays > 0) await insertRows(db, 'redemptions', { ...row, amount: stays });
  }
}

export async function giveBackAllBut(work: Work, business: Business, sale: Spender, kept: Kept) {
  const returns = await returnsOf(work, business, sale, kept);
  await giveBack(work, returns);
  return outcomeOf(returns);
}

/** Gives back what one purchase within a sale spent, and leaves what the others did. */
export async function giveBackOnly(
  work: Work,
  business: Business,
  sale: Spender,
  spent: { sources: Sources; giftCard: number },
): Promise<void> {
  const { sources, giftCard } = spent;
  const backOf = ({ kind, source }: RedemptionRow) => {
    if (kind === 'giftCard') return source === sources.giftCard ? giftCard : 0;
    return kind === 'promo' && source === sources.promo ? 1 : 0;
  };
  const returns = await returnsOf(work, business, sale, []);
  await giveBack(
    work,
    returns.map((each) => ({ ...each, stays: Math.max(0, each.row.amount - backOf(each.row)) })),
  );
}

export interface Outcome {
  back: Benefit[];
  spent: Benefit[];
  /** What had come back, and is taken once more as a no-show is undone. */
  again?: Benefit[];
}

function outcomeOf(returns: Return[]): Outcome {
  const outcome: Outcome = { back: [], spent: [] };
  for (const {
    row: { kind, amount },
    stays,
    goodUntil,
  } of returns) {
    // A referral code is good for any first visit, and a promo that has ended for none.
    if (kind === 'referralCode' || (kind === 'promo' && goodUntil)) continue;
    if (stays < amount) outcome.back.push({ kind, amount: amount - stays, goodUntil });
    if (stays > 0) outcome.spent.push({ kind, amount: stays, goodUntil: null });
  }
  return outcome;
}

/** What `giveBackAllBut` would do. */
export const outcomeOfKeeping = async (work: Work, business: Business, sale: Spender, kept: Kept) =>
  outcomeOf(await returnsOf(work, business, sale, kept));

/** After the cutoff everything stays spent, but for the part of a gift card that the fee does not take. */
export const keptOf = (bill: Parameters<typeof splitFee>[1], lateFee: number | null): Kept =>
  lateFee === null ? [] : { giftCard: splitFee(lateFee, bill).fromGiftCard };

/** What calling a visit off would give back. `lateFee` is null before the cutoff. */
export const outcomeOfCancelling = (
  work: Work,
  business: Business,
  booking: BookingRow,
  lateFee: number | null,
) => outcomeOfKeeping(work, business, booking, keptOf(fromJson(booking.bill), lateFee));
