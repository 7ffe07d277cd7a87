import type { ActionItem } from '../../../contract/desk/action-items';
import { formsOfTreatment } from '../../../domain/forms/exclusions';
import { may } from '../../../domain/permissions';
import { type Exclusion, lastLapse } from '../../clinic/forms/exclusions';
import { readHistory, recordsOf, standingExclusions } from '../../clinic/forms/history';
import { bookingsAtDesk } from '../../offerings/visits/desk-views';
import { formsOfBookings, isClinicianOf } from '../../offerings/visits/party-forms';
import type { DeskScope } from '../../platform/api/endpoint';
import type { BookingRow } from '../../platform/db/booking-tables';
import { reviewsEveryone } from '../charts/reviewers';
import { maySignAs } from '../charts/staff-parts';
import { bookingOf, itemOf, LOOK_BACK } from './item';

const SHOWN: BookingRow['status'][] = ['requested', 'upcoming', 'inProgress', 'completed'];

/** Recent and coming bookings of the accounts that have a record which needs staff, as booker or as guest. */
function watchedBookings({ db, business, now }: DeskScope) {
  const accounts = db.selectFrom('watchedRecords').select('clientId').where('businessId', '=', business.code);
  const emails = db.selectFrom('clients').select('email').where('id', 'in', accounts);
  const seats = db.selectFrom('attendees').select('bookingId').where('guestEmail', 'in', emails);
  const recent = db
    .selectFrom('bookings')
    .select('id')
    .where('businessId', '=', business.code)
    .where('startsAt', '>', now() - LOOK_BACK)
    .where('status', 'in', SHOWN);
  return recent.where('clientId', 'in', accounts).unionAll(recent.where('id', 'in', seats));
}

const detailsOf = ({ at, recordId, title, patient }: Exclusion) => ({
  since: at,
  name: patient.names[0],
  form: { recordId, title },
});

/** Screening flags on visits to come, and parts to sign, on the bookings whose clinician this person is. */
async function visitItems(scope: DeskScope): Promise<ActionItem[]> {
  const { staff, business } = scope;
  let query = bookingsAtDesk(scope).selectAll().where('id', 'in', watchedBookings(scope)).orderBy('startsAt');
  if (!may(staff, 'records.countersign')) query = query.where('providerId', '=', staff.providerId ?? '');
  const bookings = await query.execute();
  const formsOf = await formsOfBookings(scope, business, bookings);

  const items = bookings.flatMap((booking) => {
    const forms = formsOf.get(booking.id) ?? [];
    if (!isClinicianOf(staff, booking, forms)) return [];
    return forms.flatMap(({ seat, status, record, partsToSign, exclusions }) => {
      const exclusion = exclusions.find(({ stands }) => stands);
      // The latest record is part of the cause, so that new answers bring back an item that was dismissed.
      const cause = `${record?.id ?? exclusion?.id} ${booking.id}`;
      const ruledOut = exclusion
        ? [
            itemOf('notEligible', cause, {
              ...detailsOf(exclusion),
              name: seat.name,
              booking: bookingOf(booking),
            }),
          ]
        : [];
      if (!record) return ruledOut;
      const details = {
        since: record.createdAt,
        name: seat.name,
        booking: bookingOf(booking),
        form: { recordId: record.id, title: record.title },
      };
      const isAdvised = booking.status !== 'completed' && status === 'consultationAdvised' && !exclusion;
      // Witnessing falls to whoever gives the visit.
      const theirs = partsToSign.filter((role) =>
        role === 'witness' ? staff.providerId === booking.providerId : maySignAs(staff, role),
      );
      return [
        ...ruledOut,
        ...(isAdvised ? [itemOf('consultationAdvised', cause, details)] : []),
        ...theirs.map((role) => itemOf(`${role}ToSign`, record.id, details)),
      ];
    });
  });
  // One record may serve several visits, and is signed once. One result may stop several of a visit's forms.
  const keyOf = ({ id, kind, form, booking }: ActionItem) =>
    kind === 'notEligible' ? `${form?.recordId} ${booking?.id}` : id;
  return [...new Map(items.toReversed().map((item) => [keyOf(item), item])).values()];
}

/** One for each person and treatment that is ruled out, unless time will end that and they have not answered again. */
async function exclusionItems(scope: DeskScope): Promise<ActionItem[]> {
  const { db, sealer, business } = scope;
  const watched = await db
    .selectFrom('watchedRecords')
    .innerJoin('formRecords', 'formRecords.id', 'recordId')
    .select(['personId', 'summary'])
    .where('watchedRecords.businessId', '=', business.code)
    .execute();
  const personIds = watched.flatMap(({ personId, summary }) => {
    const { screening, staffRoles } = sealer.open(summary);
    return screening.outcome === 'notEligible' || staffRoles?.includes('physician') ? personId : [];
  });
  if (personIds.length === 0) return [];
  const history = await readHistory(scope, business.code, [...new Set(personIds)]);

  return history.exclusions.flatMap((exclusion) => {
    const { patient, formId, recordId, stands } = exclusion;
    const standing = stands ? standingExclusions(history, patient.id, [formId]) : [];
    if (standing[0] !== exclusion) return [];
    const latestIds = formsOfTreatment(formId).flatMap(
      (id) => recordsOf(history, patient.id, id)[0]?.id ?? [],
    );
    const isDisputed = recordsOf(history, patient.id, formId)[0]?.id !== recordId;
    if (lastLapse(standing) !== null && !isDisputed) return [];
    return itemOf('notEligible', [exclusion.id, ...latestIds].join(' '), detailsOf(exclusion));
  });
}

export async function formItems(scope: DeskScope): Promise<ActionItem[]> {
  if (!may(scope.staff, 'records.read')) return [];
  const ofVisits = await visitItems(scope);
  const others = (await reviewsEveryone(scope)) ? await exclusionItems(scope) : [];
  const isListed = ({ form }: ActionItem) =>
    ofVisits.some((item) => item.kind === 'notEligible' && item.form?.recordId === form?.recordId);
  return [...ofVisits, ...others.filter((item) => !isListed(item))];
}
