import type * as contract from '../../../contract/desk/gift-cards';
import { dateAt } from '../../../domain/availability/wall-clock';
import { countOf } from '../../db/count';
import type { GiftCardRow } from '../../db/desk-tables';
import type { DeskScope, Handlers } from '../../http/endpoint';
import { spokenCode } from '../../ids';
import { refuseField } from '../../refusal';
import { inTransaction } from '../../transaction';
import { usedOf } from '../benefits/redemptions';
import { tellOfGiftCard } from '../notices/gift-card-notice';
import { audit, requestKeyOf } from './audit';

const PAGE_SIZE = 20;

const issued = ({ db, business }: DeskScope) =>
  db.selectFrom('giftCards').where('businessId', '=', business.code);

const withIssuer = (scope: DeskScope) =>
  issued(scope)
    .innerJoin('staff', 'staff.id', 'giftCards.staffId')
    .selectAll('giftCards')
    .select('staff.name as issuedBy');

async function viewOf(
  scope: DeskScope,
  card: GiftCardRow & { issuedBy: string },
): Promise<contract.GiftCard> {
  const used = await usedOf(scope, { businessId: card.businessId, kind: 'giftCard', source: card.code });
  return { ...card, balance: card.value - used, issuedAt: card.createdAt };
}

export const giftCardHandlers: Handlers<typeof contract> = {
  async listGiftCards({ page }, scope) {
    const total = await countOf(issued(scope));
    const rows = await withIssuer(scope)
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
    };

    await inTransaction(scope, {}, async (work) => {
      // The code is money, so the log has only its end.
      const details = { subject: code.slice(-4), amount: value, requestKey };
      if (!(await audit({ ...scope, ...work }, 'issuedGiftCard', details))) return;
      await work.db.insertInto('giftCards').values(card).execute();
      if (email) await tellOfGiftCard(work, business, card, { to: email, language });
    });
    return viewOf(
      scope,
      await withIssuer(scope).where('requestKey', '=', requestKey).executeTakeFirstOrThrow(),
    );
  },
};
