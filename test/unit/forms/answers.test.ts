import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { answerText } from '../../../src/domain/forms/answer-text';
import { formAnswers, toggleOption } from '../../../src/domain/forms/answers';
import {
  bmiOf,
  convertHeight,
  convertWeight,
  feetAndInches,
  totalInches,
} from '../../../src/domain/forms/body-size';
import { checkAnswers, cleanAnswers, faultCodes } from '../../../src/domain/forms/check-answers';
import { prefilledAnswers } from '../../../src/domain/forms/prefill';
import { questionsIn } from '../../../src/domain/forms/resolved-form';
import { validAnswers } from '../../support/form-answers';
import { formOf } from '../../support/form-texts';
import { seedOr } from '../../support/seeds';

const today = '2027-06-15';
const weightLoss = 'semaglutidescreeningtool';
const release = 'hipaaAuthorizationform';
const size = { height: 68, heightUnit: 'in', weight: 210, weightUnit: 'lb' };

describe('hidden answers', () => {
  test('allergies Yes, "latex", then No keeps no "latex", signed or in a draft', () => {
    const form = formOf('medicalConsent');
    const given = validAnswers(form, today, { allergies: { yes: false, details: 'latex' } });
    expect(checkAnswers(form, given, today).faults).toEqual([]);
    expect(JSON.stringify(checkAnswers(form, given, today).answers)).not.toContain('latex');
    expect(cleanAnswers(form, given, today).allergies).toEqual({ yes: false });
  });

  test('a follow-up is required only while it is shown', () => {
    const form = formOf('toradol');
    const answers = validAnswers(form, today);
    expect(checkAnswers(form, { ...answers, lastDose: 'junk', unasked: 'x' }, today)).toEqual({
      answers,
      faults: [],
    });
    expect(checkAnswers(form, { ...answers, hadDose: { yes: true } }, today).faults).toEqual([
      { question: 'lastDose', code: 'required' },
    ]);
  });

  test('a hidden answer reveals nothing further', () => {
    const [exam] = formOf('ivGoodFaithExam').staffParts;
    const given = { eligibility: 'notEligible', formula: { chosen: ['zinc'] }, zincDose: 5 };
    expect(cleanAnswers(exam, given, today)).toEqual({ eligibility: 'notEligible' });
  });

  test('"other" text goes with its box, and a client cannot answer for the witness', () => {
    const given = { history: { chosen: ['asthma', 'asthma'], other: 'gout' }, witnessName: 'Me' };
    expect(cleanAnswers(formOf('toradol'), given, today)).toEqual({ history: { chosen: ['asthma'] } });
  });
});

test.each([
  [weightLoss, 'name', '   ', 'required'],
  [weightLoss, 'truthful', false, 'required'],
  [weightLoss, 'history', { chosen: [] }, 'required'],
  [weightLoss, 'name', 'x'.repeat(255), 'tooLong'],
  [weightLoss, 'allergies', { yes: true, details: 'x'.repeat(2001) }, 'tooLong'],
  [weightLoss, 'email', 'alex@example', 'email'],
  [weightLoss, 'phone', '555-0142', 'phone'],
  [weightLoss, 'zip', '7870', 'zip'],
  [weightLoss, 'allergies', { yes: true, details: ' ' }, 'detailsRequired'],
  [weightLoss, 'allergies', 'yes', 'invalid'],
  [weightLoss, 'exercise', 'sometimes', 'invalid'],
  [weightLoss, 'history', { chosen: ['gout'] }, 'invalid'],
  [weightLoss, 'history', { chosen: ['none', 'cancer'] }, 'noneWithOthers'],
  [weightLoss, 'familyHistory', { chosen: ['other'] }, 'otherRequired'],
  [weightLoss, 'birthDate', '1990-02-29', 'notADate'],
  [weightLoss, 'birthDate', '90-02-01', 'notADate'],
  [weightLoss, 'birthDate', '2027-06-16', 'mustBePast'],
  [weightLoss, 'bodySize', { ...size, height: 173 }, 'height'],
  [weightLoss, 'bodySize', { ...size, weight: undefined }, 'weight'],
  [weightLoss, 'glucose', 'high', 'notANumber'],
  [weightLoss, 'glucose', -1, 'outOfRange'],
  ['aLAConsent', 'platelets', 250, 'outOfRange'],
  [release, 'expiryDate', '2027-06-14', 'mustBeFuture'],
  [release, 'periodTo', '2001-01-01', 'beforeStart'],
])('fault %#: %s, %s', (id, question, answer, code) => {
  const form = formOf(id);
  const given = { ...validAnswers(form, today), [question]: answer };
  expect(checkAnswers(form, given, today).faults).toEqual([{ question, code }]);
});

test('an empty form faults each required question, in order', () => {
  expect(checkAnswers(formOf('covidConsent'), {}, today).faults).toEqual(
    ['name', 'birthDate', 'consent'].map((question) => ({ question, code: 'required' })),
  );
});

test('a draft keeps what is half typed', () => {
  const draft = { birthDate: '19-03-', email: 'alex@', glucose: '9o', allergies: { yes: true } };
  expect(cleanAnswers(formOf(weightLoss), draft, today)).toEqual(draft);
});

test('any answers give known faults, and cleaning them twice changes nothing', () => {
  const form = formOf('fillerMedicalHistory');
  const answer = fc.oneof(
    fc.string(),
    fc.integer(),
    fc.boolean(),
    fc.record({ yes: fc.boolean(), details: fc.string() }),
    fc.record({ chosen: fc.subarray(['none', 'other', 'keloids', 'unsure']), other: fc.string() }),
  );
  const ids = fc.constantFrom(...questionsIn(form).map(({ id }) => id));
  fc.assert(
    fc.property(fc.dictionary(ids, answer, { minKeys: 10 }), (given) => {
      const { answers, faults } = checkAnswers(form, v.parse(formAnswers, given), today);
      expect(faultCodes).toEqual(expect.arrayContaining(faults.map(({ code }) => code)));
      expect(cleanAnswers(form, answers, today)).toEqual(answers);
    }),
    { seed: seedOr(1) },
  );
});

test('"None of these" clears the other boxes, and they clear it', () => {
  expect(toggleOption(['asthma', 'ulcer'], 'none')).toEqual(['none']);
  expect(toggleOption(['none'], 'asthma')).toEqual(['asthma']);
  expect(toggleOption(['asthma', 'ulcer'], 'asthma')).toEqual(['ulcer']);
});

test('known details fill the questions tagged for them', () => {
  const known = { name: 'Alex Example', birthDate: '1990-06-16', email: 'alex@example.com', bodySize: size };
  expect(prefilledAnswers(formOf('neurotoxinInjectablesIntake'), known, today)).toEqual({
    name: 'Alex Example',
    birthDate: '1990-06-16',
    age: 36,
    bodySize: size,
  });
});

test('height and weight convert, and give the same BMI in either unit', () => {
  expect([convertHeight(180, 'cm', 'in'), convertHeight(68, 'in', 'cm')]).toEqual([70.87, 172.72]);
  expect([convertWeight(80, 'kg', 'lb'), convertWeight(210, 'lb', 'kg')]).toEqual([176.37, 95.25]);
  expect(feetAndInches(71.98)).toEqual({ feet: 6, inches: 0 });
  expect(totalInches(5, 8)).toBe(68);
  expect(bmiOf(size)).toBe(31.9);
  expect(bmiOf({ height: 172.72, heightUnit: 'cm', weight: 95.25, weightUnit: 'kg' })).toBe(31.9);
  expect(bmiOf({ ...size, height: 0 })).toBeUndefined();
});

test.each([
  ['name', 'Nguyễn "Мария" <b>', 'Nguyễn "Мария" <b>'],
  ['birthDate', '2009-03-01', 'March 1, 2009'],
  ['allergies', { yes: true, details: 'latex' }, 'Yes: latex'],
  ['allergies', { yes: false, details: 'latex' }, 'No'],
  ['exercise', 'active', 'Active: exercise on most days'],
  ['familyHistory', { chosen: ['other', 'diabetes'], other: 'gout' }, 'Diabetes; Other: gout'],
  ['bodySize', size, '5 ft 8 in; 210 lb; BMI 31.9'],
  ['creatinine', 0.85, '0.85 mg/dL'],
  ['truthful', true, 'Yes'],
  ['occupation', undefined, 'Not answered'],
])('the answer to %s reads back in words (%#)', (id, answer, text) => {
  const form = formOf(weightLoss);
  expect(
    answerText(
      questionsIn(form).find((each) => each.id === id),
      answer,
      form,
    ),
  ).toBe(text);
});
