import { setImmediate as pause } from 'node:timers/promises';
import type { Remark } from '../../../../contract/desk/import-remarks';
import { wallClock } from '../../../../domain/availability/wall-clock';
import type { Business } from '../../../../domain/catalog/business-file';
import { facilityPlace } from '../../../clinic/calendar/place';
import { licensedUntil } from '../../../clinic/calendar/provider-starts';
import { importedKeys, type PromisedVisit } from '../../../offerings/visits/imported';
import type { Work } from '../../../platform/context/context';
import type { ImportJob } from '../importer';
import { cautionsOfPatient, cautionsOfTime, type Planned } from './cautions';
import type { Field } from './layout';
import { clashOf, isBooked, overlap } from './obstacles';
import type { Appointment } from './read-rows';
import type { Tally } from './tally';
import { visitorFinder } from './visitors';

export type PlannedAppointment = Appointment & Planned;

function lackOfLicense(business: Business, { provider, facility, start }: PromisedVisit): Remark | undefined {
  const { state, timeZone } = facilityPlace(business, facility.key);
  if (start < licensedUntil(provider, state, wallClock(timeZone))) return undefined;
  return { code: 'notLicensed', values: { provider: provider.name, state } };
}

/** Decides what becomes of each appointment, and writes nothing. A dry run and a real one both say what this says. */
export async function planAppointments(
  job: ImportJob<Field>,
  work: Work,
  business: Business,
  appointments: Appointment[],
  tally: Tally,
) {
  const imported = await importedKeys(work, business);
  const visitorOf = visitorFinder(work, business);
  const firstLines = new Map<string, number>();
  const planned: PlannedAppointment[] = [];
  const cautions: Remark[] = [];
  let known = 0;

  // A row that came in before keeps its time in the file, so that moving its visit lets no other row in.
  const standing: (Appointment & Partial<Planned>)[] = appointments.filter(({ visit }) =>
    imported.has(visit.key),
  );

  async function clashInFile({ visit, visitor }: Planned): Promise<Remark | undefined> {
    for (const other of standing.filter((each) => overlap(each.visit, visit))) {
      const { personId } = other.visitor ?? (await visitorOf(other.person));
      if (other.visit.provider === visit.provider || personId === visitor.personId)
        return { code: 'clashLine', values: { line: other.line } };
    }
    return undefined;
  }

  async function consider(appointment: Appointment): Promise<Remark | 'known' | undefined> {
    const { line, visit, person, paid, oddStatus } = appointment;
    const twin = firstLines.get(visit.key);
    if (twin) return { code: 'repeat', values: { line: twin } };
    firstLines.set(visit.key, line);
    if (imported.has(visit.key)) return 'known';

    const one = { ...appointment, visitor: await visitorOf(person) };
    if (await isBooked(work, visit, one.visitor)) return 'known';
    const obstacle =
      lackOfLicense(business, visit) ?? (await clashInFile(one)) ?? (await clashOf(work, visit, one.visitor));
    if (obstacle) return obstacle;

    for await (const code of cautionsOfTime(work, business, visit, planned)) tally.add(code, line);
    for await (const code of cautionsOfPatient(work, business, one, planned)) cautions.push({ code, line });
    if (visit.unitPrice === 0 && visit.service.price) tally.add('freeOfCharge', line);
    if (paid) cautions.push({ code: 'paidAhead', line, values: { paid } });
    if (oddStatus) cautions.push({ code: 'oddStatus', line, values: { status: oddStatus } });
    planned.push(one);
    standing.push(one);
    return undefined;
  }

  for (const [at, appointment] of appointments.entries()) {
    const outcome = await consider(appointment);
    if (outcome === 'known') known += 1;
    else if (outcome) job.note({ ...outcome, line: appointment.line });
    job.progress('compared', at + 1, appointments.length);
    await pause();
  }
  // The desk lists only so many notes, and those of rows that were left out matter most.
  for (const remark of [...tally.remarks(), ...cautions]) job.note(remark);
  return { planned, known };
}
