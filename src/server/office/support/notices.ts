import { deskPaths } from '../../../contract/desk/paths';
import type { Business } from '../../../domain/catalog/business-file';
import { textIn } from '../../../domain/language';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import type { SupportRequestRow } from '../../platform/db/account-tables';
import { fromJson } from '../../platform/json';
import { linkTo, sendLetter } from '../../platform/mail/letter';

type Request = Pick<SupportRequestRow, 'reference' | 'language' | 'topic' | 'message'>;

/**
 * Neither mail has what was typed. An inbox is no place for it, and a visitor may have given somebody
 * else's address.
 */
export async function announceRequest(work: Work, business: Business, request: Request): Promise<void> {
  const { reference } = request;
  const desk = linkTo(work, business, deskPaths.support);
  const readers = [
    { matter: 'received', to: work.sealer.open(request.message).email, language: request.language },
    { matter: 'staff', to: business.email, language: business.language },
  ];
  for (const { matter, to, language } of readers) {
    if (!to) continue;
    const t = mailTexts(business, language);
    const subject = t(`support.${matter}.subject`, { reference });
    await sendLetter(work, business, {
      to,
      language,
      subject,
      heading: subject,
      paragraphs: [t(`support.${matter}.body`)],
      facts: [
        [t('support.topic'), textIn(fromJson(request.topic), language)],
        [t('facts.reference'), reference],
      ],
      action: matter === 'staff' ? { label: t('staff.action'), url: desk } : undefined,
    });
  }
}

export function mailReply(work: Work, business: Business, { reference, language, message }: Request) {
  const { email, reply } = work.sealer.open(message);
  const subject = mailTexts(business, language)('support.reply.subject', { reference });
  return sendLetter(work, business, {
    to: email,
    language,
    subject,
    heading: subject,
    paragraphs: reply
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
  });
}
