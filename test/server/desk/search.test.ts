import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { searchBookings } from '../../../src/contract/desk/bookings';
import { cancelClientVisits } from '../../../src/contract/desk/client-records';
import { eraseClient, mergeClients } from '../../../src/contract/desk/client-removal';
import { correctClient, countClients, findClients, listClients } from '../../../src/contract/desk/clients';
import { clientsOf } from '../../../src/server/clinic/clients/client-lists';
import { countOf } from '../../../src/server/platform/db/count';
import { mayHave } from '../../../src/server/platform/db/search-index';
import { busyClinicFile, fillClinic, personNumber } from '../../support/busy-clinic';
import { openReleased, released } from '../../support/released';
import { startServer } from '../../support/server';
import { atClinic, june, openClinic } from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';
import { clinicToRestore } from '../../support/server-restore';

/** How many clients and bookings the desk finds. */
const finds = async (desk, search: string) => [
  (await desk.call(findClients, { search })).clients.length,
  (await desk.call(searchBookings, { search })).total,
];

async function clientNamed(server, desk, firstName: string, lastName: string, day: number) {
  const client = await server.newClient();
  await client.book({ visit: atClinic(), start: june(day) });
  await desk.call(correctClient, { clientId: client.id, firstName, lastName, email: client.email });
  return client;
}

test('the search follows a new name, a merge and an erasure, which leaves nothing in the index', async () => {
  const server = await openClinic();
  const desk = await demoStaff(server);
  const kept = await clientNamed(server, desk, 'Quilla', 'Żwyxqvist', 8);
  const duplicate = await clientNamed(server, desk, 'Юлия', 'Kjellberg', 9);
  for (const search of ['WYXQ', 'żwy', 'xq', 'illa zw', 'ЮЛИ', 'ellb'])
    expect(await finds(desk, search), search).toEqual([1, 1]);
  for (const search of ['"wyx', 'wyx*', 'wyx OR ell', 'w_x', '{a,b}', 'quilla kjell'])
    expect(await finds(desk, search), search).toEqual([0, 0]);
  expect(await finds(desk, 'drip wyxq')).toEqual([0, 1]);

  await desk.call(mergeClients, { keptId: kept.id, duplicateId: duplicate.id });
  expect(await finds(desk, 'kjell')).toEqual([0, 0]);
  expect(await finds(desk, kept.email)).toEqual([1, 2]);

  await desk.call(cancelClientVisits, { clientId: kept.id });
  await server.runJobs();
  await desk.call(eraseClient, { clientId: kept.id });
  expect(await finds(desk, 'wyxq')).toEqual([0, 0]);
  const pages =
    server.context.engine === 'sqlite'
      ? ['search_bookings_trigrams_data', 'search_clients_trigrams_data']
      : [];
  const holding = (table: string, column: string) =>
    sql`select 1 from ${sql.table(table)} where ${sql.raw(column)}`.execute(server.db);
  for (const table of ['search_bookings', 'search_clients'])
    expect((await holding(table, "words like '%wyx%'")).rows).toEqual([]);
  for (const table of pages)
    expect((await holding(table, "instr(block, cast('wyx' as blob))")).rows).toEqual([]);
});

test('a restore builds the index again', async () => {
  const { old, backUp, restore } = await clinicToRestore();
  const { email } = await clientNamed(old, await demoStaff(old), 'Quilla', 'Quist', 8);
  await backUp();
  const desk = await demoStaff(await restore());
  for (const search of ['uilla', email]) expect(await finds(desk, search)).toEqual([1, 1]);
});

test.each(['database', 'backup'] as const)('what is in a %s of 0.1.0 is found', async (source) => {
  const { server } = await openReleased(source);
  const { id, email } = released.people.olive;
  const own = await server.db.selectFrom('bookings').select('id').where('clientId', '=', id).execute();
  for (const [searched, ids] of [
    ['clients', [id]],
    ['bookings', own.map((each) => each.id)],
  ] as const) {
    expect(ids).not.toEqual([]);
    const { rows } = await mayHave(server.context, searched, [email]).execute(server.db);
    expect(rows.map((each) => each.id)).toEqual(expect.arrayContaining([...ids]));
  }
});

test('a long list is counted ten pages ahead, and a short one to its end', async () => {
  const server = await startServer({ file: busyClinicFile(50) });
  onTestFinished(server.close);
  await fillClinic(server, { pastVisits: 5600, daysAhead: 1 });
  const desk = await demoStaff(server);
  expect(await desk.call(searchBookings, { search: 'drip' })).toMatchObject({ total: 220, hasMore: true });
  expect(await desk.call(searchBookings, { search: 'drip', page: 11 })).toMatchObject({ total: 420 });
  expect(await desk.call(listClients, {})).toMatchObject({ total: 550, hasMore: true });
  // Neither somebody who only asked for a code nor an erased client is counted.
  const change = (number, values) =>
    server.db.updateTable('clients').set(values).where('id', '=', personNumber(number).id).execute();
  await change(1, { firstName: '' });
  await change(2, { erasedAt: 1 });
  const everyone = await countOf(
    clientsOf(server.context, 'clinic').where('firstName', '!=', '').clearSelect(),
  );
  expect(await desk.call(listClients, { page: 3 })).toMatchObject({ total: everyone, hasMore: false });
  expect(await desk.call(countClients, {})).toEqual({ total: everyone });

  const { id, email } = personNumber(7);
  const { total } = await desk.call(searchBookings, { clientId: id });
  expect(await finds(desk, email)).toEqual([1, total]);
  // Every client has this, and no booking by itself.
  expect(await desk.call(searchBookings, { search: '@example' })).toMatchObject({ hasMore: true });
});
