import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { busyTimesIn } from '../../src/server/clinic/calendar/outside/busy-times';
import { calendarOf } from '../support/server-web';

const march = { start: Date.parse('2027-03-01T00:00Z'), end: Date.parse('2027-03-25T00:00Z') };
const shown = (instant) => new Date(instant).toISOString().slice(8, 16);
const read = (text) => busyTimesIn(text, march, 'America/New_York');
const busyIn = async (text) =>
  (await read(text)).busy.map(({ start, end }) => `${shown(start)}/${shown(end)}`);
const busy = (...events) => busyIn(calendarOf(...events));

const chicago = (name, time) => `${name};TZID=America/Chicago:${time}00`;
const tuesdays = `UID:a ${chicago('DTSTART', '20200107T0900')} ${chicago('DTEND', '20200107T1000')} RRULE:FREQ=WEEKLY`;

test('a weekly event from years ago keeps its hour when the clocks change', async () => {
  expect(await busy(tuesdays)).toEqual([
    '02T15:00/02T16:00',
    '09T15:00/09T16:00',
    '16T14:00/16T15:00',
    '23T14:00/23T15:00',
  ]);
});

test('an occurrence can be left out, cancelled or moved, also from beyond the window', async () => {
  const moved = (from, to) => `UID:a ${chicago('RECURRENCE-ID', from)} DTSTART:${to}00Z DURATION:PT30M`;
  expect(
    await busy(
      `${tuesdays} EXDATE:20270302T150000Z`,
      `${moved('20270309T0900', '20270309T1500')} STATUS:CANCELLED`,
      moved('20270316T0900', '20270317T2000'),
      moved('20270406T0900', '20270324T2000'),
    ),
  ).toEqual(['17T20:00/17T20:30', '23T14:00/23T15:00', '24T20:00/24T20:30']);
});

test('a rule ends at its UNTIL, to the hour, and listed dates count with the first', async () => {
  expect(await busy(`${tuesdays};UNTIL=20270309T145959Z`)).toEqual(['02T15:00/02T16:00']);
  expect(await busy('UID:b DTSTART:20270303T120000Z DURATION:PT1H RDATE:20270305T120000Z')).toEqual([
    '03T12:00/03T13:00',
    '05T12:00/05T13:00',
  ]);
  expect(
    await busy('UID:b DTSTART:20270303T120000Z DURATION:PT1H RDATE;VALUE=PERIOD:20270305T120000Z/PT2H'),
  ).toEqual(['03T12:00/03T13:00', '05T12:00/05T14:00']);
});

test("whole days and times with no zone are the business's", async () => {
  expect(
    await busy(
      'UID:a DTSTART;VALUE=DATE:20270307 RRULE:FREQ=WEEKLY;COUNT=2',
      'UID:b DTSTART:20270302T090000 DURATION:PT1H',
    ),
  ).toEqual(['02T14:00/02T15:00', '07T05:00/08T05:00', '14T05:00/15T04:00']);
});

test('a zone that the file describes under a name of its own is followed', async () => {
  const part = (kind, from, to, month, day) =>
    `BEGIN:${kind} DTSTART:16010101T020000 TZOFFSETFROM:${from} TZOFFSETTO:${to} RRULE:FREQ=YEARLY;BYMONTH=${month};BYDAY=${day} END:${kind}`;
  const zone = `BEGIN:VTIMEZONE TZID:Pacific ${part('STANDARD', '-0700', '-0800', 11, '1SU')} ${part('DAYLIGHT', '-0800', '-0700', 3, '2SU')} END:VTIMEZONE `;
  const text = calendarOf(
    'UID:a DTSTART;TZID=Pacific:20270309T090000 DURATION:PT1H RRULE:FREQ=WEEKLY;COUNT=2',
  );
  expect(await busyIn(text.replace('BEGIN:VEVENT', `${zone.replaceAll(' ', '\r\n')}$&`))).toEqual([
    '09T17:00/09T18:00',
    '16T16:00/16T17:00',
  ]);
});

test('free and cancelled events, and our own visits, are not busy; those that overlap are one', async () => {
  const at = (hour) => `DTSTART:20270302T${hour}0000Z DURATION:PT90M`;
  expect(
    await busy(
      `UID:a ${at(10)} TRANSP:TRANSPARENT`,
      `UID:b ${at(10)} STATUS:CANCELLED`,
      `UID:c@wellness-widget ${at(10)}`,
      `UID:d ${at(15)}`,
      `UID:e ${at(16)}`,
    ),
  ).toEqual(['02T15:00/02T17:30']);
});

test('a rule that never falls due leaves only its first time', async () => {
  expect(
    await busy('UID:a DTSTART:20270302T100000Z DURATION:PT1H RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30'),
  ).toEqual(['02T10:00/02T11:00']);
});

test('other work goes on while a long calendar is read', async () => {
  const reading = busy(...Array(50).fill('DTSTART:20260101T000000Z DURATION:PT1H RRULE:FREQ=HOURLY'));
  expect(await Promise.race([reading, setImmediate('other work')])).toBe('other work');
  expect(await reading).toEqual(['01T00:00/25T00:00']);
});

test.each([
  ['<html>Sign in</html>', 'does not serve a calendar'],
  [calendarOf(tuesdays).slice(0, -30), 'cut short'],
])('what cannot be read is refused, not taken as free (%#)', async (text, reason) => {
  await expect(busyIn(text)).rejects.toThrow(reason);
});

const sound = 'UID:sound DTSTART:20270301T100000Z DURATION:PT1H';
const flagsOf = async (...events) =>
  (await read(calendarOf(...events))).flagged.map(({ kind, span }) => `${kind} ${span && shown(span.start)}`);

test.each([
  [
    'bare line breaks in an iCloud location',
    'X-APPLE-STRUCTURED-LOCATION;VALUE=URI;X-ADDRESS="1~Main~St\nAustin,~TX\nUSA";X-TITLE=Home:geo:30.2,-97.7 DTSTART:20270302T100000Z DURATION:PT1H',
    '02T10:00/02T11:00',
  ],
  ['a date with no VALUE=DATE', 'DTSTART:20270317 DTEND:20270319', '17T04:00/19T04:00'],
  [
    'a day that ends as it starts',
    'DTSTART;VALUE=DATE:20270317 DTEND;VALUE=DATE:20270317',
    '17T04:00/18T04:00',
  ],
  ['a folded line', 'DTSTART:202703\r\n~02T100000Z DURATION:PT1H', '02T10:00/02T11:00'],
  [
    'an alarm',
    'BEGIN:VALARM DURATION:PT5M END:VALARM DTSTART:20270302T100000Z DURATION:PT1H',
    '02T10:00/02T11:00',
  ],
  ...[
    ['Pacific~Standard~Time', '17'],
    ['"US~Mountain~Standard~Time"', '17'],
    ['W.~Europe~Standard~Time', '09'],
    ['tzone://Microsoft/Utc', '10'],
    ['/mozilla.org/20050126_1/America/Chicago', '15'],
  ].map(([zone, hour]) => [
    zone,
    `DTSTART;TZID=${zone}:20270315T100000 DURATION:PT30M`,
    `15T${hour}:00/15T${hour}:30`,
  ]),
])('an event with %s is read', async (_, event, span) => {
  const text = calendarOf(event, sound).replaceAll('~', ' ');
  expect(await busyIn(text)).toEqual(['01T10:00/01T11:00', span]);
  expect((await read(text)).flagged).toEqual([]);
});

test.each([
  ['DTSTART:tomorrow', null],
  ['DTSTART:20270231T100000Z DURATION:PT1H', null],
  ['SUMMARY:Dentist', null],
  ['DTSTART:20270302T100000Z DTEND:20270302T090000Z', '02T10:00'],
  ['DTSTART:20270302T100000Z DURATION:long', '02T10:00'],
  ['DTSTART:20270302T100000Z DURATION:P99999999999D RRULE:FREQ=DAILY', '02T10:00'],
  ['DTSTART:20200302T100000Z DURATION:PT1H RRULE:FREQ=OFTEN', null],
  ['DTSTART:19700302T100000Z DURATION:PT1S RRULE:FREQ=SECONDLY', null],
])('%s is skipped and flagged, and the rest is read', async (event, start) => {
  expect(await busy(event, sound)).toEqual(['01T10:00/01T11:00']);
  expect(await flagsOf(event, sound)).toEqual([`calendarEventSkipped ${start}`]);
});

test('what can be read of a damaged series stays busy, and a past or free event is not flagged', async () => {
  const series = 'DTSTART:20270302T100000Z DURATION:PT1H RRULE:FREQ=WEEKLY;COUNT=2 EXDATE:soon';
  expect(await busy(series)).toEqual(['02T10:00/02T11:00', '09T10:00/09T11:00']);
  expect(await flagsOf(series)).toEqual(['calendarEventSkipped 02T10:00']);
  expect(await flagsOf('DTSTART:20200302T100000Z DURATION:long', 'DTSTART:x TRANSP:TRANSPARENT')).toEqual([]);
});

test("an unknown zone is taken for the business's, and a free day is flagged unless it is a birthday", async () => {
  const lost = 'UID:a DTSTART;TZID=Atlantis:20270302T100000 DURATION:PT1H';
  expect(await busy(lost)).toEqual(['02T15:00/02T16:00']);
  expect(
    await flagsOf(
      lost,
      'UID:b DTSTART;VALUE=DATE:20270205 TRANSP:TRANSPARENT RRULE:FREQ=WEEKLY',
      'UID:c DTSTART;VALUE=DATE:19900310 TRANSP:TRANSPARENT RRULE:FREQ=YEARLY',
      'UID:d DTSTART:20270311T100000Z DURATION:PT1H TRANSP:TRANSPARENT',
    ),
  ).toEqual(['calendarZoneUnknown 02T15:00', 'calendarDayFree 05T05:00']);
});

test.each([
  ['19970902', 'WEEKLY;INTERVAL=2;WKST=SU;BYDAY=TU,TH;COUNT=4', '19970902 19970904 19970916 19970918'],
  ['19970805', 'WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU;WKST=MO', '19970805 19970810 19970819 19970824'],
  ['19970805', 'WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU;WKST=SU', '19970805 19970817 19970819 19970831'],
  ['19970904', 'MONTHLY;COUNT=3;BYDAY=TU,WE,TH;BYSETPOS=3', '19970904 19971007 19971106'],
  ['19970929', 'MONTHLY;COUNT=3;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-2', '19970929 19971030 19971127'],
  ['19970928', 'MONTHLY;COUNT=3;BYMONTHDAY=-3', '19970928 19971029 19971128'],
  ['19970512', 'YEARLY;COUNT=3;BYWEEKNO=20;BYDAY=MO', '19970512 19980511 19990517'],
  ['19970519', 'YEARLY;COUNT=3;BYDAY=20MO', '19970519 19980518 19990517'],
  ['19970101', 'YEARLY;INTERVAL=3;COUNT=4;BYYEARDAY=1,100,200', '19970101 19970410 19970719 20000101'],
  ['19961105', 'YEARLY;INTERVAL=4;COUNT=2;BYMONTH=11;BYDAY=TU;BYMONTHDAY=2,3,4,5,6,7,8', '19961105 20001107'],
  ['19970131', 'MONTHLY;COUNT=3', '19970131 19970331 19970531'],
  ['19960229', 'YEARLY;COUNT=2', '19960229 20000229'],
  ['19970902', 'WEEKLY;BYDAY=WE;COUNT=2', '19970902 19970903'],
  ['19970902', 'DAILY;UNTIL=19970904', '19970902 19970903 19970904'],
  ['19970902', 'DAILY;UNTIL=19970904T130000Z', '19970902 19970903 19970904'],
  ['19970902', 'DAILY;UNTIL=19970904T090000', '19970902 19970903 19970904'],
])('from %s, %s falls where RFC 5545 says', async (first, rule, days) => {
  const text = calendarOf(`DTSTART;TZID=America/New_York:${first}T090000 DURATION:PT1H RRULE:FREQ=${rule}`);
  const years = { start: Date.parse('1996-01-01'), end: Date.parse('2001-01-01') };
  const { busy } = await busyTimesIn(text, years, 'UTC');
  expect(
    busy.map(({ start }) => new Date(start).toISOString().slice(0, 10).replaceAll('-', '')).join(' '),
  ).toBe(days);
});

test('a change to this and future occurrences moves, lengthens or cancels them all', async () => {
  const from = (day) => `UID:a RECURRENCE-ID;RANGE=THISANDFUTURE:202703${day}Z`;
  expect(
    await busy(tuesdays, `${from('09T150000')} ${chicago('DTSTART', '20270310T1300')} DURATION:PT2H`),
  ).toEqual(['02T15:00/02T16:00', '10T19:00/10T21:00', '17T18:00/17T20:00', '24T18:00/24T20:00']);
  expect(await busy(tuesdays, `${from('09T150000')} STATUS:CANCELLED`)).toEqual(['02T15:00/02T16:00']);
});

test('the last revision of a changed occurrence holds, and it may be busy when its series is free', async () => {
  const revision = (number, hour) =>
    `UID:a ${chicago('RECURRENCE-ID', '20270309T0900')} SEQUENCE:${number} DTSTART:20270309T${hour}0000Z DURATION:PT1H`;
  expect(await busy(`${tuesdays} TRANSP:TRANSPARENT`, revision(2, 20), revision(1, 18))).toEqual([
    '09T20:00/09T21:00',
  ]);
});

test("a date among an event's exceptions or additions is a day on the event's own clock", async () => {
  const late = 'DTSTART;TZID=America/Los_Angeles:20270302T220000 DURATION:PT1H RRULE:FREQ=DAILY;COUNT=3';
  expect(
    await busy(`${late} EXDATE;VALUE=DATE:20270303 EXDATE:20270304T220000 RDATE;VALUE=DATE:20270306`),
  ).toEqual(['03T06:00/03T07:00', '07T06:00/07T07:00']);
  expect(
    await busy(
      'DTSTART;VALUE=DATE:20270302 RRULE:FREQ=WEEKLY;COUNT=2 EXDATE;TZID=America/Chicago:20270302T000000',
    ),
  ).toEqual(['09T05:00/10T05:00']);
});

test('when the clocks change, a duration of a day keeps the hour and an end keeps the length', async () => {
  const weekly = `${chicago('DTSTART', '20270306T1200')} RRULE:FREQ=WEEKLY;COUNT=2`;
  expect((await busy(`${weekly} DURATION:P1D`))[1]).toBe('13T18:00/14T17:00');
  expect((await busy(`${weekly} ${chicago('DTEND', '20270307T1200')}`))[1]).toBe('13T18:00/14T18:00');
});
