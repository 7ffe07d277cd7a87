import { accountPaths } from '../../../contract/account-paths';
import { deskPaths } from '../../../contract/desk/paths';
import { formatMoney } from '../../../domain/format-money';
import type { Business } from '../../platform/catalog/business-file';
import type { Work } from '../../platform/context/context';
import type { PayoutRow } from '../../platform/db/commission-tables';
import { linkTo, sendLetter } from '../../platform/mail/letter';
import { translator } from '../../platform/translations';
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
