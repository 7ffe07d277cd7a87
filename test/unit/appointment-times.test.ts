import { expect, test } from 'vitest';
import { dayOf } from '../../src/domain/time';
import { itemNamed, personNamed } from '../../src/server/office/imports/appointments/names';
import { instantIn, readTime, readZone } from '../../src/server/office/imports/appointments/times';

const HOME = 'America/New_York';

test.each([
  ['January 20, 2027 10:00 am', { date: 'January 20, 2027', minutes: 600 }],
  ['Wed, Jan 20, 2027 at 12:15 AM', { date: 'Wed, Jan 20, 2027', minutes: 15 }],
  ['1/20/27 12:30\u202fp.m.', { date: '1/20/27', minutes: 750 }],
  ['1/20/27 3pm', { date: '1/20/27', minutes: 900 }],
  ['20 août 2027 à 14 h 30', { date: '20 août 2027', minutes: 870 }],
  ['20.01.2027 10.30', { date: '20.01.2027', minutes: 630 }],
  ['2:00 PM 1/20/2027', { date: '1/20/2027', minutes: 840 }],
  ['2027-01-20T10:00', { date: '2027-01-20', minutes: 600 }],
  ['2027-01-20T15:00:00.000Z', { date: '2027-01-20', minutes: 900, zone: 0 }],
  ['2027-01-20T04:00-05:00', { date: '2027-01-20', minutes: 240, zone: -300 }],
  ['2027-01-20 10:00-05:00', { date: '2027-01-20', minutes: 600, zone: -300 }],
  ['2027-01-20 10:00:00 -0800', { date: '2027-01-20', minutes: 600, zone: -480 }],
  ['20270120T150000Z', { date: '20270120', minutes: 900, zone: 0 }],
  ['7/20/2027 10:00 AM CST', { date: '7/20/2027', minutes: 600, zone: 'America/Chicago' }],
  ['2027-01-20 10:00-11:00', { date: '2027-01-20', minutes: 600, until: 660 }],
  ['1:00 - 2:00 PM', { date: '', minutes: 780, until: 840 }],
  ['11:30 - 12:30 PM', { date: '', minutes: 690, until: 750 }],
  ['46407.4375', { date: '46407', minutes: 630 }],
  ['Apr 2, 2027', { date: 'Apr 2, 2027' }],
])('%s', (written, time) => {
  expect(readTime(written, HOME)).toEqual(time);
});

test.each(['1/20/27 25:00', '10:75', '13:00 am', '10:00 or so'])('%s is refused', (written) => {
  expect(() => readTime(written, HOME)).toThrow();
});

test('a zone goes by many names', () => {
  for (const name of [
    'America/Chicago',
    'CDT',
    'Central Standard Time',
    '(GMT-6:00) Central Time (US & Canada)',
  ])
    expect(readZone(name, HOME)).toBe('America/Chicago');
  expect(readZone('MST', 'America/Phoenix')).toBe('America/Phoenix');
});

test('an hour that the clocks skip is no time, and one that they repeat is the first', () => {
  expect(instantIn(HOME, dayOf('2027-03-14'), 150)).toBeUndefined();
  expect(instantIn(HOME, dayOf('2027-11-07'), 90)).toBe(Date.parse('2027-11-07T01:30-04:00'));
});

test('a name matches whatever its titles, unless it could be another’s', () => {
  const people = [
    { key: 'ana', name: 'Ana Muñoz, RN' },
    { key: 'lee-1', name: 'Dr. Kim Lee' },
    { key: 'lee-2', name: 'Kim Lee, NP' },
  ];
  for (const name of ['ANA MUNOZ', 'Muñoz, Ana', 'Nurse Ana Munoz R.N.'])
    expect(personNamed(people, name)?.key).toBe('ana');
  expect(personNamed(people, 'Kim Lee')).toBeUndefined();
  expect(itemNamed([{ key: 'nad-250', name: 'NAD+ 250' }], 'NAD+ 500')).toBeUndefined();
});
