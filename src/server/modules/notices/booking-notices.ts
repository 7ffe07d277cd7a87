import { isBeforeCutoff } from '../../../domain/cancellation';
import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import { fromJson } from '../../db/json';
import type { AttendeeRow, BookingRow } from '../../db/tables';
import { translator } from '../../translations';
import { attendeesOf, linesFor, termsOf } from '../bookings/records';
import { emailOf } from '../sign-in/clients';
import { calendarFileOf } from './calendar-file';
import { bookingLink, type Letter, sendLetter } from './letter';
import { momentOf, placeOf } from './wording';

type News = 'booked' | 'moved' | 'changed' | 'cancelled' | 'missed' | 'reminder' | 'cardTrouble';

/** What only the client who booked is told. */
function moneyMatters(booking: BookingRow, now: number): Pick<Required<Letter>, 'facts' | 'paragraphs'> {
  const { language, fee, status } = booking;
  const { currency, timeZone } = fromJson(booking.visit);
  const t = translator(language, 'mail');
  const money = (cents: number) => formatMoney(cents, currency, language);

  if (status === 'cancelled' || status === 'incomplete') {
    return { facts: [], paragraphs: [fee > 0 ? t('fee', { fee: money(fee) }) : t('noFee')] };
  }
  const terms = termsOf(booking);
  const values = { until: momentOf(terms.freeUntil, timeZone, language), fee: money(terms.lateFee) };
  const warning = t(isBeforeCutoff(terms, now) ? 'freeUntil' : 'lateNow', values);
  return {
    facts: [[t('facts.total'), money(fromJson(booking.bill).total)]],
    paragraphs: status === 'upcoming' && terms.lateFee > 0 ? [warning] : [],
  };
}

function letterAbout(
  work: Work,
  business: Business,
  booking: BookingRow,
  news: News,
  guest?: AttendeeRow,
): Omit<Letter, 'to'> {
  const { language, startsAt } = booking;
  const { lines, timeZone, providerName } = fromJson(booking.visit);
  const t = translator(language, 'mail');
  const theirs = guest ? linesFor(guest, lines) : lines;
  const hasForms =
    ['booked', 'moved', 'reminder'].includes(news) &&
    business.services.some(({ key, forms }) => forms.length > 0 && theirs.some(({ id }) => id === key));
  const services = theirs.map(
    ({ name, quantity }) => (quantity > 1 ? `${quantity} × ` : '') + textIn(name, language),
  );
  const money = guest ? { facts: [], paragraphs: [] } : moneyMatters(booking, work.now());
  const facts: Letter['facts'] = [
    [t('facts.when'), momentOf(startsAt, timeZone, language)],
    [t('facts.where'), placeOf(work, booking)],
    [t('facts.what'), services.join(', ')],
    [t('facts.who'), providerName],
    ...money.facts,
    [t('facts.reference'), booking.reference],
  ];

  return {
    language,
    // A subject shows on a locked phone, so it names no service.
    subject: t(`${news}.subject`, {
      business: business.name,
      date: formatTime(startsAt, timeZone, language, 'date'),
    }),
    heading: t(`${news}.heading`),
    paragraphs: [t(`${news}.body`), ...(hasForms ? [t('forms')] : []), ...money.paragraphs],
    facts: facts.filter(([, value]) => value),
    action: {
      label: t(news === 'cardTrouble' ? 'cardTrouble.action' : 'viewBooking'),
      url: bookingLink(work, business, booking.id),
    },
    attachments: ['reminder', 'missed', 'cardTrouble'].includes(news)
      ? []
      : [calendarFileOf(work, business, booking)],
  };
}

/** Mails the client and each invited guest. For a guest who has just left the group, the visit is cancelled. */
export async function tellOfBooking(
  work: Work,
  business: Business,
  booking: BookingRow,
  news: News,
  leaver?: AttendeeRow,
): Promise<void> {
  // A reminder comes from a job, which may run twice.
  const idFor = (reader: string) =>
    news === 'reminder' ? `reminder ${booking.id} ${booking.startsAt} ${reader}` : undefined;

  const to = await emailOf(work, booking.clientId);
  await sendLetter(work, business, { ...letterAbout(work, business, booking, news), to }, idFor('client'));
  for (const guest of await attendeesOf(work, booking.id)) {
    if (!guest.guestEmail) continue;
    await sendLetter(
      work,
      business,
      { ...letterAbout(work, business, booking, news, guest), to: guest.guestEmail },
      idFor(guest.personId),
    );
  }

  if (leaver?.guestEmail) {
    const farewell = letterAbout(work, business, { ...booking, status: 'cancelled' }, 'cancelled', leaver);
    await sendLetter(work, business, { ...farewell, action: undefined, to: leaver.guestEmail });
  }
}

export async function tellOfCardTrouble(work: Work, business: Business, booking: BookingRow): Promise<void> {
  const to = await emailOf(work, booking.clientId);
  await sendLetter(work, business, { ...letterAbout(work, business, booking, 'cardTrouble'), to });
  await tellStaff(work, business, booking, 'cardTrouble');
}

/** Something that a person at the business has to look into. */
export async function tellStaff(
  work: Work,
  business: Business,
  { reference }: BookingRow,
  matter: 'cardTrouble' | 'hostedPayment' | 'notEligible',
): Promise<void> {
  if (!business.email) return;
  const t = translator('en', 'mail');
  const subject = t(`staff.${matter}.subject`, { reference });
  await sendLetter(work, business, {
    to: business.email,
    language: 'en',
    subject,
    heading: subject,
    paragraphs: [t(`staff.${matter}.body`, { reference })],
  });
}
