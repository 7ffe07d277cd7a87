import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { importFile } from '../../src/contract/desk/imports';
import { getDeskReceipt } from '../../src/contract/desk/sales';
import { getFormRecordPdf, listFormRecords } from '../../src/contract/form-records';
import { DAY, dateOf, MINUTE } from '../../src/domain/time';
import { enqueue } from '../../src/server/platform/jobs/queue';
import { packagePath } from '../../src/server/platform/package-root';
import { busyClinicFile } from '../support/busy-clinic';
import { callerOf } from '../support/server-caller';
import { newStaff } from '../support/server-desk';
import { postForm, sign } from '../support/server-forms';
import { readReport } from '../support/server-reports';
import { calendarOf, startWebServer } from '../support/server-web';
import { report } from './figures';
import { openClinic } from './load-rig';

const EVENTS = 20_000;
const CLIENTS = 20_000;
const REPORTS = ['service', 'provider', 'place', 'tender', 'tax', 'missed', 'clients', 'hours', 'owed'];

/** Asks again and again for something that needs the database, for as long as the task lasts. */
async function during(url: string, name: string, task: () => Promise<unknown>) {
  let [isOver, longest] = [false, 0];
  const began = performance.now();
  const asking = (async () => {
    while (!isOver) {
      const sent = performance.now();
      await (await fetch(`${url}/api/v1/GetFeatureFlags`, { headers: { 'X-White-Label': 'clinic' } })).json();
      longest = Math.max(longest, performance.now() - sent);
      await setTimeout(5);
    }
  })();
  await task().finally(() => {
    isOver = true;
  });
  await asking;
  report(name, longest, ' ms', { atMost: 100, detail: `of ${Math.round(performance.now() - began)} ms` });
}

const stampOf = (time: number) => new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');

test.each(['SQLite', 'PostgreSQL'] as const)('the longest wait of a cheap call, on %s', async (engine) => {
  const { server, serve, people } = await openClinic(packagePath(), engine);
  // None touches another and all are ahead, so each is a row to store.
  const events = Array.from(
    { length: EVENTS },
    (_, index) => `UID:${index} DTSTART:${stampOf(Date.now() + 2 * index * MINUTE)} DURATION:PT1M`,
  );
  const peer = await startWebServer();
  peer.reply = { body: calendarOf(...events) };
  const rows = Array.from(
    { length: CLIENTS },
    (_, index) => `Pat,Example ${index},pat-${index}@example.com,512-555-0142`,
  );
  const clients = new File([['First Name,Last Name,Email,Phone', ...rows].join('\n')], 'clients.csv');

  const admin = await newStaff(server, 'admin');
  const record = await sign(people[0], 'medicalConsent');
  const visit = await server.db
    .selectFrom('bookings')
    .select('id')
    .where('status', '=', 'completed')
    .limit(1)
    .executeTakeFirstOrThrow();
  const { url } = await serve({ CALENDAR: `${peer.url}/feed.ics`, ALLOW_INTERNAL_ADDRESSES: 'true' });
  const desk = { call: callerOf(url, 'clinic', { token: admin.token, clientId: '' }) };
  const client = callerOf(url, 'clinic', { token: people[0].token, clientId: people[0].id });
  await client(listFormRecords, {});

  await during(url, 'A receipt', () => desk.call(getDeskReceipt, { id: visit.id }));
  await during(url, 'A signed form', () => client(getFormRecordPdf, { id: record.id }));
  await during(url, 'Nine reports of 12,000 visits', async () => {
    const [from, to] = [-40, 0].map((days) => dateOf(Math.floor(Date.now() / DAY) + days));
    for (const name of REPORTS) await readReport(desk, name, from, to);
  });
  await during(url, `An import of ${CLIENTS} clients`, async () => {
    const fields = { kind: 'clients', step: 'import', run: randomUUID(), choices: '{}', file: clients };
    expect((await postForm({ url }, admin, importFile, fields)).counts.added).toBe(CLIENTS);
  });

  const file = busyClinicFile(50, { payments: {} });
  file.businesses[0].providers[0].outsideCalendarEnv = 'CALENDAR';
  await server.apply(file);
  await during(url, `A calendar of ${EVENTS} events`, async () => {
    await enqueue(server.context, {
      kind: 'readCalendar',
      businessId: 'clinic',
      payload: { providerId: 'nurse-0' },
    });
    const readings = () => server.db.selectFrom('outsideCalendars').selectAll().execute();
    await expect.poll(readings, { timeout: 120_000 }).toHaveLength(1);
  });
});
