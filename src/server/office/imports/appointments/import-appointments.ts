import { setImmediate as pause } from 'node:timers/promises';
import type { Remark } from '../../../../contract/desk/import-remarks';
import { dateAt } from '../../../../domain/availability/wall-clock';
import type { Business } from '../../../../domain/catalog/business-file';
import { formatTime } from '../../../../domain/format-time';
import { textIn } from '../../../../domain/language';
import { MINUTE } from '../../../../domain/time';
import { locksFor } from '../../../clinic/calendar/visit-plan';
import { addPromised, importedKeys, planOfPromised } from '../../../offerings/visits/imported';
import { type Context, inTransaction } from '../../../platform/context/context';
import { refuseFile } from '../cells';
import { storeExtras } from '../client-extras';
import type { Importer } from '../importer';
import { CLIENT_IMPORT_LOCK } from '../place-clients';
import { type Field, layout } from './layout';
import { clashOf } from './obstacles';
import { type PlannedAppointment, planAppointments } from './plan';
import { readAppointments } from './read-rows';
import { tallyOfRows } from './tally';
import { visitorFor, withoutErased } from './visitors';

function sampleOf(business: Business, { visit, visitor }: PlannedAppointment) {
  const { start, end, service, provider, facility, unitPrice } = visit;
  const timeZone = facility.timeZone ?? business.timeZone;
  return {
    start: `${dateAt(start, timeZone)} ${formatTime(start, timeZone, business.language, 'zonedTime')}`,
    duration: `${(end - start) / MINUTE} min`,
    name: visitor.name,
    service: textIn(service.name, business.language),
    provider: provider.name,
    ...(business.facilities.length > 1 && { place: facility.name }),
    price: (unitPrice / 100).toFixed(2),
  };
}

/** The client, the visit and its note, all or none. The calendar may have changed since the plan was made. */
function add(context: Context, business: Business, { visit, visitor, person, note }: PlannedAppointment) {
  const plan = planOfPromised(business, visit);
  const locks = { ...locksFor(plan), client: visitor.client.id, ...CLIENT_IMPORT_LOCK };
  return inTransaction(context, locks, async (work): Promise<Remark | 'added' | 'known'> => {
    if ((await importedKeys(work, business, dateAt(visit.start, plan.place.timeZone))).has(visit.key))
      return 'known';
    const clash = await clashOf(work, visit, visitor);
    if (clash) return clash;
    const { clientId } = await addPromised(
      work,
      business,
      visit,
      await visitorFor(work, business, person, false),
    );
    await storeExtras(work, [business.code], [{ id: clientId, note, allergy: '', isBanned: false }]);
    return 'added';
  });
}

/** Books the visits that another system has promised, and tells nobody. */
export const appointmentImporter: Importer<Field> = {
  layout,
  async run(job, to) {
    const { context, business } = to;
    const { facilities, services, providers } = business;
    if ([facilities, services, providers].some((list) => list.length === 0)) refuseFile({ code: 'notSetUp' });
    const tally = tallyOfRows();
    const listed = await readAppointments(job, business, context.now(), tally);
    job.refuseIfUnsettled();
    const appointments = await withoutErased(job, to, listed);

    const { planned, known } = await planAppointments(job, context, business, appointments, tally);
    for (const each of planned) job.show(sampleOf(business, each));
    const counts = { added: job.dryRun ? planned.length : 0, known };
    for (const [at, each] of job.dryRun ? [] : planned.entries()) {
      const outcome = await add(context, business, each);
      if (typeof outcome === 'string') counts[outcome] += 1;
      else job.note({ ...outcome, line: each.line });
      job.progress('imported', at + 1, planned.length);
      await pause();
    }
    return { ...counts, leftOut: job.table.count - counts.added - counts.known };
  },
};
