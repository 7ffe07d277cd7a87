import { TZDate } from '@date-fns/tz';
import fc from 'fast-check';
import { expect } from 'vitest';
import { DAY, joined, MINUTE } from '../../../src/domain/time';
import { busyTimesIn } from '../../../src/server/clinic/calendar/outside/busy-times';
import { calendarOf } from '../../support/server-web';
import { fuzz, jumbleOf, promptly } from './fuzz';

const HOME = 'America/New_York';
/** The clocks change in it, on different days in America and Europe. */
const window = { start: Date.parse('2027-03-01T00:00Z'), end: Date.parse('2027-04-05T00:00Z') };
const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];
const basic = (wall: number) => new Date(wall).toISOString().slice(0, 19).replace(/[-:]/g, '');

const series = fc.record({
  zone: fc.constantFrom('UTC', 'floating', 'America/Los_Angeles', 'Europe/London', 'Asia/Kolkata'),
  daysBefore: fc.oneof(fc.integer({ min: -40, max: 40 }), fc.nat(900)),
  // Not in the small hours, which a change of the clocks skips.
  quarter: fc.integer({ min: 12, max: 95 }),
  minutes: fc.integer({ min: 1, max: 3000 }),
  freq: fc.constantFrom('DAILY', 'WEEKLY', 'MONTHLY'),
  interval: fc.integer({ min: 1, max: 4 }),
  moreWeekdays: fc.subarray([0, 1, 2, 3, 4, 5, 6]),
  ending: fc.constantFrom('never', 'COUNT', 'UNTIL'),
  count: fc.integer({ min: 1, max: 30 }),
  skipped: fc.nat(8),
  moved: fc.nat(8),
});

/** A series as a feed writes it, and the times that it takes, found by going through the days one by one. */
function spellOut(one, uid: number) {
  const first = window.start - one.daysBefore * DAY + one.quarter * 15 * MINUTE;
  const begins = new Date(first);
  const weekdays = [...new Set([begins.getUTCDay(), ...one.moreWeekdays])];
  const weekOf = (wall: number) => Math.floor((wall / DAY + 3) / 7);
  function falls(wall: number) {
    const date = new Date(wall);
    if (one.freq === 'DAILY') return ((wall - first) / DAY) % one.interval === 0;
    if (one.freq === 'WEEKLY')
      return weekdays.includes(date.getUTCDay()) && (weekOf(wall) - weekOf(first)) % one.interval === 0;
    const months =
      (date.getUTCFullYear() - begins.getUTCFullYear()) * 12 + date.getUTCMonth() - begins.getUTCMonth();
    return date.getUTCDate() === begins.getUTCDate() && months % one.interval === 0;
  }
  const all = Array.from({ length: 1000 }, (_, day) => first + day * DAY).filter(falls);
  const walls = one.ending === 'never' ? all : all.slice(0, one.count);

  function instantOf(wall: number) {
    const [year, month, ...rest] = new Date(wall).toISOString().split(/\D/, 5).map(Number);
    return new TZDate(year, month - 1, ...rest, one.zone === 'floating' ? HOME : one.zone).getTime();
  }
  const at = (name: string, wall: number) =>
    `${name}${one.zone.includes('/') ? `;TZID=${one.zone}` : ''}:${basic(wall)}${one.zone === 'UTC' ? 'Z' : ''}`;
  const rule = [
    `FREQ=${one.freq};INTERVAL=${one.interval}`,
    one.freq === 'WEEKLY' && `BYDAY=${weekdays.map((day) => WEEKDAYS[day])}`,
    one.ending === 'COUNT' && `COUNT=${one.count}`,
    one.ending === 'UNTIL' && `UNTIL=${basic(instantOf(walls.at(-1)))}Z`,
  ];
  const near = walls.filter((wall) => wall > window.start - 5 * DAY && wall < window.end + 5 * DAY);
  const skipped = near[one.skipped];
  const moved = one.moved === one.skipped ? undefined : near[one.moved];
  const event = (wall: number) => `UID:${uid} ${at('DTSTART', wall)} DURATION:PT${one.minutes}M`;
  return {
    events: [
      `${event(first)} RRULE:${rule.filter(Boolean).join(';')}${skipped ? ` ${at('EXDATE', skipped)}` : ''}`,
      ...(moved ? [`${event(moved + 2 * DAY)} ${at('RECURRENCE-ID', moved)}`] : []),
    ],
    busy: near
      .filter((wall) => wall !== skipped)
      .map((wall) => instantOf(wall === moved ? wall + 2 * DAY : wall))
      .map((start) => ({ start, end: start + one.minutes * MINUTE }))
      .filter(({ start, end }) => end > window.start && start < window.end),
  };
}

const value = jumbleOf(
  [...'TZ,/;=:"-PDHW', '20270310', '20270310T090000', '99991231', '00010101', 'PT1H'],
  4,
);
const rulePart = fc.oneof(
  fc.constantFrom('BYDAY=MO', 'BYDAY=-1FR', 'BYDAY=5SU', 'WKST=SU', 'UNTIL=20270320', 'RSCALE=HEBREW'),
  fc
    .tuple(
      fc.constantFrom(...'COUNT INTERVAL BYMONTH BYMONTHDAY BYYEARDAY BYWEEKNO BYSETPOS BYHOUR'.split(' ')),
      fc.constantFrom(0, 1, 2, 30, 53, 366, -1, 1e9, 'x', '1,2,3'),
    )
    .map((part) => part.join('=')),
);
const oddLine = fc.oneof(
  fc
    .tuple(
      fc.constantFrom(...'SECOND MINUTE HOUR DAI WEEK MONTH YEAR'.split(' ')),
      fc.array(rulePart, { maxLength: 3 }),
    )
    .map(([unit, parts]) => [`RRULE:FREQ=${unit}LY`, ...parts].join(';')),
  fc
    .tuple(
      fc.constantFrom(...'DTSTART DTEND DURATION RDATE EXDATE RECURRENCE-ID SEQUENCE RRULE'.split(' ')),
      fc.constantFrom('', ';VALUE=DATE', ';TZID=Nowhere', ';TZID="Europe/Paris"', ';RANGE=THISANDFUTURE'),
      value,
    )
    .map(([name, parameters, text]) => `${name}${parameters}:${text}`),
  fc.constantFrom('BEGIN:VALARM', 'BEGIN:VTIMEZONE', 'TZID:Nowhere', 'END:VTIMEZONE', 'END:VEVENT'),
  fc.constantFrom('DTSTART:20270310T090000Z', 'DTSTART:19700101', 'DURATION:PT1H', 'DURATION:P9000W'),
);
const oddEvent = fc
  .tuple(fc.array(oddLine, { maxLength: 4 }), fc.constantFrom('', 'DTSTART:20270302T090000 DURATION:PT1H'))
  .map(([lines, sound]) => ['UID:odd', ...lines, sound].join(' '));

/** The reader gives up by the clock, so a case in which a busy machine kept it waiting does not count. */
async function read(feed: string) {
  const [began, used] = [performance.now(), process.cpuUsage()];
  return busyTimesIn(feed, window, HOME).catch((error) => {
    const hadToWait = process.cpuUsage(used).user / 1000 < 0.9 * (performance.now() - began);
    fc.pre(!(hadToWait && /takes too long/.test(error.message)));
    throw error;
  });
}

fuzz(15, {
  'a feed is busy just when its series say, however its lines are folded': fc.asyncProperty(
    fc.array(series, { minLength: 1, maxLength: 3 }),
    fc.integer({ min: 20, max: 75 }),
    fc.constantFrom('\r\n', '\n'),
    async (list, width, ending) => {
      const spelled = list.map(spellOut);
      const feed = calendarOf(...spelled.flatMap(({ events }) => events))
        .replace(new RegExp(`.{${width}}(?=.)`, 'g'), '$&\r\n ')
        .replaceAll('\r\n', ending);
      expect(await read(feed), feed).toEqual({
        busy: joined(spelled.flatMap(({ busy }) => busy)),
        flagged: [],
      });
    },
  ),

  'broken events never hide a sound one': fc.asyncProperty(
    fc.array(oddEvent, { maxLength: 3 }),
    async (odd) => {
      const feed = calendarOf(...odd, 'UID:sound DTSTART:20270320T120000Z DURATION:PT1H');
      const { busy } = await promptly(() => read(feed), 15);
      const noon = Date.parse('2027-03-20T12:00Z');
      expect(busy.some(({ start, end }) => start <= noon && end >= noon + 60 * MINUTE)).toBe(true);
      expect(
        busy.every(({ start, end }, at) => start < end && start > (busy[at - 1]?.end ?? -Infinity)),
      ).toBe(true);
    },
  ),
});
