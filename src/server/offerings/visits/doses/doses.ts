import { OPEN_STATUSES } from '../../../../domain/booking-status';
import type { Business } from '../../../../domain/catalog/business-file';
import { dayOf } from '../../../../domain/time';
import { withAliases } from '../../../clinic/clients/client-lists';
import { identitiesIn, isSamePerson } from '../../../clinic/clients/identity';
import { type Spacing, spacingsOf } from '../../../platform/catalog/dose-spacing';
import type { Work } from '../../../platform/context/context';
import type { BookingRow, VisitLine } from '../../../platform/db/booking-tables';
import { fromJson } from '../../../platform/json';
import { takersOf } from '../clearance';

/** One person's having, in one booking, a treatment whose doses are spaced. */
export interface Dose extends Spacing {
  bookingId: string;
  day: number;
  isGiven: boolean;
  service: VisitLine['name'];
  personId: string;
  name: string;
  /** The same in every account: an adult's email address, or a dependent's id. */
  patient: string;
}

const GIVEN: BookingRow['status'][] = ['inProgress', 'completed'];

export const isSpaced = (business: Business, lines: readonly { id: string }[]): boolean =>
  lines.some(({ id }) => spacingsOf(business, id).length > 0);

/** The accounts of a client's mailbox, and one `patient` for each person, however often they are listed in those. */
export async function householdOf(work: Work, { code }: Business, clientId: string) {
  const accounts = await withAliases(work, code, [clientId]);
  const holders = await work.db
    .selectFrom('clients')
    .select(['id', 'email'])
    .where('id', 'in', accounts)
    .execute();
  const people = (await identitiesIn(work, accounts)).sort(
    (a, b) => Number(b.id === clientId) - Number(a.id === clientId),
  );
  const patients = new Map(
    people.map((person) => {
      const { id } = people.find((each) => isSamePerson(each, person)) ?? person;
      return [person.id, holders.find((each) => each.id === id)?.email ?? id];
    }),
  );
  return { accounts, patients };
}

/**
 * The doses in a household's own bookings, and those that the adults with these addresses were given in anyone's.
 * Another's booking counts only once it is given, because anyone can name a guest and must not block them.
 * Every business of the organization counts, where it has a service under the same key.
 */
export async function dosesOf(
  { db }: Work,
  business: Business,
  { accounts, patients }: Awaited<ReturnType<typeof householdOf>>,
  emails: string[],
): Promise<Dose[]> {
  const ids = db.selectFrom('bookings').select('id');
  const given = ids.where('status', 'in', GIVEN);
  const counted = ids
    .where('clientId', 'in', accounts)
    .where('status', 'in', [...OPEN_STATUSES, 'completed'])
    .unionAll(
      given.where('clientId', 'in', db.selectFrom('clients').select('id').where('email', 'in', emails)),
    )
    .unionAll(
      given.where(
        'id',
        'in',
        db.selectFrom('attendees').select('bookingId').where('guestEmail', 'in', emails),
      ),
    );
  const rows = await db
    .selectFrom('bookings')
    .innerJoin('attendees', 'attendees.bookingId', 'bookings.id')
    .innerJoin('clients', 'clients.id', 'bookings.clientId')
    .selectAll('attendees')
    .select(['clientId', 'clients.email', 'bookings.status', 'localDate', 'visit'])
    .where('bookings.id', 'in', counted)
    .execute();

  return rows.flatMap((seat) => {
    const { bookingId, personId, name } = seat;
    const party = rows.filter((each) => each.bookingId === bookingId);
    const patient =
      seat.guestEmail ?? patients.get(personId) ?? (personId === seat.clientId ? seat.email : personId);
    const had = {
      bookingId,
      personId,
      name,
      patient,
      day: dayOf(seat.localDate),
      isGiven: GIVEN.includes(seat.status),
    };
    return fromJson(seat.visit)
      .lines.filter(({ id }) => takersOf(party, id).includes(seat))
      .flatMap((line) =>
        spacingsOf(business, line.id).map((spacing) => ({ ...had, ...spacing, service: line.name })),
      );
  });
}
