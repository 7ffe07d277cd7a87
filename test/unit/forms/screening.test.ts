import { describe, expect, test } from 'vitest';
import { checkAnswers } from '../../../src/domain/forms/check-answers';
import { builtInForms } from '../../../src/domain/forms/library/built-in-forms';
import { questionsIn } from '../../../src/domain/forms/resolved-form';
import { screen } from '../../../src/domain/forms/screening';
import { validAnswers } from '../../support/form-answers';
import { formOf } from '../../support/form-texts';

const today = '2027-03-15';
const yes = { yes: true, details: 'As discussed' };
const no = { yes: false };

/** The outcome, then the ids of the rules behind it. */
function result(id, given, day = today) {
  const form = formOf(id);
  const { answers, faults } = checkAnswers(form, validAnswers(form, day, given), day);
  expect(faults).toEqual([]);
  const { outcome, findings } = screen(form, answers, day);
  return [outcome, ...findings.map((finding) => finding.id)];
}

const weighing = (weight) => ({ height: 200, heightUnit: 'cm', weight, weightUnit: 'kg' });

const nadForms = ['nadInformedConsent', 'dripbar/nadInformedConsent', 'nadIntakeForm'];

test.each([
  ['toradol', 14, '2027-03-01', '2027-02-28'],
  ['patientAttestation', 14, '2027-03-01', '2027-02-28'],
  ['zofran', 7, '2027-03-08', '2027-03-07'],
])('%s is refused through day %i after a dose, and allowed the next day', (id, _days, last, before) => {
  expect(result(id, { hadDose: yes, lastDose: today })).toEqual(['notEligible', 'lastDose']);
  expect(result(id, { hadDose: yes, lastDose: last })).toEqual(['notEligible', 'lastDose']);
  expect(result(id, { hadDose: yes, lastDose: before })).toEqual(['eligible']);
});

test.each([
  [107.6, yes, ['notEligible', 'lowBmi']],
  [108, yes, ['eligible']],
  [108, no, ['notEligible', 'weightCondition']],
  [119.6, no, ['notEligible', 'weightCondition']],
  [120, no, ['eligible']],
])(
  'weight loss needs a BMI of 30, or of 27 with a condition: 2 m, %d kg, %j',
  (weight, weightCondition, expected) => {
    const bodySize = weighing(weight);
    expect(result('weightLossAssessment', { bodySize, weightCondition })).toEqual(expected);
  },
);

describe.each(nadForms)('%s', (id) => {
  test('is refused through day 30 after NAD+ elsewhere', () => {
    const on = (nadElsewhereDate) => result(id, { nadElsewhere: yes, nadElsewhereDate });
    expect(on('2027-02-13')).toEqual(['notEligible', 'nadElsewhereDate']);
    expect(on('2027-02-12')).toEqual(['eligible']);
  });

  test('is refused until the 18th birthday', () => {
    expect(result(id, { birthDate: '2009-03-01' }, '2027-02-28')).toEqual(['notEligible', 'under18']);
    expect(result(id, { birthDate: '2009-03-01' }, '2027-03-01')).toEqual(['eligible']);
  });
});

test('Toradol advises 15 mg from the 65th birthday, unless it is refused', () => {
  expect(result('toradol', { birthDate: '1962-03-16' })).toEqual(['eligible']);
  expect(result('toradol', { birthDate: '1962-03-15' })).toEqual(['eligible', 'lowerDose']);
  expect(result('toradol', { birthDate: '1962-03-15', pregnant: yes })).toEqual(['notEligible', 'pregnant']);
  expect(screen(formOf('toradol'), { birthDate: '1962-03-15' }, today).findings[0].reason).toContain('15 mg');
});

test('ALA is refused at 150,000 platelets, and waits for missing labs', () => {
  expect(result('aLAConsent', { platelets: 150_000 })).toEqual(['notEligible', 'platelets']);
  expect(result('aLAConsent', { platelets: 150_001 })).toEqual(['eligible']);
  expect(result('aLAConsent', { hasLabs: no })).toEqual(['consultationAdvised', 'hasLabs']);
});

test.each([
  ['toradol', 'drugAllergy dailyNsaids recentNsaids pregnant breastfeeding'],
  ['zofran', 'drugAllergy apomorphine pregnant breastfeeding'],
  ...nadForms.map((id) => [id, 'pregnant breastfeeding cancer heartDisease']),
  ['nadIntakeForm', 'receivingElsewhere'],
  ['carnitineIntakeForm', 'drugAllergy currentSeizures pregnant breastfeeding'],
  ['coQ10ScreeningTool', 'drugAllergy chemotherapy pregnant'],
  ['IVPepcidScreeningToolForm', 'drugAllergy warningSigns'],
  ['patientAttestation', 'drugAllergy infection'],
  ['microneedlineConsent', 'newScars skinInfection'],
  ['informedConsentForNeurotoxin', 'toxinAllergy pregnant breastfeeding'],
  ['infusionConsent', 'pregnant breastfeeding chemotherapy'],
])('%s is refused for each of: %s', (id, questions) => {
  for (const question of questions.split(' ')) {
    expect(result(id, { [question]: yes })).toEqual(['notEligible', question]);
  }
});

test.each([
  'semaglutideInformedConsent',
  'semaglutidescreeningtool',
  'weightlossquestionnaireforphytmedspa',
  'informedconsentformforphytmedspa',
])('%s is refused for each contraindication, with a reason each', (id) => {
  const chosen = ['thyroidCancer', 'multipleNeoplasia', 'pancreatitis', 'pregnancy'];
  expect(result(id, { exclusions: { chosen } })).toEqual(['notEligible', ...chosen.slice(0, 3), 'pregnant']);
});

test.each([
  ['toradol', 'history', { chosen: ['ulcer'] }],
  ['zofran', 'interactions', { chosen: ['antidepressants'] }],
  ['carnitineIntakeForm', 'warfarin', yes],
  ['informedConsentForNeurotoxin', 'recentSurgery', yes],
])('%s advises a consultation for %s', (id, question, answer) => {
  expect(result(id, { [question]: answer })).toEqual(['consultationAdvised', question]);
});

test('a refusal comes before a caution', () => {
  const given = { history: { chosen: ['numbness', 'myastheniaGravis'] } };
  expect(result('neurotoxinInjectablesIntake', given)).toEqual([
    'notEligible',
    'myastheniaGravis',
    'history',
  ]);
});

test('the leftover answer of a hidden question trips no rule', () => {
  expect(screen(formOf('toradol'), { hadDose: no, lastDose: today }, today).outcome).toBe('eligible');
});

test.each(builtInForms.filter(({ rules }) => rules))(
  '$id can reach each rule that tests a choice',
  ({ id }) => {
    const form = formOf(id);
    for (const rule of form.rules.filter(({ when }) => when.is)) {
      const question = questionsIn(form).find((each) => each.id === rule.when.question);
      for (const is of [rule.when.is].flat()) {
        const answer =
          question.kind === 'yesNo' ? { ...yes, yes: is === 'yes' } : { chosen: [is], other: 'Gout' };
        const revealing = question.when ? { [question.when.question]: yes, bodySize: weighing(112) } : {};
        const answers = validAnswers(form, today, { ...revealing, [question.id]: answer });
        expect(screen(form, answers, today).findings.map((finding) => finding.id)).toContain(rule.id);
      }
    }
  },
);
