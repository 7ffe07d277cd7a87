import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ageOn } from '../../../src/domain/forms/calendar-date';
import { isBlankSignature, MAX_SIGNATURE_POINTS, signature } from '../../../src/domain/forms/signature';
import { signer, whoMaySign } from '../../../src/domain/forms/signer';
import { drawnSignature } from '../../support/form-answers';
import { formOf } from '../../support/form-texts';

test.each([
  ['2009-03-01', '2027-02-28', 17],
  ['2009-03-01', '2027-03-01', 18],
  ['2010-03-01', '2028-02-29', 17],
  ['2008-02-29', '2026-02-28', 17],
  ['2008-02-29', '2026-03-01', 18],
  ['2008-02-29', '2028-02-29', 20],
])('born %s is, on %s, %i', (birthDate, today, age) => {
  expect(ageOn(birthDate, today)).toBe(age);
});

test.each([
  ['covidConsent', 'guardian'],
  ['medicalConsent', 'guardian'],
  ['nadInformedConsent', 'nobody'],
  ['individualMediaRelease', 'nobody'],
])('%s is signed by %s at 17, and by the client at 18', (id, atSeventeen) => {
  expect(whoMaySign(formOf(id), '2009-03-01', '2027-02-28')).toBe(atSeventeen);
  expect(whoMaySign(formOf(id), '2009-03-01', '2027-03-01')).toBe('client');
});

test('a minimum age binds guardians and adults too', () => {
  expect(whoMaySign({ guardian: true, minimumAge: 16 }, '2012-01-01', '2027-06-15')).toBe('nobody');
  expect(whoMaySign({ guardian: true, minimumAge: 21 }, '2007-01-01', '2027-06-15')).toBe('nobody');
  expect(whoMaySign({ guardian: false, minimumAge: 0 }, '2012-01-01', '2027-06-15')).toBe('nobody');
});

test('a guardian states a name and a relationship', () => {
  expect(v.is(signer, { role: 'guardian', name: 'Sam Example', relationship: 'Father' })).toBe(true);
  expect(v.is(signer, { role: 'guardian', name: 'Sam Example', relationship: ' ' })).toBe(false);
});

const drawn = (...strokes) => ({ method: 'drawn', strokes });
const typed = (name) => ({ method: 'typed', name });
const points = (count, at) => Array.from({ length: count }, (_, index) => at(index));

test.each([
  ['no strokes', drawn()],
  ['empty strokes', drawn([], [])],
  ['a dot', drawn([[300, 100]])],
  ['two dots far apart', drawn([[10, 10]], [[500, 150]])],
  ['a tremble on one spot', drawn(points(200, (index) => [300 + (index % 3), 100 + (index % 2)]))],
  ['spaces', typed('   ')],
  ['punctuation', typed('. -')],
  ['invisible characters', typed('\u200b\u3164')],
])('a signature of %s is blank', (_name, given) => {
  expect(isBlankSignature(v.parse(signature, given))).toBe(true);
});

test.each([drawnSignature, typed('Nguyễn Thị Ánh'), typed('李')])(
  'a real signature is accepted (%#)',
  (given) => {
    expect(isBlankSignature(v.parse(signature, given))).toBe(false);
  },
);

test.each([
  ['a point outside the box', drawn([[601, 100]])],
  ['too many points', drawn(points(MAX_SIGNATURE_POINTS + 1, (index) => [index % 600, 100]))],
  ['an image', { method: 'image', data: 'data:image/png;base64,' }],
  ['an overlong name', typed('x'.repeat(101))],
])('%s is not a signature', (_name, given) => {
  expect(v.is(signature, given)).toBe(false);
});
