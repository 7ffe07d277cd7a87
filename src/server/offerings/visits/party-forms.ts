import { dateAt } from '../../../domain/availability/wall-clock';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import type { Business } from '../../../domain/catalog/business-file';
import type { StaffRole } from '../../../domain/forms/resolved-form';
import { standingOf } from '../../../domain/forms/standing';
import { may } from '../../../domain/permissions';
import type { Exclusion } from '../../clinic/forms/exclusions';
import { exclusionsOf, partsToSign, readWholeHistory, recordsOf } from '../../clinic/forms/history';
import { formOf, hasForm } from '../../clinic/forms/library';
import type { Party } from '../../clinic/forms/requirements';
import { formsNeededBy } from '../../clinic/forms/requirements';
import { upsertRow } from '../../clinic/rows/rows';
import type { Staff } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { AttendeeRow, BookingRow } from '../../platform/db/booking-tables';
import type { CompletedForm, RecordSummary } from '../../platform/db/form-tables';
import { fromJson } from '../../platform/json';
import { attendeesOf } from './records';

/** Few enough for one query's parameters. */
const BATCH = 200;

/** One person's one form on a booking, with nothing kept private. */
export interface PartyForm extends ReturnType<typeof standingOf> {
  seat: AttendeeRow;
  /** An invited adult's records are under their own account. */
  patientId: string;
  formId: string;
  /** Their latest. Null while the status is `toSign`, or if another form or name is what rules them out. */
  record: RecordSummary | null;
  partsToSign: StaffRole[];
  /** Every one that they have had from this treatment, for a visit that is still to be given. */
  exclusions: Exclusion[];
}

async function paperworkOf(work: Work, business: Business, bookings: BookingRow[]) {
  const { db } = work;
  const bookingIds = bookings.map(({ id }) => id);
  const attendees = await db
    .selectFrom('attendees')
    .leftJoin('clients', 'clients.email', 'attendees.guestEmail')
    .selectAll('attendees')
    .select((eb) => eb.fn.coalesce('clients.id', 'attendees.personId').as('patientId'))
    .where('bookingId', 'in', bookingIds)
    .orderBy('position')
    .execute();
  const history = await readWholeHistory(work, business.code, [
    ...new Set(attendees.map(({ patientId }) => patientId)),
  ]);
  const completions = await db
    .selectFrom('completedForms')
    .selectAll()
    .where('bookingId', 'in', bookingIds)
    .execute();
  return { attendees, history, completions };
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

  function formsOf(booking: BookingRow, { attendees, history, completions }: Paperwork) {
    const seats = attendees.filter(({ bookingId }) => bookingId === booking.id);
    const party = { seats, lines: fromJson(booking.visit).lines };
    const isOver = !OPEN_STATUSES.includes(booking.status);
    const { completedAt = Infinity, forms: kept } =
      completions.find(({ bookingId }) => bookingId === booking.id) ?? {};

    function asCompleted(forms: CompletedForm[], personId: string) {
      return forms
        .filter((each) => each.personId === personId && hasForm(business, each.formId))
        .map(({ formId, status, recordId }) => {
          const record = history.records.find(({ id }) => id === recordId) ?? null;
          return { formId, status, record, signFrom: null, exclusions: [] };
        });
    }

    function fromRecords(patientId: string, { formId, validDays }: { formId: string; validDays: number }) {
      // A visit that is over keeps the records that it had, whatever was signed or reworded since.
      const latest = recordsOf(history, patientId, formId).find(
        ({ date, createdAt }) => !isOver || (date <= booking.localDate && createdAt <= completedAt),
      );
      const version = isOver && latest ? latest.version : versionOf(formId);
      const exclusions = isOver ? [] : exclusionsOf(history, patientId, [formId]);
      const accountId = history.people.find(({ id }) => id === patientId)?.clientId;
      // Clients see what follows from the status, so another account's record has no part in it.
      const isExcluded = isOver
        ? latest?.screening.outcome === 'notEligible'
        : exclusions.some(({ stands, patient }) => stands && patient.clientId === accountId);
      const standing = standingOf(
        { latest, isExcluded },
        { version, validDays },
        { today, visitDate: booking.localDate },
      );
      return {
        ...standing,
        formId,
        exclusions,
        record: latest && standing.status !== 'toSign' ? latest : null,
      };
    }

    return seats.flatMap(({ patientId, ...seat }) =>
      (kept
        ? asCompleted(work.sealer.open(kept), seat.personId)
        : formsNeededBy(business, party, seat).map((need) => fromRecords(patientId, need))
      ).map(
        (form): PartyForm => ({
          ...form,
          seat,
          patientId,
          partsToSign: form.record ? partsToSign(history, form.record) : [],
        }),
      ),
    );
  }

  const withForms = business.services.filter(({ forms }) => forms.length > 0).map(({ key }) => key);
  const relevant = bookings.filter(
    ({ status, visit }) =>
      status === 'completed' || fromJson(visit).lines.some(({ id }) => withForms.includes(id)),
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

/** Writes down how a visit's forms stand, as it is being completed. */
export async function keepFormsOf(work: Work, business: Business, booking: BookingRow): Promise<void> {
  const forms = (await formsOfBooking(work, business, booking)).map(({ seat, formId, status, record }) => ({
    formId,
    status,
    personId: seat.personId,
    recordId: record?.id ?? null,
  }));
  const kept = { completedAt: work.now(), forms: work.sealer.seal(forms) };
  await upsertRow(work.db, 'completedForms', { bookingId: booking.id }, kept);
}

export const isRuledOut = ({ exclusions }: PartyForm): boolean => exclusions.some(({ stands }) => stands);

export const isDone = (form: PartyForm): boolean =>
  (form.status === 'signed' || form.status === 'consultationAdvised') && !isRuledOut(form);

const needsDoctor = (form: PartyForm) =>
  isRuledOut(form) ||
  form.status === 'notEligible' ||
  form.status === 'consultationAdvised' ||
  form.record?.staffRoles?.includes('physician');

/** A booking's clinicians are its provider and, where its forms call for one, the business's doctors. */
export const isClinicianOf = (staff: Staff, booking: BookingRow, forms: PartyForm[]): boolean =>
  (may(staff, 'records.read') && staff.providerId === booking.providerId) ||
  (may(staff, 'records.countersign') && forms.some(needsDoctor));

export const partyOf = async (work: Work, booking: BookingRow): Promise<Party> => ({
  seats: await attendeesOf(work, booking.id),
  lines: fromJson(booking.visit).lines,
  visitDate: booking.localDate,
});
