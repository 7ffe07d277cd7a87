import { dateAt } from '../../../domain/availability/wall-clock';
import type { StaffRole } from '../../../domain/forms/resolved-form';
import { standingOf } from '../../../domain/forms/standing';
import type { Business } from '../../catalog/business-file';
import type { Work } from '../../context';
import { fromJson } from '../../db/json';
import type { AttendeeRow, BookingRow } from '../../db/tables';
import { OPEN_STATUSES } from '../bookings/records';
import { inForce, type RecordInForce } from '../forms/in-force';
import { formOf } from '../forms/library';
import { signedParts } from '../forms/parts';
import { formsNeededBy } from '../forms/requirements';

/** Few enough for one query's parameters. */
const BATCH = 200;

/** One person's one form on a booking, with nothing kept private. */
export interface PartyForm extends ReturnType<typeof standingOf> {
  seat: AttendeeRow;
  /** An invited adult's records are under their own account. */
  patientId: string;
  formId: string;
  /** Null while the status is `toSign`. */
  record: RecordInForce | null;
  partsToSign: StaffRole[];
}

async function paperworkOf(work: Work, business: Business, bookings: BookingRow[]) {
  const { db, sealer } = work;
  const attendees = await db
    .selectFrom('attendees')
    .leftJoin('clients', 'clients.email', 'attendees.guestEmail')
    .selectAll('attendees')
    .select((eb) => eb.fn.coalesce('clients.id', 'attendees.personId').as('patientId'))
    .where(
      'bookingId',
      'in',
      bookings.map(({ id }) => id),
    )
    .orderBy('position')
    .execute();
  const rows = await db
    .selectFrom('formRecords')
    .select('summary')
    .where('businessId', '=', business.code)
    .where(
      'personId',
      'in',
      attendees.map(({ patientId }) => patientId),
    )
    .orderBy('position', 'desc')
    .execute();
  const records = rows.map(({ summary }) => sealer.open(summary));
  const parts = await signedParts(
    work,
    records.map(({ id }) => id),
  );
  return { attendees, records, parts };
}

type Paperwork = Awaited<ReturnType<typeof paperworkOf>>;

/** Where everyone on these bookings stands with their forms, in a few queries however many they are. */
export async function formsOfBookings(
  work: Work,
  business: Business,
  bookings: BookingRow[],
): Promise<Map<string, PartyForm[]>> {
  const today = dateAt(work.now(), business.timeZone);
  const versions = new Map<string, number>();
  function versionOf(formId: string): number {
    const version = versions.get(formId) ?? formOf(business, formId).version;
    versions.set(formId, version);
    return version;
  }

  function formsOf(booking: BookingRow, { attendees, records, parts }: Paperwork): PartyForm[] {
    const party = {
      seats: attendees.filter(({ bookingId }) => bookingId === booking.id),
      lines: fromJson(booking.visit).lines,
    };
    // A visit that is over keeps the records that it was given on, whatever was signed or reworded since.
    const isOver = !OPEN_STATUSES.includes(booking.status);
    const dates = { today, visitDate: booking.localDate };

    return party.seats.flatMap(({ patientId, ...seat }) =>
      formsNeededBy(business, party, seat).map(({ formId, validDays }) => {
        const theirs = records.filter(
          (each) =>
            each.patient.id === patientId &&
            each.formId === formId &&
            !(isOver && each.date > booking.localDate),
        );
        const latest = inForce(theirs, parts);
        const version = isOver && latest ? latest.version : versionOf(formId);
        const standing = standingOf(latest, { version, validDays }, dates);
        const record = latest && standing.status !== 'toSign' ? latest : null;
        return { ...standing, seat, patientId, formId, record, partsToSign: record?.partsToSign ?? [] };
      }),
    );
  }

  const withForms = business.services.filter(({ forms }) => forms.length > 0).map(({ key }) => key);
  const relevant = bookings.filter(({ visit }) =>
    fromJson(visit).lines.some(({ id }) => withForms.includes(id)),
  );
  const forms = new Map<string, PartyForm[]>();
  for (let at = 0; at < relevant.length; at += BATCH) {
    const batch = relevant.slice(at, at + BATCH);
    const paperwork = await paperworkOf(work, business, batch);
    for (const booking of batch) forms.set(booking.id, formsOf(booking, paperwork));
  }
  return forms;
}

export const formsOfBooking = async (
  work: Work,
  business: Business,
  booking: BookingRow,
): Promise<PartyForm[]> => (await formsOfBookings(work, business, [booking])).get(booking.id) ?? [];

export const isDone = ({ status }: PartyForm): boolean =>
  status === 'signed' || status === 'consultationAdvised';

export const isRuledOut = ({ status }: PartyForm): boolean => status === 'notEligible';
