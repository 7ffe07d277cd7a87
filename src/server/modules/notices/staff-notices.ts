import { deskPaths } from '../../../contract/desk/paths';
import { formatTime } from '../../../domain/format-time';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import { fromJson } from '../../db/json';
import type { BookingRow } from '../../db/tables';
import { translator } from '../../translations';
import { linkTo, sendLetter } from './letter';
import { momentOf } from './wording';

type Matter = 'booked' | 'moved' | 'cancelled' | 'cardTrouble' | 'hostedPayment' | 'notEligible';

/**
 * Mails the business and these providers. An inbox is no place for a client's name or treatment, so the mail
 * has the reference and a link to the desk.
 */
export async function tellStaff(
  work: Work,
  business: Business,
  booking: BookingRow,
  matter: Matter,
  providerIds: string[] = [],
): Promise<void> {
  const { language } = business;
  const { reference, startsAt } = booking;
  const { timeZone, facility, providerName } = fromJson(booking.visit);
  const t = translator(language, 'mail');
  const values = { reference, date: formatTime(startsAt, timeZone, language, 'date') };
  const subject = t(`staff.${matter}.subject`, values);

  const providers = business.providers.filter(({ key }) => providerIds.includes(key));
  for (const to of new Set([business, ...providers].flatMap(({ email }) => email?.toLowerCase() ?? []))) {
    await sendLetter(work, business, {
      to,
      language,
      subject,
      heading: subject,
      paragraphs: [t(`staff.${matter}.body`, values)],
      facts: [
        [t('facts.when'), momentOf(startsAt, timeZone, language)],
        [t('facts.where'), facility?.name ?? t('staff.callOut')],
        [t('facts.who'), providerName],
        [t('facts.reference'), reference],
      ],
      action: { label: t('staff.action'), url: linkTo(work, business, deskPaths.booking(booking.id)) },
    });
  }
}
