import { paths } from '../../../contract/paths';
import { virtualPaths } from '../../../contract/virtual-paths';
import { costsWhenLate } from '../../../domain/cancellation';
import type { Business } from '../../../domain/catalog/business-file';
import { HOUR } from '../../../domain/time';
import { emailOf } from '../../clinic/clients/clients';
import { visitTokenOf } from '../../offerings/visits/link-token';
import { termsOf } from '../../offerings/visits/records';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { bookingLink, consultationLink, linkTo } from '../../platform/mail/letter';
import { translator } from '../../platform/translations';
import type { ShortText } from '../messages/queue-text';
import { momentInText, nameInText } from '../messages/wording';

// A text shows on a locked phone, so it gives the time and never the service.

/** The news of a visit that is texted, with its wording. */
const ofVisits: Record<string, string> = {
  booked: 'booked',
  moved: 'moved',
  reassigned: 'changed',
  changed: 'changed',
  revised: 'changed',
  cancelled: 'cancelled',
  reminder: 'reminder',
  formsDue: 'formsDue',
};

export async function textOfVisit(
  work: Work,
  business: Business,
  booking: BookingRow,
  news: string,
): Promise<ShortText | undefined> {
  const { id, language, startsAt, clientId, isAttending, status } = booking;
  const wording = ofVisits[news];
  if (!wording || !business.texts || status === 'requested') return undefined;
  const t = translator(language, 'sms');
  const moment = (instant: number) => momentInText(instant, fromJson(booking.visit).timeZone, language);
  const words = t(`visit.${wording}`, { when: moment(startsAt) });
  const about = { topic: id, goodUntil: startsAt };

  if (news === 'cancelled') return { ...about, words, replaces: true };
  if (news === 'formsDue') return { ...about, words, link: bookingLink(work, business, id) };

  const terms = termsOf(booking);
  const isReminder = news === 'reminder';
  const asks = isReminder && !isAttending;
  const hasCutoff = isReminder && costsWhenLate(terms) && terms.freeUntil > work.now();
  const token = visitTokenOf(work, id, await emailOf(work, clientId));
  return {
    ...about,
    words: [
      words,
      asks && t('visit.ask'),
      hasCutoff && t('visit.freeUntil', { until: moment(terms.freeUntil) }),
    ]
      .filter(Boolean)
      .join(' '),
    link: `${linkTo(work, business, paths.visitLink())}#${token}`,
    replaces: news === 'moved',
    visit: { id, start: startsAt, asks },
  };
}

export function textOfSettingOff(work: Work, { id, language, visit }: BookingRow): ShortText {
  const name = nameInText(fromJson(visit).providerName);
  const words = translator(language, 'sms')(name ? 'visit.onTheWay' : 'visit.weAreOnTheWay', { name });
  return { topic: id, words, goodUntil: work.now() + HOUR, isUrgent: true };
}

const ofCalls = ['booked', 'moved', 'reminder', 'called', 'noDoctor', 'cancelled'];

export function textOfCall(
  work: Work,
  business: Business,
  consultation: ConsultationRow,
  news: string,
): ShortText | undefined {
  const { id, mode, language, startsAt, endsAt, timeZone } = consultation;
  if (mode !== 'video' || !ofCalls.includes(news)) return undefined;
  const t = translator(language, 'sms');
  const when = momentInText(startsAt, timeZone, language);
  if (news === 'called' || (news === 'reminder' && startsAt - work.now() < HOUR)) {
    const link = linkTo(work, business, virtualPaths.video(id));
    return { topic: id, words: t('call.soon', { when }), link, goodUntil: endsAt, isUrgent: true };
  }
  return {
    topic: id,
    words: t(`call.${news}`, { when }),
    link: news === 'cancelled' ? undefined : consultationLink(work, business, consultation),
    goodUntil: startsAt,
    replaces: news !== 'reminder',
  };
}
