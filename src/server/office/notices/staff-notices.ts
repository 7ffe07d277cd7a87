import { deskPaths } from '../../../contract/desk/paths';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import type { Business } from '../../../domain/catalog/business-file';
import { formatTime } from '../../../domain/format-time';
import { formsOfTreatment } from '../../../domain/forms/exclusions';
import { exclusionsOf, readHistory } from '../../clinic/forms/history';
import { formsNeededBy } from '../../clinic/forms/requirements';
import { openPrograms } from '../../offerings/programs/records';
import { partyOf } from '../../offerings/visits/party-forms';
import { visibleBookings } from '../../offerings/visits/records';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { Work } from '../../platform/context/context';
import type { Events } from '../../platform/context/events';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';
import { momentOf } from '../../platform/mail/wording';
import { notifyStaff } from './notify';
import { tellStaffOfProgram } from './program-notices';

type Matter = 'booked' | 'moved' | 'cancelled' | 'cardTrouble' | 'hostedPayment' | 'notEligible';

export function staffAddresses(business: Business, providerIds: string[]): Set<string> {
  const providers = business.providers.filter(({ key }) => providerIds.includes(key));
  return new Set([business, ...providers].flatMap(({ email }) => email?.toLowerCase() ?? []));
}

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
  const t = mailTexts(business, language);
  const values = { reference, date: formatTime(startsAt, timeZone, language, 'date') };
  await notifyStaff(work, business, staffAddresses(business, providerIds), deskPaths.booking(booking.id), {
    subject: t(`staff.${matter}.subject`, values),
    paragraphs: [t(`staff.${matter}.body`, values)],
    facts: [
      [t('facts.when'), momentOf(startsAt, timeZone, language)],
      [t('facts.where'), facility?.name ?? t('staff.callOut')],
      [t('facts.who'), providerName],
      [t('facts.reference'), reference],
    ],
  });
}

/** Mails staff about each visit to come, and each program, that someone has just been found not eligible for. */
export async function warnStaff(
  work: Work,
  business: Business,
  { client, personId, formId }: Events['patient.ruledOut'],
): Promise<void> {
  const scope = { ...work, business, client };
  const history = await readHistory(scope, business.code, [personId]);
  const isThem = (id: string) =>
    exclusionsOf(history, id, [formId]).some(({ patient }) => patient.id === personId);
  const asksForIt = (needs: { formId: string }[]) =>
    needs.some((need) => formsOfTreatment(formId).includes(need.formId));

  const bookings = await visibleBookings(scope).selectAll().where('status', 'in', OPEN_STATUSES).execute();
  for (const booking of bookings) {
    const party = await partyOf(scope, booking);
    const isAffected = party.seats.some(
      (seat) =>
        isThem(seat.guestEmail === client.email ? client.id : seat.personId) &&
        asksForIt(formsNeededBy(business, party, seat)),
    );
    if (isAffected) await tellStaff(scope, business, booking, 'notEligible', [booking.providerId]);
  }
  if (!isThem(client.id)) return;
  for (const program of await openPrograms(scope, business, { clientId: client.id })) {
    if (asksForIt(program.forms)) await tellStaffOfProgram(scope, business, program, 'onHold');
  }
}
