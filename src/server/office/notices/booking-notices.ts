import { paths } from '../../../contract/paths';
import type { Business } from '../../../domain/catalog/business-file';
import { formatTime } from '../../../domain/format-time';
import { textIn } from '../../../domain/language';
import { lineLabel } from '../../../domain/pricing/line-label';
import type { Outcome } from '../../clinic/benefits/returns';
import { emailOf } from '../../clinic/clients/clients';
import { visitTokenOf } from '../../offerings/visits/link-token';
import { formsOfBooking } from '../../offerings/visits/party-forms';
import { attendeesOf, isMovable, linesFor } from '../../offerings/visits/records';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import type { AttendeeRow, BookingRow } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';
import { calendarFileOf } from '../../platform/mail/calendar-file';
import { bookingLink, type Letter, linkTo } from '../../platform/mail/letter';
import { momentOf, placeOf } from '../../platform/mail/wording';
import { translator } from '../../platform/translations';
import { tellOfGoodCard } from './approval-notices';
import { moneyMatters, onceRestored } from './booking-money';
import type { Notice } from './notify';
import { notify } from './notify';
import { textOfSettingOff, textOfVisit } from './short-texts';
import { tellStaff } from './staff-notices';

type News =
  | 'booked'
  | 'requested'
  | 'moved'
  | 'reassigned'
  | 'revised'
  | 'onTheWay'
  | 'changed'
  | 'cancelled'
  | 'missed'
  | 'restored'
  | 'feeWaived'
  | 'reminder'
  | 'formsDue'
  | 'cardTrouble';

/** An invited guest, or else the client who booked. */
interface Reader {
  guest?: AttendeeRow | undefined;
  hasFormsToSign?: boolean;
  benefits?: Outcome | undefined;
}

async function letterAbout(
  work: Work,
  business: Business,
  booking: BookingRow,
  news: News,
  { guest, hasFormsToSign, benefits }: Reader = {},
): Promise<Notice> {
  const { language, startsAt } = booking;
  const { lines, timeZone, providerName, currency, programId } = fromJson(booking.visit);
  const t = mailTexts(business, language);
  const mentionsForms = hasFormsToSign && ['booked', 'moved', 'revised', 'reminder'].includes(news);
  const services = guest
    ? linesFor(guest, lines).map(({ name }) => textIn(name, language))
    : fromJson(booking.bill).lines.map((line) =>
        lineLabel(line, currency, language, translator(language, 'prices')),
      );
  const money =
    guest || news === 'formsDue'
      ? { facts: [], paragraphs: [] }
      : await (news === 'restored' ? onceRestored : moneyMatters)(work, business, booking, benefits);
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
    paragraphs: [
      t(guest && news === 'restored' ? 'restored.guest' : `${news}.body`),
      ...(mentionsForms ? [t('forms')] : []),
      ...(programId && news === 'missed' ? [t('missed.session')] : []),
      ...money.paragraphs,
    ],
    facts: facts.filter(([, value]) => value),
    action: {
      label: t(news === 'cardTrouble' || news === 'formsDue' ? `${news}.action` : 'viewBooking'),
      url: bookingLink(work, business, booking.id),
    },
    attachments: ['formsDue', 'missed', 'restored', 'feeWaived', 'cardTrouble'].includes(news)
      ? []
      : [calendarFileOf(work, business, booking)],
  };
}

/** What the client can do from the mail, with no sign-in. After the `#`, the token reaches no server's log. */
async function linksFor(work: Work, business: Business, booking: BookingRow) {
  if (booking.status !== 'upcoming') return [];
  const t = mailTexts(business, booking.language);
  const token = visitTokenOf(work, booking.id, await emailOf(work, booking.clientId));
  const acts = [!booking.isAttending && 'confirm', isMovable(booking, work.now()) && 'move', 'cancel'];
  return acts.flatMap((act) =>
    act ? { label: t(`links.${act}`), url: `${linkTo(work, business, paths.visitLink(act))}#${token}` } : [],
  );
}

/** Mails the client and each invited guest. For a guest who has just left the group, the visit is cancelled. */
export async function tellOfBooking(
  work: Work,
  business: Business,
  booking: BookingRow,
  news: News,
  { leavers = [], benefits, job }: { leavers?: AttendeeRow[]; benefits?: Outcome; job?: string } = {},
): Promise<void> {
  // A job may run twice.
  const idFor = (reader: string) => job && `${job} ${booking.id} ${booking.startsAt} ${reader}`;
  const unsigned = (await formsOfBooking(work, business, booking)).filter(
    ({ status }) => status === 'toSign',
  );
  const guests = (await attendeesOf(work, booking.id)).filter(({ guestEmail }) => guestEmail);

  for (const guest of [undefined, ...guests]) {
    // Each hears only of the forms that they can sign themself.
    const theirs = unsigned.filter(({ seat }) => seat.guestEmail === (guest?.guestEmail ?? null));
    // Who needs a doctor is no guest's business. They hear of the visit once it is confirmed.
    if (news === 'requested' && guest) continue;
    if (news === 'feeWaived' && guest) continue;
    if (news === 'formsDue' && theirs.every(({ signFrom }) => signFrom)) continue;
    const letter = await letterAbout(work, business, booking, news, {
      guest,
      benefits,
      hasFormsToSign: theirs.length > 0,
    });
    const recipient = guest?.guestEmail ? { email: guest.guestEmail } : booking;
    const links =
      guest || news === 'formsDue' || news === 'restored' ? [] : await linksFor(work, business, booking);
    const text = guest ? undefined : await textOfVisit(work, business, booking, news);
    await notify(work, business, recipient, { ...letter, links, text }, idFor(guest?.personId ?? 'client'));
  }

  for (const leaver of leavers) {
    if (!leaver.guestEmail) continue;
    const farewell = await letterAbout(work, business, { ...booking, status: 'cancelled' }, 'cancelled', {
      guest: leaver,
    });
    await notify(work, business, { email: leaver.guestEmail }, { ...farewell, action: undefined });
  }
}

export async function tellOfSettingOff(work: Work, business: Business, booking: BookingRow): Promise<void> {
  const letter = await letterAbout(work, business, booking, 'onTheWay');
  // It is too late for the terms of cancelling, and calendars have the visit already.
  const brief = { ...letter, paragraphs: letter.paragraphs.slice(0, 1), attachments: [] };
  await notify(work, business, booking, { ...brief, text: textOfSettingOff(work, booking) });
}

export async function tellOfCardTrouble(work: Work, business: Business, booking: BookingRow): Promise<void> {
  // The desk has an action item for it.
  if (await tellOfGoodCard(work, business, booking.id)) return;
  await notify(work, business, booking, await letterAbout(work, business, booking, 'cardTrouble'));
  await tellStaff(work, business, booking, 'cardTrouble');
}
