// A limit on the size of files makes the system refuse writes as a full disk does, and can be lifted again.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { getBooking } from '../../../src/contract/bookings';
import { createBooking } from '../../../src/contract/checkout';
import { packagePath } from '../../../src/server/platform/package-root';
import { attempt, runIn, scratchFolder } from '../../support/processes';
import { atClinic, expectRefusal, june, nurse } from '../../support/server-clinic';
import { catchUp, expectSoundBooks } from './books';
import { cardClinic, eventually, openFleet, times } from './fleet';

const health = async ({ url }) => (await fetch(`${url}/healthz`)).status;
const leaveRoom = ({ child }, bytes: number | 'unlimited') =>
  runIn('/', ['prlimit', `--pid=${child.pid}`, `--fsize=${bytes}:`]);

async function openShop(engine: 'SQLite' | 'PostgreSQL') {
  const fleet = await openFleet(engine, cardClinic({ providers: times(3, (index) => nurse(`n${index}`)) }));
  const [[node], payer] = await Promise.all([fleet.start(1), fleet.newPayer()]);
  const usual = await payer.prepare({ visit: atClinic(), start: june(3), payment: payer.payment });
  /** The same number is the same press. */
  function book(number: number) {
    const order = { ...usual, start: june(2 + Math.floor(number / 7), `1${number % 7}:00`) };
    return node.as(payer).call(createBooking, order, { idempotencyKey: `order ${number}` });
  }
  return { fleet, node, payer, book };
}

/** The command's own output goes to a file too, as it would from cron. */
const withRoom = (bytes: number, folder: string, command: string, environment) =>
  attempt(
    folder,
    [
      'prlimit',
      `--fsize=${bytes}`,
      'sh',
      '-c',
      `"$0" "$1" ${command}`,
      process.execPath,
      packagePath('dist', 'cli.js'),
    ],
    environment,
  );

test('on SQLite, a disk that fills at any point of a booking leaves nothing half done', async () => {
  const { fleet, node, payer, book } = await openShop('SQLite');
  const { id } = await book(0);
  let orders = 1;

  // With the journal emptied first, each booking gets some pages further than the one before.
  for (let isRefused = true; isRefused && orders < 16; orders++) {
    await sql`pragma wal_checkpoint(truncate)`.execute(fleet.server.db);
    await leaveRoom(node, (orders - 1) * 40_000);
    const { code } = await book(orders).catch((error) => error);
    isRefused = code !== undefined;
    expect(code).toBeOneOf([undefined, 'request.failed']);
  }
  fleet.line.onPayment = (moment) => moment === 'reply' && leaveRoom(node, 0);
  await leaveRoom(node, 'unlimited');
  await expectRefusal(book(orders++), 'request.failed');
  fleet.line.onPayment = () => {};

  const charges = fleet.double.ledger().length;
  await expectRefusal(book(orders++), 'request.failed');
  expect(fleet.double.ledger()).toHaveLength(charges);
  expect(await node.as(payer).call(getBooking, { id })).toMatchObject({ status: 'upcoming' });
  const reply = await fetch(`${node.url}/healthz`);
  expect([reply.status, await reply.text()]).toEqual([503, expect.stringContaining('disk may be full')]);
  expect(node.output.stderr).toContain('disk I/O error');
  expect(node.output.stderr).not.toContain('cannot rollback');

  await leaveRoom(node, 'unlimited');
  await eventually(() => health(node)).toBe(200);
  for (let number = 0; number < orders; number++) await book(number);
  await catchUp(fleet);
  expect(await expectSoundBooks(fleet)).toMatchObject(times(orders, () => ({ status: 'upcoming' })));
  expect((await sql`pragma integrity_check`.execute(fleet.server.db)).rows).toEqual([
    { integrityCheck: 'ok' },
  ]);

  const folder = await scratchFolder();
  writeFileSync(join(folder, 'last.backup'), 'an earlier backup');
  const [backup, exported] = await Promise.all([
    withRoom(2000, folder, 'backup last.backup --force', fleet.environment),
    withRoom(0, folder, 'export bookings > bookings.csv', fleet.environment),
  ]);
  expect(backup).toMatchObject({ code: 1, output: expect.stringMatching(/^EFBIG.*\n$/) });
  expect(exported).toMatchObject({ code: 1, output: expect.stringMatching(/^The output is cut short.*\n$/) });
  expect(readdirSync(folder).sort()).toEqual(['bookings.csv', 'last.backup']);
  expect(readFileSync(join(folder, 'last.backup'), 'utf8')).toBe('an earlier backup');
});

test('on PostgreSQL, a disk that fills during a payment loses nothing, and nothing more is charged', async () => {
  const { fleet, node, book } = await openShop('PostgreSQL');
  const { cluster, line, double } = fleet;
  await book(0);
  line.onPayment = (moment) => moment === 'reply' && cluster.fillDisk();
  await expectRefusal(book(1), 'request.failed');
  line.onPayment = () => {};
  await expectRefusal(book(2), 'request.failed');
  expect([await health(node), double.ledger().length]).toEqual([503, 2]);

  // PostgreSQL shuts down when it cannot write its log.
  await cluster.stop('immediate').catch(() => {});
  await cluster.start();
  await eventually(() => health(node)).toBe(200);
  for (const number of [1, 2]) await book(number);
  await catchUp(fleet);
  expect(await expectSoundBooks(fleet)).toMatchObject(times(3, () => ({ status: 'upcoming' })));
});
