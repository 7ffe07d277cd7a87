import * as v from 'valibot';
import { expect, test } from 'vitest';
import { businessForms } from '../../../src/domain/forms/business-forms';
import { questionsOf, withIds, withVersion } from '../../../src/domain/forms/form-draft';

const ask = (label, id = '', more = {}) => ({ id, kind: 'yesNo', label, ...more });
const formOf = (questions, more = {}) => ({
  id: 'sauna',
  title: 'Sauna',
  sections: [{ id: 'main', heading: 'Main', questions }],
  ...more,
});
const idsIn = (form) => questionsOf(form.sections).map(({ id }) => id);

test('any labels make ids that the business file takes, and never one that was in use', () => {
  const labels = ['Smoker?', 'Smoker?', '3 drinks', '吸烟', 'Constructor', 'Eligibility', 'long '.repeat(30)];
  const form = withIds(formOf(labels.map((label) => ask(label))), undefined, ['sauna']);
  expect(v.safeParse(businessForms, { own: [form] }).issues).toBeUndefined();
  expect(form.id).toBe('sauna-2');
  expect(idsIn(form)).not.toContain('eligibility');
  expect(idsIn(withIds(formOf([ask('Smoker')]), formOf([ask('Smoker', 'smoker')]), []))).toEqual([
    'smoker-2',
  ]);
});

test('a new option goes above None, and is not taken for it', () => {
  const options = [
    { id: 'none', label: 'Nothing' },
    { id: '', label: 'None' },
  ];
  const { sections } = withIds(formOf([ask('Ills', '', { kind: 'checklist', options })]), undefined, []);
  expect(questionsOf(sections)).toMatchObject([{ options: [{ id: 'none-2' }, { id: 'none' }] }]);
});

test('a rule that is turned to another question gets another id, so that no lift carries over', () => {
  const about = (question) =>
    formOf([ask('A', 'a'), ask('B', 'b')], { rules: [{ id: 'a', when: { question, is: 'yes' } }] });
  expect(withIds(about('b'), about('a'), []).rules).toMatchObject([{ id: 'b' }]);
});

test('a change raises the version until it is undone or declined, and a translation does not', () => {
  const asking = (label, more = {}) => formOf([ask(label, 'a')], more);
  const saved = asking('Old');
  const versionOf = (form, before) => withVersion(form, before, saved, 'en').version;
  expect(versionOf(asking('New'), saved)).toBe(2);
  expect(versionOf(asking('Old', { version: 2 }), asking('New', { version: 2 }))).toBeUndefined();
  expect(versionOf(asking('Newer'), asking('New'))).toBeUndefined();
  expect(versionOf(asking({ en: 'Old', es: 'Viejo' }), saved)).toBeUndefined();
});
