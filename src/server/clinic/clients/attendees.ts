import type { Work } from '../../platform/context/context';
import type { AttendeeRow, VisitLine } from '../../platform/db/booking-tables';
import type { ClientRow } from '../../platform/db/tables';
import { toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { fullName } from './clients';
import { peopleOf } from './people';

export type Seat = Omit<AttendeeRow, 'bookingId'>;

export interface Assignment {
  serviceId: string;
  personId: string;
}

/** Each line goes to as many different people as its quantity. An add-on may be left to the group. */
function requireComplete(lines: readonly VisitLine[], assignments: Assignment[]): void {
  if (assignments.some(({ serviceId }) => !lines.some(({ id }) => id === serviceId)))
    refuse('service.notFound');
  for (const { id, quantity, addOn } of lines) {
    const takers = assignments.filter(({ serviceId }) => serviceId === id).map(({ personId }) => personId);
    const isShared = addOn && takers.length === 0;
    if (!isShared && (takers.length !== quantity || new Set(takers).size !== quantity))
      refuse('person.unassigned');
  }
}

/** Who comes, and for what. With no assignments, the client has everything. */
export async function seatsFor(
  work: Work,
  client: ClientRow,
  lines: readonly VisitLine[],
  given: Assignment[],
): Promise<Seat[]> {
  if (given.length > 0) requireComplete(lines, given);
  const assignments =
    given.length > 0 ? given : lines.map(({ id }) => ({ serviceId: id, personId: client.id }));
  const people = (await peopleOf(work, client)).filter(({ removedAt }) => !removedAt);

  return [...new Set(assignments.map(({ personId }) => personId))].map((personId, position) => {
    const person = people.find(({ id }) => id === personId) ?? refuse('person.notFound');
    const serviceIds = assignments
      .filter((each) => each.personId === personId)
      .map(({ serviceId }) => serviceId);
    return {
      personId,
      position,
      name: fullName(person),
      guestEmail: person.email,
      serviceIds: toJson(serviceIds),
    };
  });
}
