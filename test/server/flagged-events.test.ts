import { expect, test } from 'vitest';
import { dismissActionItem, listActionItems } from '../../src/contract/desk/action-items';
import { addTimeOff, getProviderSchedule } from '../../src/contract/desk/schedule';
import { MINUTE } from '../../src/domain/time';
import { openReleased } from '../support/released';
import { june, nurse, openClinic, timesOn } from '../support/server-clinic';
import { demoStaff, workUntil } from '../support/server-desk';
import { calendarOf, startWebServer } from '../support/server-web';

const feed = calendarOf(
  'UID:a SUMMARY:Dentist DTSTART:soon',
  'UID:b SUMMARY:Vacation DTSTART:20270617 DTEND:20270619 TRANSP:TRANSPARENT',
  'UID:c DTSTART;TZID=Pacific~Standard~Time:20270615T100000 DURATION:PT1H',
).replaceAll('~', ' ');

test("Outlook's feed is read in spite of a bad event, and the desk hears of what was left out", async () => {
  const outlook = await startWebServer();
  outlook.reply = (_, headers) =>
    headers['user-agent'].startsWith('Mozilla/5.0 (') ? { body: feed } : { status: 500 };
  const server = await openClinic(
    { providers: [nurse('ana', { outsideCalendarEnv: 'ANA_CALENDAR' })] },
    { environment: { ANA_CALENDAR: outlook.url, ALLOW_INTERNAL_ADDRESSES: 'true' } },
  );
  await server.runJobs();
  expect((await timesOn(server, 15)).slice(12, 14)).toEqual(['12:00', '14:00']);

  const admin = await demoStaff(server);
  const leave = { start: june(17, '00:00'), end: june(19, '00:00') };
  const items = await admin.call(listActionItems, {});
  expect(items).toMatchObject([
    { kind: 'calendarEventSkipped', name: 'Nurse ana', outsideEvent: { providerId: 'ana', span: null } },
    { kind: 'calendarDayFree', outsideEvent: { span: leave } },
  ]);
  expect(JSON.stringify(await server.db.selectFrom('outsideCalendars').selectAll().execute())).not.toMatch(
    /Dentist|Vacation/,
  );

  await admin.call(dismissActionItem, { itemId: items[0].id });
  await admin.call(addTimeOff, { providerId: 'ana', ...leave });
  await workUntil(server, server.clock.now() + 10 * MINUTE);
  expect(await admin.call(listActionItems, {})).toEqual([]);
  expect((await admin.call(getProviderSchedule, { providerId: 'ana' })).outsideCalendar).toMatchObject({
    isFailing: false,
    flagged: [{ kind: 'calendarEventSkipped' }],
  });
});

test('a calendar that 0.1.0 read has nothing flagged', async () => {
  const { server } = await openReleased();
  expect(await server.db.selectFrom('outsideCalendars').select('flagged').execute()).toEqual([
    { flagged: '[]' },
  ]);
});
