import { sql } from 'kysely';
import type * as contract from '../../../contract/desk/gift-cards';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Work } from '../../context';
import { countOf } from '../../db/count';
import type { GiftCardRow } from '../../db/desk-tables';
import type { DeskScope, Handlers } from '../../http/endpoint';
import { spokenCode } from '../../ids';
import { refuse, refuseField } from '../../refusal';
import { contains } from '../../search-text';
import { inTransaction } from '../../transaction';
import { usedOf } from '../benefits/redemptions';
import { normalizeCode } from '../checkout/codes';
import { tellOfGiftCard } from '../notices/gift-card-notice';
import { audit, requestKeyOf } from './audit';

const PAGE_SIZE = 20;

const issued = ({ db, business }: DeskScope) =>
  db.selectFrom('giftCards').where('businessId', '=', business.code);

const withIssuer = (cards: ReturnType<typeof issued>) =>
  cards
    .innerJoin('staff', 'staff.id', 'giftCards.staffId')
    .selectAll('giftCards')
    .select('staff.name as issuedBy');

async function balanceOf(work: Work, { businessId, code, value, voidedAt }: GiftCardRow): Promise<number> {
  return voidedAt === null ? value - (await usedOf(work, { businessId, kind: 'giftCard', source: code })) : 0;
}

const viewOf = async (work: Work, card: GiftCardRow & { issuedBy: string }): Promise<contract.GiftCard> => ({
  ...card,
  balance: await balanceOf(work, card),
  isVoid: card.voidedAt !== null,
  issuedAt: card.createdAt,
});

/** The code is money, so the audit log has only its end. */
const subjectOf = (code: string) => code.slice(-4);

export const giftCardHandlers: Handlers<typeof contract> = {
  async listGiftCards({ search, page }, scope) {
    const found = issued(scope).where(contains(sql`code`, normalizeCode(search)));
    const total = await countOf(found);
    const rows = await withIssuer(found)
      .orderBy('createdAt', 'desc')
      .orderBy('code')
      .limit(PAGE_SIZE)
      .offset((page - 1) * PAGE_SIZE)
      .execute();
    return {
      giftCards: await Promise.all(rows.map((row) => viewOf(scope, row))),
      total,
      pageSize: PAGE_SIZE,
    };
  },

  async issueGiftCard({ value, until = null, note, email, language }, scope) {
    const { business, staff, now } = scope;
    if (until && until < dateAt(now(), business.timeZone)) refuseField('until', 'field.invalid');
    const requestKey = requestKeyOf(scope, 'issuedGiftCard');
    const code = ['GIFT', ...[4, 4, 4].map(spokenCode)].join('-');
    const card = {
      code,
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
      await work.db.insertInto('giftCards').values(card).execute();
      if (email) await tellOfGiftCard(work, business, card, { to: email, language });
    });
    return viewOf(
      scope,
      await withIssuer(issued(scope)).where('requestKey', '=', requestKey).executeTakeFirstOrThrow(),
    );
  },

  // Under the lock that a booking takes on its codes, so what is written off cannot be spent meanwhile.
  voidGiftCard: ({ code }, scope) =>
    inTransaction(scope, { codes: [code] }, async (work) => {
      const actor = { ...scope, ...work };
      const card =
        (await issued(actor).selectAll().where('code', '=', code).executeTakeFirst()) ??
        refuse('request.notFound');
      const lost = await balanceOf(work, card);
      if (card.voidedAt === null) {
        await work.db
          .updateTable('giftCards')
          .set({ voidedAt: work.now() })
          .where('code', '=', code)
          .execute();
        await audit(actor, 'voidedGiftCard', { subject: subjectOf(code), amount: lost });
      }
      return { lost };
    }),
};
