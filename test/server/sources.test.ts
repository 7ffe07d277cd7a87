import { Writable } from 'node:stream';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { cancelBooking } from '../../src/contract/bookings';
import { eraseClient } from '../../src/contract/desk/client-removal';
import { getBusinessReportFile } from '../../src/contract/desk/reports';
import { DAY } from '../../src/domain/time';
import { exportCsv } from '../../src/server/entry/setup/export/export-csv';
import { atClinic, clinicFile, june, openClinic } from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';
import { readReport } from '../support/server-reports';

async function exportedSources(server) {
  let csv = '';
  const output = new Writable({
    write(chunk, _, done) {
      csv += chunk;
      done();
    },
  });
  await exportCsv(server.context, 'bookings', undefined, output);
  return parse(csv, { bom: true }).map((row) => row.slice(-6));
}

async function bookFrom(server, sources) {
  const client = await server.newClient();
  const ids = [];
  for (const [at, source] of sources.entries())
    ids.push((await client.book({ visit: atClinic(), start: june(10 + at), source })).id);
  return { client, ids };
}

/** As the widget sends it: with no header that would need a preflight. */
async function count(server, steps, { code = 'clinic', ...headers } = {}) {
  const options = {
    method: 'POST',
    body: JSON.stringify({ steps, $headers: { 'X-White-Label': code } }),
    headers,
  };
  return (await (await fetch(`${server.url}/api/v1/CountSteps`, options)).json()).message;
}

const totals = (server) =>
  server.db.selectFrom('stepCounts').selectAll().orderBy('date').orderBy('step').execute();

test('a booking keeps its source, and junk in one is tidied, stops no booking and runs in no spreadsheet', async () => {
  const server = await openClinic();
  await bookFrom(server, [
    {
      source: 'Mail',
      medium: 'email',
      campaign: 'June',
      term: 'iv',
      content: 'top',
      site: 'WWW.Example.org',
    },
    {
      source: '=1+1',
      medium: ' a\0b\nc\ud800 ',
      campaign: '😀'.repeat(3000),
      term: ' ',
      site: 'https://example.org/pat?name=Pat',
    },
    { site: new URL(server.url).hostname },
  ]);
  expect(await exportedSources(server)).toEqual([
    ['UTM source', 'UTM medium', 'UTM campaign', 'UTM term', 'UTM content', 'Site'],
    ['Mail', 'email', 'June', 'iv', 'top', 'example.org'],
    ["'=1+1", 'ab c', '😀'.repeat(100), '', '', ''],
    ['', '', '', '', '', ''],
  ]);
  const request = { report: 'sources', table: 'bySource' };
  const { base64 } = await (await demoStaff(server)).call(getBusinessReportFile, request);
  expect(Buffer.from(base64, 'base64').toString()).toContain("\r\n'=1+1,1,0\r\n");
});

test('the report counts bookings on the day that they were made, and an erased client leaves no source', async () => {
  const server = await openClinic();
  const admin = await demoStaff(server);
  await bookFrom(server, [
    { source: 'Instagram', medium: 'paid', campaign: 'Glow', site: 'l.instagram.com' },
    { source: 'instagram', medium: 'paid', campaign: 'glow', content: 'b' },
    undefined,
  ]);
  const leaver = await server.newClient();
  const { id } = await leaver.book({
    visit: atClinic(),
    start: june(20),
    source: { site: 'search.example' },
  });
  await leaver.call(cancelBooking, { bookingId: id, expectedFee: 0 });

  const report = await readReport(admin, 'sources', '2027-06-01');
  expect(report.bookings).toBe(4);
  expect(report.bySource).toEqual({ instagram: [2, 0], 'search.example': [1, 0], direct: [1, 0] });
  expect(report.byCampaign).toEqual({ glow: ['instagram', 'paid', 2, 0] });
  expect(report.bySite).toEqual({ direct: [2, 0], 'l.instagram.com': [1, 0], 'search.example': [1, 0] });
  expect((await readReport(admin, 'sources', '2027-06-02', '2027-06-30')).bookings).toBe(0);

  await server.runJobs();
  await admin.call(eraseClient, { clientId: leaver.id });
  expect((await readReport(admin, 'sources', '2027-06-01')).bySource).toEqual({
    instagram: [2, 0],
    direct: [2, 0],
  });
});

test('past a hundred sources, the rest share a row', async () => {
  const server = await openClinic();
  await bookFrom(server, [{}]);
  const booking = await server.db.selectFrom('bookings').selectAll().executeTakeFirst();
  for (let at = 0; at < 104; at++) {
    const id = `copy-${at}`;
    const copy = { id, reference: id, idempotencyKey: id, cameFrom: JSON.stringify({ source: id }) };
    await server.db
      .insertInto('bookings')
      .values({ ...booking, ...copy })
      .execute();
  }
  const { bookings, bySource } = await readReport(await demoStaff(server), 'sources', '2027-06-01');
  expect([bookings, Object.keys(bySource).length, bySource.others]).toEqual([105, 101, [5, 0]]);
});

test("steps are kept as totals for the clinic's day, and as nothing else", async () => {
  const server = await openClinic({}, { now: '2027-06-02T03:00:00Z' });
  await Promise.all([
    count(server, ['opened', 'time', 'time']),
    count(server, ['time', 'opened'], { Origin: 'https://www.example.com' }),
  ]);
  server.clock.set(server.clock.now() + DAY);
  await count(server, ['opened', 'booked']);
  const row = (date, step, visitors) => ({ businessId: 'clinic', date, step, visitors });
  expect(await totals(server)).toEqual([
    row('2027-06-01', 'opened', 2),
    row('2027-06-01', 'time', 2),
    row('2027-06-02', 'booked', 1),
    row('2027-06-02', 'opened', 1),
  ]);
  expect(await readReport(await demoStaff(server), 'sources', '2027-06-01', '2027-06-02')).toMatchObject({
    visitors: 3,
    visitorsBooked: 33.3,
    byStep: { 'step-opened': [3, 100], 'step-time': [2, 66.7], 'step-booked': [1, 33.3] },
    visitorsByPeriod: { '2027-06-01': [2, 0], '2027-06-02': [1, 1] },
  });
});

test('a made-up step or code, another site, a business in test mode and a flood are not counted', async () => {
  const server = await openClinic({ status: 'test' });
  expect(await count(server, ['opened'])).toBe('ok');
  await server.apply(clinicFile());
  expect([
    await count(server, ['opened', 'anything']),
    await count(server, Array(50).fill('opened')),
    await count(server, ['opened'], { code: 'nobody' }),
    await count(server, ['opened'], { code: '\n😀' }),
    await count(server, ['opened'], { Origin: 'https://other.example.com' }),
  ]).toEqual([
    'request.invalid',
    'request.invalid',
    'widget.notFound',
    'request.invalid',
    'request.originNotAllowed',
  ]);
  expect(await totals(server)).toEqual([]);

  for (let sent = 0; sent < 62; sent++) await count(server, ['opened'], { 'X-Forwarded-For': '203.0.113.9' });
  expect(await totals(server)).toMatchObject([{ visitors: 60 }]);
});
