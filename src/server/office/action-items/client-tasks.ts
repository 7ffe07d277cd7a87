import * as contract from '../../../contract/next-steps';
import { OPEN_STATUSES } from '../../../domain/booking-status';
import { clientTasks } from '../../../domain/programs/vocabulary';
import { clientActionsOn, consultationsWith, UNSETTLED } from '../../offerings/consultations/records';
import { openPrograms } from '../../offerings/programs/records';
import { consultationOfVisit } from '../../offerings/visits/clearance';
import { formsOfBookings, type PartyForm } from '../../offerings/visits/party-forms';
import { linesFor, visibleBookings } from '../../offerings/visits/records';
import { type ClientScope, serving } from '../../platform/api/endpoint';
import type { BookingRow } from '../../platform/db/booking-tables';
import { fromJson } from '../../platform/json';

type Task = contract.ClientTask;

async function tasksOfVisit(scope: ClientScope, booking: BookingRow, forms: PartyForm[]): Promise<Task[]> {
  const { client } = scope;
  const isOwn = booking.clientId === client.id;
  const isOpen = OPEN_STATUSES.includes(booking.status);
  const { lines, timeZone } = fromJson(booking.visit);
  const unsigned = forms.find(
    ({ status, signFrom, seat }) =>
      status === 'toSign' && !signFrom && seat.guestEmail === (isOwn ? null : client.email),
  );
  const consultation =
    isOwn && booking.status === 'requested' ? await consultationOfVisit(scope, booking) : null;
  const tasks: [Task['task'], unknown][] = [
    ['mendPayment', isOwn && booking.needsCard],
    ['signForms', isOpen && booking.endsAt > scope.now() && unsigned],
    ['bookConsultation', consultation?.state === 'toBook' && !consultation.id],
  ];
  // A guest is told only of their own services.
  const name = (unsigned && !isOwn ? linesFor(unsigned.seat, lines) : lines)[0]?.name ?? '';
  const about = { on: 'booking', id: booking.id, consultationType: null, name, timeZone } as const;
  return tasks
    .filter(([, isDue]) => isDue)
    .map(([task]) => ({ ...about, task, before: isOpen ? booking.startsAt : null }));
}

async function visitTasks(scope: ClientScope): Promise<Task[]> {
  const bookings = await visibleBookings(scope)
    .selectAll()
    .where((eb) => eb('status', 'in', ['requested', 'upcoming']).or('needsCard', '=', 1))
    .execute();
  const forms = await formsOfBookings(scope, scope.business, bookings);
  return (
    await Promise.all(bookings.map((each) => tasksOfVisit(scope, each, forms.get(each.id) ?? [])))
  ).flat();
}

/** A program speaks for its own consultation. */
async function consultationTasks(scope: ClientScope): Promise<Task[]> {
  const rows = await consultationsWith(scope, { businessId: scope.business.code, clientId: scope.client.id })
    .selectAll()
    .where('status', 'in', UNSETTLED)
    .where('programId', 'is', null)
    .execute();
  return rows.flatMap((row): Task[] => {
    const actions = clientActionsOn(row, scope.now());
    const about = {
      on: 'consultation',
      id: row.id,
      consultationType: row.type,
      name: fromJson(row.terms).name,
    } as const;
    if (actions.includes('join')) return [{ ...about, task: 'joinConsultation', before: row.startsAt }];
    return actions.includes('rebook') ? [{ ...about, task: 'rebookConsultation', before: null }] : [];
  });
}

async function programTasks(scope: ClientScope): Promise<Task[]> {
  const programs = await openPrograms(scope, scope.business, { clientId: scope.client.id });
  return programs.flatMap(({ id, terms, standing: { step, at = null } }) =>
    clientTasks
      .filter((task) => task === step)
      .map(
        (task): Task => ({ task, on: 'program', id, consultationType: null, name: terms.name, before: at }),
      ),
  );
}

/** A call that is open, then money, then whatever is due soonest. */
function urgencyOf({ task, before }: Task): number {
  if (task === 'joinConsultation') return 0;
  return task === 'mendPayment' ? 1 : (before ?? Number.MAX_SAFE_INTEGER);
}

export const clientTaskHandlers = serving(contract, {
  async listClientTasks(_, scope) {
    if (scope.provider) return { tasks: [] };
    const tasks = await Promise.all([visitTasks(scope), consultationTasks(scope), programTasks(scope)]);
    return { tasks: tasks.flat().sort((a, b) => urgencyOf(a) - urgencyOf(b)) };
  },
});
