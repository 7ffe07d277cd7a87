import { accountPaths } from '../../../contract/account-paths';
import { deskPaths } from '../../../contract/desk/paths';
import { formatMoney } from '../../../domain/format-money';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import type { PayoutRow } from '../../db/commission-tables';
import { translator } from '../../translations';
import { linkTo, sendLetter } from '../notices/letter';
import { kindOf } from './books';

export async function tellOfPayout(work: Work, business: Business, payout: PayoutRow): Promise<void> {
  const { payee, email, language, amount, currency, status, note } = payout;
  const t = translator(language, 'mail');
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
