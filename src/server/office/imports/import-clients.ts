import { setTimeout as pause } from 'node:timers/promises';
import { DAY, dateOf } from '../../../domain/time';
import type { Context } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import { SetupError } from '../../platform/setup-error';
import { type DateOrder, dateOrderIn } from './birth-date';
import { type ClientField, clientLayout, type ImportedClient, readClient } from './client-row';
import { gatherHouseholds } from './households';
import { importFamilies } from './import-families';
import { collectMistakes, type Reporter, unanimous } from './report';
import { emailsTaken, listClients, storeClients } from './store-clients';
import { openTable, type Table, type TableOptions } from './table';

export interface ClientOptions extends TableOptions {
  /** Whose clients they are. Left out, every business's. */
  business?: string;
  dateOrder?: DateOrder;
  skipBadRows?: boolean;
  dryRun?: boolean;
}

/** Small, so that a server on the same SQLite file never waits long for its turn. */
const BATCH = 500;

async function dateOrderOf(table: Table<ClientField>): Promise<DateOrder | undefined> {
  if (!table.headingOf('birthDate')) return undefined;
  const seen = new Set<DateOrder | undefined>();
  for await (const row of table.rows()) seen.add(dateOrderIn(row.text('birthDate')));
  return unanimous(seen);
}

/** Why a row with no mistake in it cannot be imported. Other systems allow both. */
function obstacleTo({ email, firstName }: ImportedClient): string | undefined {
  if (!email) return 'It has no email address, which a client signs in with.';
  return firstName ? undefined : 'It has no first name.';
}

async function businessesFor({ catalogs }: Context, only: string | undefined, reporter: Reporter) {
  const codes = (await catalogs.current()).businesses.map(({ code }) => code);
  if (only && !codes.includes(only)) {
    throw new SetupError(`There is no business "${only}". Use one of: ${codes.join(', ')}.`);
  }
  if (!only && codes.length > 1) {
    reporter.note('Staff of every business will see these clients. To keep them to one, add --business.');
  }
  return only ? [only] : codes;
}

/** Reads the whole file before it writes anything. Once writing, it can be stopped and run again. */
export async function importClients(
  context: Context,
  file: string,
  options: ClientOptions,
  reporter: Reporter,
) {
  const businessIds = await businessesFor(context, options.business, reporter);
  const table = await openTable(file, clientLayout, options);
  const order = options.dateOrder ?? (await dateOrderOf(table));
  const today = dateOf(Math.floor(context.now() / DAY));

  const mistakes = collectMistakes(file);
  const leftOut = new Map<number, string>();
  const leaveOut = (line: number, reason: string) => void leftOut.set(line, reason);
  const households = gatherHouseholds(today, leaveOut);
  let checked = 0;
  for await (const row of table.rows()) {
    const client = readClient(row, order, today);
    if (!options.skipBadRows) mistakes.add(row.line, row.mistakes);
    const reason = row.mistakes[0] ?? obstacleTo(client);
    if (reason) leaveOut(row.line, reason);
    else households.add(row.line, client);
    reporter.progress('Checked', ++checked, table.count);
  }
  mistakes.refuseIfAny(' To import the others, add --skip-bad-rows.');

  for (const note of table.notes) reporter.note(note);
  const note = (line: number, text: string) => reporter.note(`${file}:${line}: ${text}`);
  function listLeftOut() {
    for (const [line, reason] of [...leftOut].sort(([a], [b]) => a - b)) note(line, `Left out. ${reason}`);
  }
  const holderLines = households.holderLines();
  const total = holderLines.size;
  if (total === 0) {
    listLeftOut();
    throw new SetupError('Nothing was imported, because every row was left out.');
  }
  const { children } = households;
  const families = importFamilies(context, { today, dryRun: options.dryRun, children, note, leaveOut });

  let [done, added] = [0, 0];
  const batch: (ImportedClient & { line: number })[] = [];
  for await (const row of table.rows()) {
    if (!holderLines.has(row.line)) continue;
    batch.push({ ...readClient(row, order, today), line: row.line });
    done += 1;
    if (batch.length < BATCH && done < total) continue;

    added += await families.placeAdults(batch);
    const clients = batch.splice(0).map(({ line: _, ...client }) => client);
    const taken = await emailsTaken(context, clients);
    const fresh = clients.filter(({ email }) => !taken.has(email));
    if (options.dryRun) added += fresh.length;
    else {
      await inTransaction(context, {}, async (work) => {
        if (fresh.length > 0) added += await storeClients(work, fresh);
        await listClients(work, businessIds, clients);
      });
    }
    reporter.progress(options.dryRun ? 'Compared' : 'Imported', done, total);
    // libsql frees a statement's memory only between turns of the event loop.
    await pause();
  }
  const dependents = await families.placeChildren();
  listLeftOut();
  return { added, dependents, known: checked - added - dependents - leftOut.size, leftOut: leftOut.size };
}
