import { expect, test } from 'vitest';
import { acceptFault } from '../../src/card-frame/accept-faults';
import { brandOf, formatNumber } from '../../src/card-frame/card-number';
import { formatExpiry, readExpiry } from '../../src/card-frame/expiry';
import { readCard } from '../../src/card-frame/read-card';
import { cardFramePage } from '../../src/server/entry/pages/card-frame';

const today = new Date(2027, 5, 30);
const typed = { number: '4111 1111 1111 1111', expiry: '06 / 27', securityCode: '123', zip: '02134-1000' };

test('numbers are grouped as they are printed', () => {
  expect(formatNumber('4111-1111-1111-1111')).toBe('4111 1111 1111 1111');
  expect(formatNumber('370000000000002')).toBe('3700 000000 00002');
  expect(formatNumber('４１１１１')).toBe('4111 1');
});

test("MasterCard's 2-series runs from 2221 to 2720", () => {
  expect(['2220', '2221', '2720', '2721'].map(brandOf)).toEqual([
    undefined,
    'MasterCard',
    'MasterCard',
    undefined,
  ]);
});

test.each(['430', '0430', '4/30', '04 / 30', '04/2030', '042030', '2030-04'])('%s is April 2030', (text) => {
  expect(readExpiry(text)).toBe('2030-04');
  expect(formatExpiry(text)).toBe('04 / 30');
});

test.each(['', '13/30', '00/30', '04/3', '04/203'])('"%s" is no expiry', (text) => {
  expect(readExpiry(text)).toBeUndefined();
});

test('a card is good through the last day of its month', () => {
  expect(readCard(typed, today)).toMatchObject({ brand: 'Visa', expiry: '2027-06', zip: '02134' });
  expect(readCard(typed, new Date(2027, 6, 1))).toEqual([{ field: 'expiry', message: 'expired' }]);
});

test.each([
  [{ number: '4111 1111 1111 1112' }, 'numberWrong'],
  [{ number: '4111 1111' }, 'numberShort'],
  [{ number: '3566 0020 2036 0505' }, 'brand'],
  [{ number: '3700 000000 00002' }, 'codeOnFront'],
  [{ securityCode: '1234' }, 'codeOnBack'],
  [{ zip: '0213' }, 'zip'],
])('%o is refused as %s', (change, message) => {
  expect(readCard({ ...typed, ...change }, today)).toMatchObject([{ message }]);
});

test('an Accept.js error goes to its field, and one that is not documented asks for another try', () => {
  expect(acceptFault('E_WC_08')).toMatchObject({ field: 'expiry', message: 'expired' });
  expect(acceptFault('E_WC_09')).toEqual({ message: 'failed', code: 'E_WC_09' });
});

test.each([
  ['https://clinic.example.com:8443', 'https://clinic.example.com:8443'],
  ['*', "'self'"],
  ['null', "'self'"],
  ['https://*.example.com', "'self'"],
  ['https://example.com; script-src *"><b>', "'self'"],
])('the frame for %s may be framed by %s', (origin, ancestors) => {
  const { html, headers } = cardFramePage({ frame: { kind: 'sandbox' }, origin });
  expect(headers['Content-Security-Policy'].split('frame-ancestors ')[1]).toBe(ancestors);
  expect(html).not.toContain('<b>');
});
