import type { Business } from '../../../domain/catalog/business-file';
import type { Language } from '../../../domain/language';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import { sendLetter } from '../../platform/mail/letter';
import { CODE_MINUTES } from './auth';

type Sender = Work & { business: Business };
type Reader = { email: string; language: Language };

export function mailCode(
  work: Sender,
  { email, language }: Reader,
  purpose: 'signIn' | 'password' | 'newEmail' | 'oldEmail',
  code: string,
): Promise<void> {
  const t = mailTexts(work.business, language);
  return sendLetter(work, work.business, {
    to: email,
    language,
    subject: t('code.subject', { code, business: work.business.name }),
    heading: t(`code.heading.${purpose}`),
    code,
    paragraphs: [t('code.body', { minutes: CODE_MINUTES }), t('code.notYou')],
  });
}

export function tellAccount(
  work: Sender,
  { email, language }: Reader,
  matter: 'passwordChanged' | 'emailChanged' | 'emailTaken' | 'changedAtDesk' | 'merged',
): Promise<void> {
  const t = mailTexts(work.business, language);
  const values = { business: work.business.name, phone: work.business.phone };
  const subject = t(`account.${matter}.subject`, values);
  return sendLetter(work, work.business, {
    to: email,
    language,
    subject,
    heading: subject,
    paragraphs: [t(`account.${matter}.body`, values)],
  });
}
