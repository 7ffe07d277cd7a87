import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/server/platform/package-root';
import { enterEmptyFolder } from '../support/command-line';
import { bytesOf, released, releasedSettings } from '../support/released';
import { report } from './figures';

/** For each table, the column that ties a row to its booking, and what differs in a copy. */
const copies = {
  bookings: ['id', { id: 'copy', reference: 'copy', idempotency_key: 'copy' }],
  attendees: ['booking_id', { booking_id: 'copy' }],
  payment_attempts: ['subject_id', { id: 'copy || position', subject_id: 'copy', parent_id: 'null' }],
  commission_shares: ['subject_id', { subject_id: 'copy' }],
};

/** The database of 0.1.0, with this many more copies of a visit that was paid by card and partly refunded. */
function grow(file: string, count: number) {
  writeFileSync(file, bytesOf('wellness.db.gz'));
  const db = new Sqlite(file);
  for (const [table, [key, changes]] of Object.entries(copies)) {
    const columns = db.prepare(`select name from pragma_table_info('${table}')`).all();
    db.exec(`
      with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${count})
      insert into ${table} select ${columns.map(({ name }) => changes[name] ?? name)}
      from (select printf('copy%016d', n) as copy from numbers), ${table} where ${key} = '${released.ids.refunded}'`);
  }
  db.close();
}

const PRINT_PEAK = `data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

test.each([50_000, 500_000])('upgrading %i bookings from 0.1.0, on SQLite', async (count) => {
  const DATA_DIR = enterEmptyFolder();
  grow(join(DATA_DIR, 'wellness.db'), count);
  const began = performance.now();
  const command = [process.execPath, '--import', PRINT_PEAK, packagePath('dist', 'cli.js'), 'user', 'list'];
  // By way of a shell, since a process starts with the peak memory of its parent.
  const { stderr } = await promisify(execFile)('/bin/sh', ['-c', '"$@" && true', 'sh', ...command], {
    env: { ...releasedSettings, DATA_DIR },
  });
  expect(stderr).toContain(`${count} bookings so far`);
  report('Time', (performance.now() - began) / 1000, ' s');
  report('Peak memory', Number(/peak (\d+)/.exec(stderr)[1]) / 1000, ' MB');
});
