import { accountPaths } from '../../../contract/account-paths';
import { deskPaths } from '../../../contract/desk/paths';
import * as contract from '../../../contract/desk/payouts';
import type { Business } from '../../../domain/catalog/business-file';
import { formatMoney } from '../../../domain/format-money';
import { audit } from '../../clinic/audit/audit';
import { updateRows } from '../../clinic/rows/rows';
import { serving } from '../../platform/api/endpoint';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import type { PayoutRow } from '../../platform/db/commission-tables';
import { pageOf } from '../../platform/db/count';
import { linkTo, sendLetter } from '../../platform/mail/letter';
import { refuse } from '../../platform/refusal';
import { allEntriesOf, commissionBalance, kindOf } from './books';

const payoutsAt = ({ db }: Work, { code }: Business) =>
  db.selectFrom('payouts').where('businessId', '=', code);

const readPayout = async (work: Work, business: Business, id: string) =>
  (await payoutsAt(work, business).selectAll().where('id', '=', id).executeTakeFirst()) ??
  refuse('request.notFound');

async function unpaidTo(work: Work, business: Business, { payee, currency }: PayoutRow): Promise<number> {
  const { earned, paid } = await commissionBalance(work, { ...business, currency }, payee, allEntriesOf);
  return earned - paid;
}

export const payoutHandlers = serving(contract, {
  async listPayouts({ page }, scope) {
    const { business } = scope;
    const query = payoutsAt(scope, business)
      .selectAll()
      .orderBy((eb) => eb('settledAt', 'is not', null))
      .orderBy('requestedAt', 'desc')
      .orderBy('id', 'desc');
    const { rows, ...paging } = await pageOf(query, page);
    const payouts: contract.DeskPayout[] = [];
    for (const row of rows) {
      const payee = { kind: kindOf(row.payee), name: row.name, email: row.email } as const;
      payouts.push({
        ...row,
        payee,
        businessName: business.name,
        unpaid: await unpaidTo(scope, business, row),
      });
    }
    return { payouts, ...paging };
  },

  async settlePayout({ id, status, note }, scope) {
    const { business } = scope;
    const { payee } = await readPayout(scope, business, id);
    await inTransaction(scope, { payee }, async (work) => {
      const payout = await readPayout(work, business, id);
      if (payout.status !== 'pending') refuse('payout.settled');
      // A refund may have taken back what it asks for.
      if (status === 'paid' && payout.amount > (await unpaidTo(work, business, payout)))
        refuse('payout.overBalance');

      const answer = { status, note, settledAt: work.now() };
      await updateRows(work.db, 'payouts', { id }, answer);
      await audit({ ...scope, ...work }, `${status}Payout`, { subject: payout.name, amount: payout.amount });
      await tellOfPayout(work, business, { ...payout, ...answer });
    });
    return {};
  },
});

async function tellOfPayout(work: Work, business: Business, payout: PayoutRow): Promise<void> {
  const { payee, email, language, amount, currency, status, note } = payout;
  const t = mailTexts(business, language);
  const values = { amount: formatMoney(amount, currency, language), business: business.name };
  const subject = t(`payout.${status}.subject`, values);
  const path = kindOf(payee) === 'affiliate' ? accountPaths.affiliateDashboard : deskPaths.commission;
  await sendLetter(work, business, {
    to: email,
    language,
    subject,
    heading: subject,
    paragraphs: [t(`payout.${status}.body`, values)],
    facts: note ? [[t('payout.note'), note]] : [],
    action: { label: t('payout.action'), url: linkTo(work, business, path) },
  });
}
