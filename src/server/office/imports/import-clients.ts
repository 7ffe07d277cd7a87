import { setTimeout as pause } from 'node:timers/promises';
import { DAY, dateOf } from '../../../domain/time';
import { addToList } from '../../clinic/clients/client-lists';
import { fullName } from '../../clinic/clients/clients';
import { inTransaction, type Work } from '../../platform/context/context';
import { dateOrderOf } from './birth-date';
import { refuseFile } from './cells';
import { storeExtras } from './client-extras';
import { type ClientField, clientLayout, type ListedRow, readClient } from './client-row';
import { readFormerDetails } from './former-details';
import { birthDateIn, gatherHouseholds } from './households';
import { importFamilies } from './import-families';
import type { Destination, Importer, ImportJob } from './importer';
import { CLIENT_IMPORT_LOCK, placeClients } from './place-clients';

/** Small, so that a server on the same SQLite file never waits long for its turn. */
const BATCH = 50;

type Update = (row: ListedRow) => ListedRow | undefined;

async function checkRows(job: ImportJob<ClientField>, today: string, update: Update) {
  const order = job.choices.dateOrder ?? (await dateOrderOf(job.table, 'birthDate'));
  const households = gatherHouseholds(today);
  const kept = new Set<number>();
  let checked = 0;
  for await (const row of job.table.rows()) {
    const client = update(readClient(row, order, today));
    job.progress('checked', ++checked, job.table.count);
    if (!client) {
      job.note({ code: 'erased', line: row.line });
      continue;
    }
    if (!job.accept(row)) continue;
    if (!client.firstName) {
      job.note({ code: 'noFirstName', line: row.line });
      continue;
    }
    kept.add(row.line);
    households.add(client);
    const { firstName, lastName, email, phone, details } = client;
    job.show({ firstName, lastName, email, phone, birthDate: birthDateIn(details) ?? '' });
  }
  job.refuseIfUnsettled();
  if (kept.size === 0) refuseFile({ code: 'allLeftOut' });
  return { order, households, kept };
}

/** Reads the whole file before it writes anything. Once writing, it can be stopped and run again. */
export const clientImporter: Importer<ClientField, Destination & { everyBusiness?: boolean }> = {
  layout: clientLayout,
  async run(job, { context, business, desk, everyBusiness }) {
    const { table, dryRun } = job;
    const businessIds = (everyBusiness ? (await context.catalogs.current()).businesses : [business]).map(
      ({ code }) => code,
    );
    if (businessIds.length > 1) job.note({ code: 'everyBusiness' });
    const today = dateOf(Math.floor(context.now() / DAY));
    const placing = {
      businessIds,
      seesAll: desk?.staff.overseesAll ?? true,
      planned: dryRun ? new Map() : undefined,
    };
    const update = await readFormerDetails(context, placing);
    const { order, households, kept } = await checkRows(job, today, update);
    const families = importFamilies(context, job, { ...placing, today, children: households.children });

    let [done, added] = [0, 0];
    async function store(batch: ListedRow[], areHolders: boolean) {
      const { handed, others } = areHolders
        ? await families.placeAdults(batch)
        : { handed: [], others: batch };
      async function place(work: Work) {
        const placed = await placeClients(work, placing, others, areHolders);
        if (dryRun) return placed;
        for (const { id } of handed)
          for (const businessId of businessIds) await addToList(work, businessId, [id]);
        await storeExtras(work, businessIds, [
          ...handed,
          ...placed.map(({ person, id }) => ({ ...person, id })),
        ]);
        return placed;
      }
      const placed = await (dryRun ? place(context) : inTransaction(context, CLIENT_IMPORT_LOCK, place));
      added += handed.length + placed.filter(({ isNew }) => isNew).length;
      for (const { person, isSharing } of placed)
        if (isSharing)
          job.note({
            code: 'sharesEmail',
            line: person.line,
            values: { name: fullName(person), email: person.email },
          });
      done = Math.min(done + batch.length, kept.size);
      job.progress(dryRun ? 'compared' : 'imported', done, kept.size);
      // libsql frees a statement's memory only between turns of the event loop.
      await pause();
    }

    const holderLines = households.holderLines();
    const [holders, rest]: [ListedRow[], ListedRow[]] = [[], []];
    for await (const row of table.rows()) {
      const client = kept.has(row.line) && update(readClient(row, order, today));
      if (!client) continue;
      if (holderLines.has(row.line)) holders.push(client);
      else if (!families.childLines.has(row.line)) rest.push(client);
      if (holders.length === BATCH) await store(holders.splice(0), true);
    }
    if (holders.length > 0) await store(holders, true);
    const { dependents, alone } = await families.placeChildren();
    for (const all = rest.concat(alone); all.length > 0; ) await store(all.splice(0, BATCH), false);
    return { added, dependents, known: kept.size - added - dependents, leftOut: table.count - kept.size };
  },
};
