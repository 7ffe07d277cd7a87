import fc from 'fast-check';
import { expect } from 'vitest';
import { DAY, dayOf, MINUTE } from '../../../src/domain/time';
import { instantIn, readTime } from '../../../src/server/office/imports/appointments/times';
import { dateOrderIn, readBirthDate, readDate } from '../../../src/server/office/imports/birth-date';
import { readDuration } from '../../../src/server/office/imports/duration';
import { localTime, written } from '../../../src/server/platform/csv-cells';
import { fuzz, jumbleOf, promptly, unlessRefused } from './fuzz';

const TODAY = '2027-06-01';
const between = (first: string, last: string, step: number) =>
  fc
    .noBias(fc.integer({ min: Date.parse(first) / step, max: Date.parse(last) / step }))
    .map((count) => count * step);
const dateAt = (instant: number) => new Date(instant).toISOString().slice(0, 10);

const orders = { 'en-US': 'mdy', 'en-GB': 'dmy', es: 'dmy', fr: 'dmy', 'pt-BR': 'dmy', 'sv-SE': undefined };
const dateFormats = Object.entries(orders).flatMap(([locale, order]) =>
  (order ? ['short', 'medium', 'long'] : ['short']).map((dateStyle) => ({
    order,
    format: new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' }).format,
  })),
);

const zones = ['New_York', 'Chicago', 'Denver', 'Phoenix', 'Los_Angeles', 'Anchorage'].map(
  (city) => `America/${city}`,
);
const clocks = zones.flatMap((timeZone) =>
  [
    (instant: number) => written(localTime(instant, timeZone)),
    (instant: number) => new Date(instant).toISOString(),
    (instant: number) => String(instant / 1000),
    ...[
      { dateStyle: 'short', timeStyle: 'short' },
      { dateStyle: 'long', timeStyle: 'long' },
      { dateStyle: 'medium', timeStyle: 'medium', hourCycle: 'h23' },
    ].map((options) => new Intl.DateTimeFormat('en-US', { ...options, timeZone }).format),
  ].map((format) => ({ timeZone, format })),
);

const jumble = jumbleOf([
  ...'0139/-.:, TZh+()–',
  ...['00', '12', '31', '2027', '32956', 'am', 'PM', 'Mar', 'août', 'th', 'de', 'at', 'to', 'min', '½', 'e'],
  ...['EST', 'UTC', 'America/Chicago', '2027-06-01', '10:30', '1/2', 'constructor'],
]);

fuzz(200, {
  'a birth date is read as it was written, and is never guessed': fc.property(
    between('1928-01-01', TODAY, DAY),
    fc.constantFrom(...dateFormats),
    (instant, { format, order }) => {
      const [text, date] = [format(instant), dateAt(instant)];
      expect(readBirthDate(text, order, TODAY), text).toBe(date);
      expect([date, undefined], text).toContain(unlessRefused(() => readBirthDate(text, undefined, TODAY)));
      expect([order, undefined], text).toContain(dateOrderIn(text));
    },
  ),

  'an appointment starts at the instant that was written': fc.property(
    fc.oneof(
      between('2005-01-01', '2040-01-01', MINUTE),
      between('2027-03-14T05:00Z', '2027-03-14T13:00Z', MINUTE),
      between('2027-11-07T04:00Z', '2027-11-07T12:00Z', MINUTE),
    ),
    fc.constantFrom(...clocks),
    (instant, { format, timeZone }) => {
      const text = format(instant);
      const { date, minutes, zone = timeZone } = readTime(text, timeZone);
      const read = instantIn(zone, dayOf(readDate(date, 'mdy')), minutes);
      // An hour that the clocks show twice is the first, even as EST, which people write all year.
      expect(format(read).replace('DT', 'ST'), text).toBe(text.replace('DT', 'ST'));
      expect([instant, instant - 60 * MINUTE], text).toContain(read);
    },
  ),

  'a length is read in any spelling': fc.property(fc.integer({ min: 1, max: 599 }), (length) => {
    const [hours, minutes] = [Math.floor(length / 60), length % 60];
    const padded = String(minutes).padStart(2, '0');
    for (const text of [
      `${length} min`,
      `${hours}:${padded}`,
      `${hours}h${padded}`,
      `PT${hours}H${minutes}M`,
      `${hours} hours and ${minutes} minutes`,
      `${(length / 60).toFixed(2)} h`,
    ])
      expect(readDuration(text, undefined), text).toBe(length);
  }),

  'any text is a real date, time or length, or is refused': fc.asyncProperty(
    jumble,
    fc.constantFrom(undefined, 'mdy', 'dmy'),
    (text, order) =>
      promptly(() => {
        const date = unlessRefused(() => readDate(text, order));
        if (date) expect(dateAt(Date.parse(date))).toBe(date);
        const born = unlessRefused(() => readBirthDate(text, order, TODAY)) ?? TODAY;
        expect(born >= '1900' && born <= TODAY).toBe(true);

        const { minutes, until, zone = 0 } = unlessRefused(() => readTime(text, 'America/Chicago')) ?? {};
        for (const count of [minutes, until, unlessRefused(() => readDuration(text, 'minutes'))])
          expect(count === undefined || (Number.isInteger(count) && count >= 0 && count <= 1440)).toBe(true);
        expect(instantIn(zone, dayOf(TODAY), 600)).toSatisfy(Number.isInteger);
      }),
  ),
});
