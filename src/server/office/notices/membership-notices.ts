import { paths } from '../../../contract/paths';
import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import { emailOf } from '../../clinic/clients/clients';
import type { Business } from '../../platform/catalog/business-file';
import type { Work } from '../../platform/context/context';
import type { MembershipNews } from '../../platform/context/events';
import type { MembershipRow } from '../../platform/db/tables';
import { fromJson } from '../../platform/json';
import { linkTo, sendLetter } from '../../platform/mail/letter';
import { translator } from '../../platform/translations';

export async function tellOfMembership(
  work: Work,
  business: Business,
  { clientId, language, cycleEnd, plan }: MembershipRow,
  news: MembershipNews,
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
