import * as contract from '../../../contract/desk/gift-cards';
import { dateAt } from '../../../domain/availability/wall-clock';
import { audit, requestKeyOf } from '../../clinic/audit/audit';
import { normalizeCode } from '../../clinic/benefits/codes';
import { usedOf } from '../../clinic/benefits/redemptions';
import { insertRows, updateRows } from '../../clinic/rows/rows';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import type { GiftCardRow } from '../../platform/db/desk-tables';
import { findGiftCodeId, newGiftCode, storeGiftCode } from '../../platform/db/gift-codes';
import { refuse, refuseField } from '../../platform/refusal';
import type { Sealed } from '../../platform/sealer';
import { tellOfGiftCard } from './notice';

const PAGE_SIZE = 20;

const issued = ({ db, business }: DeskScope) =>
  db
    .selectFrom('giftCards')
    .innerJoin('giftCodes', 'giftCodes.id', 'giftCards.id')
    .leftJoin('staff', 'staff.id', 'giftCards.staffId')
    .where('businessId', '=', business.code)
    .selectAll('giftCards')
    .select(['giftCodes.code', 'staff.name as issuedBy']);

async function balanceOf(work: Work, { businessId, id, value, voidedAt }: GiftCardRow): Promise<number> {
  return voidedAt === null ? value - (await usedOf(work, { businessId, kind: 'giftCard', source: id })) : 0;
}

const viewOf = async (
  work: Work,
  card: GiftCardRow & { code: Sealed<string>; issuedBy: string | null },
): Promise<contract.GiftCard> => ({
  ...card,
  code: work.sealer.open(card.code),
  balance: await balanceOf(work, card),
  issuedBy: card.issuedBy ?? '',
  isVoid: card.voidedAt !== null,
  issuedAt: card.createdAt,
});

/** The code is money, so the audit log has only its end. */
const subjectOf = (code: string) => code.slice(-4);

export const giftCardHandlers = serving(contract, {
  async listGiftCards({ search, page }, scope) {
    const all = await issued(scope).orderBy('createdAt', 'desc').orderBy('giftCards.id', 'desc').execute();
    // The database cannot search what is sealed.
    const part = normalizeCode(search);
    const found = part ? all.filter(({ code }) => scope.sealer.open(code).includes(part)) : all;
    const rows = found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
    return {
      giftCards: await Promise.all(rows.map((row) => viewOf(scope, row))),
      total: found.length,
      pageSize: PAGE_SIZE,
    };
  },

  async issueGiftCard({ value, until = null, note, email, language }, scope) {
    const { business, staff, now } = scope;
    if (until && until < dateAt(now(), business.timeZone)) refuseField('until', 'field.invalid');
    const requestKey = requestKeyOf(scope, 'issuedGiftCard');
    const code = newGiftCode();
    const card = {
      value,
      until,
      note,
      requestKey,
      businessId: business.code,
      staffId: staff.id,
      createdAt: now(),
      voidedAt: null,
    };

    await inTransaction(scope, {}, async (work) => {
      const details = { subject: subjectOf(code), amount: value, requestKey };
      if (!(await audit({ ...scope, ...work }, 'issuedGiftCard', details))) return;
      const row = { ...card, id: await storeGiftCode(work, code) };
      await insertRows(work.db, 'giftCards', row);
      if (email) await tellOfGiftCard(work, business, { ...row, code }, { to: email, language });
    });
    return viewOf(scope, await issued(scope).where('requestKey', '=', requestKey).executeTakeFirstOrThrow());
  },

  // Under the lock that a booking takes on its codes, so what is written off cannot be spent meanwhile.
  voidGiftCard: ({ code }, scope) =>
    inTransaction(scope, { codes: [code] }, async (work) => {
      const actor = { ...scope, ...work };
      const id = (await findGiftCodeId(work, code)) ?? refuse('request.notFound');
      const card =
        (await issued(actor).where('giftCards.id', '=', id).executeTakeFirst()) ?? refuse('request.notFound');
      const lost = await balanceOf(work, card);
      if (card.voidedAt === null) {
        await updateRows(work.db, 'giftCards', { id }, { voidedAt: work.now() });
        await audit(actor, 'voidedGiftCard', { subject: subjectOf(code), amount: lost });
      }
      return { lost };
    }),
});
