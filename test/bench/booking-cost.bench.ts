import { CompiledQuery } from 'kysely';
import { test, vi } from 'vitest';
import { startWorker } from '../../src/server/platform/jobs/worker';
import { packagePath } from '../../src/server/platform/package-root';
import { median, report } from './figures';
import { openClinic } from './load-rig';

const EACH = 5;
const isWrite = ({ sql }) => /^(insert|update|delete)/.test(sql);

/** How long a booking's inserts take in one commit. Its rows are taken out first, each by its first column. */
async function floorOf({ db, context }, inserts) {
  await context.transact({}, async (trx) => {
    for (const { query } of inserts.toReversed()) {
      const names = query.columns.map(({ column }) => column.name);
      const key = ['id', 'key', 'bookingId', 'subjectId'].find((name) => names.includes(name));
      const value = query.values.values[0].values[names.indexOf(key)];
      if (key)
        await trx
          .deleteFrom(query.into.table.identifier.name)
          .where(key, '=', value.value ?? value)
          .execute();
    }
  });
  const began = performance.now();
  await db.transaction().execute(async (trx) => {
    for (const { sql, parameters } of inserts)
      await trx.executeQuery(CompiledQuery.raw(sql, [...parameters]));
  });
  return performance.now() - began;
}

test.each(['SQLite', 'PostgreSQL'] as const)('what a booking and its mails cost, on %s', async (engine) => {
  const { server, book, bookOne } = await openClinic(packagePath(), engine);
  const pool = server.db.getExecutor();
  server.context.mailer.send = async () => {};
  const stop = startWorker(server.context);
  await book([server.url], 1);

  const spy = vi.spyOn(Object.getPrototypeOf(pool), 'compileQuery');
  const compiled = () => spy.mock.results.map(({ value }, at) => ({ ...value, by: spy.mock.contexts[at] }));
  const { times } = await book([server.url], EACH);
  await stop();
  const queries = compiled().filter(({ parameters }) => parameters[0] !== 'sendMail');
  // A transaction has an executor of its own. Outside one, each write is a commit, even if it changes nothing.
  const commits = new Set(queries.filter(isWrite).map((query) => (query.by === pool ? query : query.by)));
  report('Statements for each booking', queries.length / times.length, '');
  report('Commits for each booking', commits.size / times.length, '', { detail: 'some change nothing' });

  spy.mockClear();
  await bookOne(server.url);
  const inserts = compiled().filter(({ sql }) => sql.startsWith('insert'));
  spy.mockRestore();
  const floors = [];
  while (floors.length < 50) floors.push(await floorOf(server, inserts));
  report('The floor: its inserts in one commit', median(floors), ' ms', {
    detail: `${inserts.length} inserts`,
  });
});
