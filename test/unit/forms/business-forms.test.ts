import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { findingIn } from '../../../src/domain/findings';
import { businessForms } from '../../../src/domain/forms/business-forms';
import { checkAnswers } from '../../../src/domain/forms/check-answers';
import { resolveForm } from '../../../src/domain/forms/resolve-form';
import { resolvedForm } from '../../../src/domain/forms/resolved-form';
import { screen } from '../../../src/domain/forms/screening';
import { inFileWords } from '../../../src/server/platform/catalog/file-wording';
import { validAnswers } from '../../support/form-answers';
import { formOf, textsIn } from '../../support/form-texts';

const today = '2027-06-15';

const manual = readFileSync(new URL('../../../docs/forms.md', import.meta.url), 'utf8');
const examples = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) => parse(yaml).forms);
const forms = v.parse(businessForms, Object.assign({}, ...examples));

const inLanguage = (id, language) => formOf(id, { forms, language, readTexts: textsIn('en') });
const sectionOf = (form, id) => form.sections.find((section) => section.id === id);

describe("the manual's examples", () => {
  test('replace one text of one form, with its paragraphs and bullets', () => {
    expect(sectionOf(inLanguage('toradol', 'en'), 'aftercare').body).toEqual([
      { kind: 'paragraph', text: 'Rest for the day and avoid alcohol. Call Example Clinic if you notice:' },
      { kind: 'list', items: ['Swelling', 'Less urine than usual'] },
      { kind: 'paragraph', text: 'Call 911 for chest pain, black stools or trouble breathing.' },
    ]);
    expect(sectionOf(inLanguage('zofran', 'en'), 'aftercare')).toEqual(
      sectionOf(formOf('zofran'), 'aftercare'),
    );
  });

  test("replace a text everywhere, in the clinic's English where it wrote no translation", () => {
    const label = (language) => inLanguage('zofran', language).sections[0].questions[0].label;
    expect(['en', 'es', 'fr'].map(label)).toEqual(['Legal name', 'Nombre legal', 'Legal name']);
  });

  test('add a form that resolves to the same shape, and screens', () => {
    const form = inLanguage('saunaConsent', 'es');
    expect(v.parse(resolvedForm, form)).toEqual(form);
    expect(form.title).toBe('Consentimiento para sauna');

    const answers = validAnswers(form, today);
    expect(checkAnswers(form, answers, today).faults).toEqual([]);
    expect(screen(form, answers, today).outcome).toBe('eligible');
    expect(screen(form, { ...answers, fainted: { yes: true }, faintedOn: today }, today).outcome).toBe(
      'notEligible',
    );
  });
});

test("a business's name is printed as it is", () => {
  const businessName = 'A$& {{B}}\n\n- <Co>';
  const { body } = sectionOf(formOf('zofran', { businessName }), 'acknowledgment');
  expect(body).toEqual([{ kind: 'paragraph', text: expect.stringContaining(businessName) }]);
});

test('an unknown id resolves to nothing', () => {
  const setting = { language: 'en', businessName: 'Example Clinic', readTexts: textsIn('en'), forms };
  expect(['shared', 'constructor', '../x'].map((id) => resolveForm(id, setting))).toEqual(
    Array(3).fill(undefined),
  );
});

const smokes = { id: 'smokes', kind: 'yesNo', label: 'Do you smoke?' };
const packs = { id: 'packs', kind: 'number', label: 'Packs a day' };
const formWith = (questions, more = {}) => ({
  id: 'habits',
  title: 'Habits',
  sections: [{ id: 'main', heading: 'Main', questions }],
  ...more,
});
const own = (...given) => ({ own: [formWith(...given)] });
const packsWhen = (when) => own([smokes, { ...packs, when: { question: 'smokes', ...when } }]);
const at = 'own.0.sections.0.questions';
const rule = { id: 'heavy', when: { question: 'pack', atLeast: 1 }, outcome: 'advice', reason: 'Cut down.' };

function inWords(message: string) {
  const found = findingIn(message, []);
  return found ? inFileWords(found) : message;
}

test.each([
  [
    own([{ ...packs, when: { question: 'smokes', is: 'yes' } }, smokes]),
    `${at}.0.when`,
    'not an earlier question',
  ],
  [packsWhen({ is: 'often' }), `${at}.1.when`, 'Use one of: yes, no'],
  [packsWhen({ withinDays: 3 }), `${at}.1.when`, 'needs a date'],
  [packsWhen({ atLeast: 3 }), `${at}.1.when`, 'no number to compare'],
  [packsWhen({}), `${at}.1.when`, 'tests nothing'],
  [own([smokes, smokes]), `${at}.1.id`, 'two questions "smokes"'],
  [own([{ ...smokes, id: 'constructor' }]), `${at}.0.id`, 'cannot be used'],
  [own([{ ...smokes, prefill: 'birthDate' }]), `${at}.0.prefill`, 'fills a date question'],
  [own([{ ...smokes, optinal: true }]), `${at}.0.optinal`, 'optinal'],
  [own([{ ...packs, min: 5, max: 1 }]), `${at}.0.max`, 'less than'],
  [own([]), 'own.0.sections.0', 'neither text nor questions'],
  [own([packs], { rules: [rule] }), 'own.0.rules.0.when', '"pack"'],
  [own([smokes], { id: 'toradol' }), 'own.0.id', 'taken'],
  [own([smokes], { title: 'At {{clinic}}' }), 'own.0.title', 'only placeholder'],
  [{ own: [formWith([smokes]), formWith([packs])] }, 'own.1', 'two forms "habits"'],
  [{ wording: { tordol: { title: 'Pain relief' } } }, 'wording.tordol', 'no built-in form'],
  [{ wording: { toradol: { 'texts.after': 'Rest.' } } }, 'wording.toradol.texts.after', 'no text'],
])('mistake %# is reported at its place, with its cause', (given, path, cause) => {
  const { issues = [] } = v.safeParse(businessForms, given);
  expect(issues.map((issue) => [v.getDotPath(issue), inWords(issue.message)])).toEqual([
    [path, expect.stringContaining(cause)],
  ]);
});
