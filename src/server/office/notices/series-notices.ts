import { deskPaths } from '../../../contract/desk/paths';
import type { Business } from '../../../domain/catalog/business-file';
import { formatMoney } from '../../../domain/format-money';
import { formatTime } from '../../../domain/format-time';
import type { Language } from '../../../domain/language';
import { textIn } from '../../../domain/language';
import { sum } from '../../../domain/pricing/cents';
import { formsOfBooking } from '../../offerings/visits/party-forms';
import { agreedOn, attendeesOf, linesFor, termsOf } from '../../offerings/visits/records';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import type { Events } from '../../platform/context/events';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';
import { calendarFileOf } from '../../platform/mail/calendar-file';
import { bookingLink } from '../../platform/mail/letter';
import { momentOf, placeOf } from '../../platform/mail/wording';
import { translator } from '../../platform/translations';
import { momentInText } from '../messages/wording';
import { moneyMatters } from './booking-money';
import { tellOfBooking } from './booking-notices';
import { notify, notifyStaff } from './notify';
import { staffAddresses, tellStaff } from './staff-notices';

type Told = Events['series.changed'];
type Visit = Told['visits'][number];

const whenOf = ({ startsAt, visit }: BookingRow, language: Language) =>
  momentOf(startsAt, fromJson(visit).timeZone, language);

/** What one date costs. Only the client who booked is told. */
async function moneyOf(work: Work, business: Business, { booking, benefits }: Visit): Promise<string[]> {
  const { facts, paragraphs } = await moneyMatters(work, business, booking, benefits);
  const sums = facts.filter(([, value]) => value).map(([label, value]) => `${label}: ${value}`);
  return booking.status === 'cancelled' ? [paragraphs.join(' '), ...sums] : sums;
}

/** The terms of one visit stand for those of the rest. One that a package pays for would say too little. */
async function termsOfSeries(
  work: Work,
  business: Business,
  bookings: BookingRow[],
  first: BookingRow,
  news: Told['news'],
) {
  const { language } = first;
  const t = mailTexts(business, language, 'series-notices');
  const sample = bookings.find((each) => termsOf(each).lateFee > 0) ?? first;
  const { paragraphs } = await moneyMatters(work, business, sample);
  const deposits = news === 'booked' ? sum(bookings.map((each) => agreedOn(each).deposit)) : 0;
  return [
    deposits > 0 &&
      t('deposits', { amount: formatMoney(deposits, fromJson(first.visit).currency, language) }),
    paragraphs.length > 0 && [t('terms', { when: whenOf(sample, language) }), ...paragraphs].join(' '),
  ].filter((each) => each !== false);
}

/** Mails the client, or else the guest with this address, about all of their visits at once. */
async function tellReader(work: Work, business: Business, { news, visits }: Told, guestEmail: string | null) {
  const bookings = visits.map(({ booking }) => booking);
  const [first, ...others] = bookings;
  if (!first) return;
  const { language } = first;
  const { lines, timeZone } = fromJson(first.visit);
  const t = mailTexts(business, language, 'series-notices');
  const mail = mailTexts(business, language);
  const seat = (await attendeesOf(work, first.id)).find((each) => each.guestEmail === guestEmail);
  const services = (guestEmail && seat ? linesFor(seat, lines) : lines).map(({ name }) =>
    textIn(name, language),
  );
  const isOff = news === 'cancelled';
  const hasForms =
    !isOff &&
    (await formsOfBooking(work, business, first)).some(
      (form) => form.status === 'toSign' && form.seat.guestEmail === guestEmail,
    );

  const dates: [string, string][] = [];
  for (const visit of visits) {
    const { booking } = visit;
    const place = placeOf(work, booking);
    const details = [
      booking.reference,
      !isOff && fromJson(booking.visit).providerName,
      place !== placeOf(work, first) && place,
      ...(guestEmail ? [] : await moneyOf(work, business, visit)),
    ];
    dates.push([whenOf(booking, language), details.filter(Boolean).join(' · ')]);
  }

  const link = bookingLink(work, business, first.id);
  await notify(work, business, guestEmail ? { email: guestEmail } : first, {
    language,
    subject: t(`${news}.subject`, {
      business: business.name,
      date: formatTime(first.startsAt, timeZone, language, 'date'),
    }),
    heading: t(`${news}.heading`),
    paragraphs: [
      t(`${news}.body`),
      ...(hasForms ? [mail('forms')] : []),
      ...(guestEmail || isOff ? [] : await termsOfSeries(work, business, bookings, first, news)),
    ],
    facts: [[mail('facts.where'), placeOf(work, first)], [mail('facts.what'), services.join(', ')], ...dates],
    action: { label: mail('viewBooking'), url: link },
    attachments: [calendarFileOf(work, business, first, ...others)],
    text: {
      words: translator(language, 'sms')(`series.${news}`, {
        when: momentInText(first.startsAt, timeZone, language),
      }),
      link,
      topic: first.id,
      goodUntil: (others.at(-1) ?? first).startsAt,
      replaces: bookings.map(({ id }) => id),
    },
  });
}

/** As in `tellStaff`, it names no client and no treatment. */
async function tellStaffOfSeries(work: Work, business: Business, { news, visits }: Told, first: BookingRow) {
  const { language } = business;
  const providerIds = visits.flatMap(({ booking, before = booking }) => [
    booking.providerId,
    before.providerId,
  ]);
  const t = mailTexts(business, language, 'series-notices');
  await notifyStaff(work, business, staffAddresses(business, providerIds), deskPaths.booking(first.id), {
    subject: t(`${news}.staff`, { reference: first.reference }),
    paragraphs: [],
    facts: visits.map(({ booking }) => [
      whenOf(booking, language),
      `${booking.reference} · ${fromJson(booking.visit).providerName}`,
    ]),
  });
}

/** One notice for each reader, however many visits there are. */
export async function tellOfSeries(work: Work, business: Business, told: Told): Promise<void> {
  const { news, visits } = told;
  const [first] = visits;
  if (!first) return;
  if (visits.length === 1) {
    const { booking, before = booking, benefits } = first;
    await tellOfBooking(work, business, booking, news, { benefits });
    return tellStaff(work, business, booking, news, [before.providerId, booking.providerId]);
  }

  const ofGuests = new Map<string, Visit[]>();
  for (const visit of visits) {
    for (const { guestEmail } of await attendeesOf(work, visit.booking.id))
      if (guestEmail) ofGuests.set(guestEmail, [...(ofGuests.get(guestEmail) ?? []), visit]);
  }
  await tellReader(work, business, told, null);
  for (const [email, theirs] of ofGuests) await tellReader(work, business, { news, visits: theirs }, email);
  await tellStaffOfSeries(work, business, told, first.booking);
}
