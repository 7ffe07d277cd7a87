import { deskPaths } from '../../../contract/desk/paths';
import { virtualPaths } from '../../../contract/virtual-paths';
import type { Business } from '../../../domain/catalog/business-file';
import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import type { Events, ProgramHeading, ProgramNews } from '../../platform/context/events';
import { linkTo } from '../../platform/mail/letter';
import { benefitFacts } from './benefit-facts';
import { notify, notifyStaff } from './notify';

type News = Exclude<ProgramNews, 'question'>;

/** It names no medicine, dose or result. Those are on the program's page. */
export async function tellOfProgram(
  work: Work,
  business: Business,
  program: ProgramHeading,
  news: News,
  { amount = 0, giftCard, date, benefits, mayArrive }: Omit<Events['program.changed'], 'program' | 'news'>,
): Promise<void> {
  const { id, language, reference } = program;
  const t = mailTexts(business, language);
  const money = (cents: number) => formatMoney(cents, business.currency, language);
  const byGiftCard: [string, string][] = giftCard ? [[t('facts.giftCard'), money(giftCard)]] : [];
  const values = {
    business: business.name,
    amount: money(amount),
    date: date ? formatTime(Date.parse(date), 'UTC', language, 'date') : '',
  };
  await notify(work, business, program, {
    language,
    subject: t(`program.${news}.subject`, values),
    heading: t(`program.${news}.heading`),
    paragraphs: [t(`program.${news}.body`, values), ...(mayArrive ? [t('program.cancelled.mayArrive')] : [])],
    facts: [
      ...byGiftCard,
      ...benefitFacts(business, { language }, benefits),
      [t('facts.reference'), reference],
    ],
    action: {
      label: t('program.action'),
      url: linkTo(work, business, virtualPaths.program(business.code, id)),
    },
  });
}

/** What is clinical goes to its doctor, and the rest to the business. */
export async function tellStaffOfProgram(
  work: Work,
  business: Business,
  { id, reference, consultationRow }: ProgramHeading,
  matter: 'labBooked' | 'ordered' | 'renewalDeclined' | 'question' | 'onHold',
): Promise<void> {
  const { language, providers } = business;
  const doctor =
    matter === 'question' || matter === 'onHold'
      ? providers.find(({ key }) => key === consultationRow?.providerId)
      : null;
  const to = doctor?.email ?? business.email;
  if (!to) return;
  const t = mailTexts(business, language);
  await notifyStaff(work, business, [to], deskPaths.program(id), {
    subject: t(`programStaff.${matter}.subject`, { reference }),
    paragraphs: [t(`programStaff.${matter}.body`)],
  });
}
