import { paths } from '../../../contract/paths';
import type { Business } from '../../../domain/catalog/business-file';
import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import type { GiftCardRow } from '../../platform/db/desk-tables';
import { type Letter, linkTo, sendLetter } from '../../platform/mail/letter';

export async function tellOfGiftCard(
  work: Work,
  business: Business,
  { code, value, until }: GiftCardRow & { code: string },
  { to, language }: Pick<Letter, 'to' | 'language'>,
): Promise<void> {
  const t = mailTexts(business, language);
  const facts: Letter['facts'] = [
    [t('giftCard.code'), code],
    [t('giftCard.value'), formatMoney(value, business.currency, language)],
  ];
  if (until) facts.push([t('giftCard.until'), formatTime(Date.parse(until), 'UTC', language, 'date')]);
  await sendLetter(work, business, {
    to,
    language,
    facts,
    subject: t('giftCard.subject', { business: business.name }),
    heading: t('giftCard.heading'),
    paragraphs: [t('giftCard.body')],
    action: { label: t('giftCard.action'), url: linkTo(work, business, paths.business(business.code)) },
  });
}
