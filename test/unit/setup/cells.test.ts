import { expect, test } from 'vitest';
import { readTime } from '../../../src/server/office/imports/appointments/times';
import { readBirthDate } from '../../../src/server/office/imports/birth-date';
import { matchColumns } from '../../../src/server/office/imports/columns';
import { readDuration } from '../../../src/server/office/imports/duration';
import { readMoney } from '../../../src/server/office/imports/money';
import { splitPrice } from '../../../src/server/office/imports/price-tags';
import { guard, unguard } from '../../../src/server/platform/spreadsheet-text';
import { promptly } from '../fuzz/fuzz';

const cases = (groups) =>
  groups.flatMap(([expected, ...spellings]) => spellings.map((each) => [each, expected]));

test.each(
  cases([
    [
      129_900,
      '$1,299.00',
      '1.299,00',
      '1299',
      '1 299,00 €',
      '1\u00a0299',
      "1'299.00",
      'USD 1299.0',
      '1.299E+03',
      '1.299,-',
    ],
    [1999, '19.99', '19,99', 'US$ 19.99', '19.989999999999998', '１９.９９', '$19.99 USD'],
    [50, '.5', '0,50'],
    [114_950, '$1,149.5'],
    // What a spreadsheet's subtraction leaves of nothing.
    [0, '0', 'Free', '1.42E-14'],
  ]),
)('the amount %j is %i cents', (written, cents) => expect(readMoney(written, undefined)).toBe(cents));

test('the decimal mark settles only what is in doubt', () => {
  expect([readMoney('1.299', 'comma'), readMoney('45.000', 'point'), readMoney('19.99', 'comma')]).toEqual([
    129_900, 4500, 1999,
  ]);
});

test.each(
  cases([
    ['--decimal point or --decimal comma', '1.299', '1,299'],
    ['Write one amount', 'from 99', '99-149', '-20', '(20)', '1,29,9', '#REF!', '$', '99+', '20%', '12 34'],
    ['fraction of a cent', '19.9999'],
    ['below a million', '1e9'],
  ]),
)('the amount %j is refused', (written, reason) =>
  expect(() => readMoney(written, undefined)).toThrow(reason),
);

test.each(
  cases([
    [
      90,
      '90',
      '90.0',
      '90 min',
      '90min.',
      '90 Minutes',
      "90'",
      '1:30',
      '01:30:00',
      '1h30',
      '1 hr 30 mins',
      '1 hour and 30 minutes',
    ],
    [90, '1.5 hours', '1,5 h', 'PT1H30M', '1½ hours', '1 1/2 hours', '1 hora y 30 minutos', '9E+01'],
    [45, '45:00', '0:45'],
    [30, '1/2 hour'],
    [20, '0.33 h'],
  ]),
)('the duration %j is %i minutes', (written, minutes) =>
  expect(readDuration(written, 'minutes')).toBe(minutes),
);

test.each(
  cases([
    ['Write one length', '45-60 min', 'about 45', '1 day', '30 45', '-5', '45 or 60'],
    ['hours or minutes', '15:00'],
    ['whole number', '12.5'],
    ['--duration-unit seconds', '2700'],
  ]),
)('the duration %j is refused', (written, reason) =>
  expect(() => readDuration(written, 'minutes')).toThrow(reason),
);

const TODAY = '2027-06-01';

test.each(
  cases([
    [
      '1990-03-24',
      '1990-03-24',
      '1990/3/24',
      '19900324',
      '3/24/1990',
      '24.03.1990',
      '24-03-90',
      '32956',
      '1990-03-24T00:00:00Z',
    ],
    [
      '1990-03-24',
      '24 Mar 1990',
      '24-MAR-90',
      'March 24th, 1990',
      'Saturday, March 24, 1990',
      '3/24/1990 12:00:00 AM',
      '24MAR1990',
    ],
    ['1990-08-01', '1 de agosto de 1990', '1er août 1990', '1º de agosto de 1990'],
    ['2005-05-05', '5/5/05'],
    ['1927-12-31', '12/31/27'],
  ]),
)('the birth date %j is %s', (written, date) => expect(readBirthDate(written, undefined, TODAY)).toBe(date));

test.each(
  cases([
    ['--date-order mdy or --date-order dmy', '03/04/1990', '3.4.90'],
    ['not a date', '1990', '02/30/1990', '13/13/1990', 'March 1990', '1 jui 1990', 'unknown'],
    ['between 1900 and today', '2027-06-02'],
  ]),
)('the birth date %j is refused', (written, reason) =>
  expect(() => readBirthDate(written, undefined, TODAY)).toThrow(reason),
);

test('a date that goes against the given order is refused', () => {
  expect(() => readBirthDate('24/03/1990', 'mdy', TODAY)).toThrow('day first, unlike --date-order mdy');
});

test.each(['=A1', '+1 512', '-x', '@x', ' =A1', '02134', '60123456789012', '1e5', '3/4', '1-2-3', 'TRUE'])(
  'the text %j is kept from a spreadsheet, and read back',
  (text) => expect([guard(text), unguard(guard(text))]).toEqual([`'${text}`, text]),
);

test.each(['Noa', "'t Hooft", '78701', '(512) 555-0100', 'a=b'])('the text %j is left alone', (text) =>
  expect([guard(text), unguard(text)]).toEqual([text, text]),
);

test.each(['1', ' ', '-', '('])('a cell or a heading of %j without end is refused at once', async (sign) => {
  const text = `${sign.repeat(100_000)}x`;
  await promptly(() => {
    expect(() => readDuration(text, 'minutes')).toThrow('Write one length');
    expect(() => readBirthDate(text, 'mdy', TODAY)).toThrow('not a date');
    expect(() => readMoney(splitPrice(text).amount, 'point')).toThrow('Write one amount');
    expect(readTime(`${text} 10:00`, 'UTC').minutes).toBeUndefined();
    expect(matchColumns({ headings: { name: 'name' }, required: [] }, new Map(), [text]).size).toBe(0);
  });
});
