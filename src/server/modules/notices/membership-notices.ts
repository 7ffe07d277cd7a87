import { paths } from '../../../contract/paths';
import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import { fromJson } from '../../db/json';
import type { MembershipRow } from '../../db/tables';
import { translator } from '../../translations';
import { emailOf } from '../sign-in/clients';
import { linkTo, sendLetter } from './letter';

export async function tellOfMembership(
  work: Work,
  business: Business,
  { clientId, language, cycleEnd, plan }: MembershipRow,
  news: 'joined' | 'renewed' | 'pastDue' | 'cancelled',
): Promise<void> {
  const t = translator(language, 'mail');
  const { name, price } = fromJson(plan);
  const values = {
    business: business.name,
    plan: textIn(name, language),
    price: formatMoney(price, business.currency, language),
    date: formatTime(cycleEnd, business.timeZone, language, 'date'),
  };
  await sendLetter(work, business, {
    to: await emailOf(work, clientId),
    language,
    subject: t(`membership.${news}.subject`, values),
    heading: t(`membership.${news}.heading`, values),
    paragraphs: [t(`membership.${news}.body`, values)],
    action: { label: t('membership.action'), url: linkTo(work, business, paths.benefits) },
  });
}
