import { expect, test } from 'vitest';
import { getFormTexts, listFormTitles } from '../../src/contract/desk/form-settings';
import { getSettings, saveSettings } from '../../src/contract/desk/settings';
import { getForm, saveFormDraft, startForm, submitForm } from '../../src/contract/forms';
import { exclusionsBearingOn, readHistory } from '../../src/server/clinic/forms/history';
import { emptyDatabase, enterEmptyFolder, refusal, writeClinic } from '../support/command-line';
import { atClinic, drip, expectRefusal, june, openClinic } from '../support/server-clinic';
import { newStaff } from '../support/server-desk';
import { fillIn, lift, sign } from '../support/server-forms';
import { openDemo, programAt, staffOf } from '../support/server-virtual';

const fainted = { id: 'fainted', kind: 'yesNo', label: 'Have you fainted?' };
const rule = {
  id: 'faint',
  when: { question: 'fainted', is: 'yes' },
  outcome: 'notEligible',
  reason: 'No heat.',
};
const sauna = (questions: object[] = [fainted], more = {}) => ({
  id: 'sauna',
  title: 'Sauna consent',
  sections: [{ id: 'health', heading: 'Health', questions }],
  ...more,
});
const [YES, NO] = [true, false].map((yes) => ({ answers: { fainted: { yes } } }));

async function openWith(form) {
  const server = await openClinic({ forms: { own: [form] }, services: [{ ...drip, forms: ['sauna'] }] });
  const admin = await newStaff(server, 'admin');
  async function save(changes) {
    const { revision, settings } = await admin.call(getSettings, {});
    return admin.call(saveSettings, {
      base: revision,
      settings: { business: { ...settings.business, ...changes } },
    });
  }
  return { server, admin, save, client: await server.newClient() };
}

test('titles come without the texts, and a form’s texts in every language', async () => {
  const { admin, client } = await openWith(sauna());
  await sign(client, 'sauna', NO);
  const titles = await admin.call(listFormTitles, {});
  expect(titles.answeredIds).toEqual(['sauna']);
  expect(JSON.stringify(titles).length).toBeLessThan(15_000);

  const { texts } = await admin.call(getFormTexts, { formId: 'toradol' });
  expect(Object.keys(texts.find(({ key }) => key === 'texts.aftercare')?.text ?? {})).toEqual([
    'en',
    'es',
    'fr',
    'pt',
  ]);
  await expectRefusal(admin.call(getFormTexts, { formId: 'nothing' }), 'form.notFound');
});

test('a mistake in a form is a code at its field', async () => {
  const { save } = await openWith(sauna());
  const form = sauna([{ ...fainted, when: { question: 'later', is: 'yes' } }], {
    rules: [{ ...rule, when: { question: 'fainted' } }],
  });
  const { findings } = await save({
    forms: { own: [form], wording: { toradol: { title: 'At {{clinic}}' } } },
  });
  expect(findings.map(({ code, path }) => `${code} ${path.slice(2).join('.')}`)).toEqual([
    'placeholder wording.toradol.title',
    'notEarlier own.0.sections.0.questions.0.when',
    'noTest own.0.rules.0.when',
  ]);
});

test('an edit leaves a record as it was, and has an open form read again', async () => {
  const { server, save, client } = await openWith(sauna());
  await sign(client, 'sauna', NO);
  const records = () => server.context.db.selectFrom('formRecords').selectAll().execute();
  const [before, open] = [await records(), await fillIn(client, 'sauna', NO)];
  await save({ forms: { own: [sauna([{ ...fainted, label: 'Ever fainted?' }], { version: 2 })] } });
  await expectRefusal(client.call(submitForm, open), 'form.changed');
  expect(await records()).toEqual(before);
  expect((await client.call(getForm, { formId: 'sauna', language: 'en' })).form.version).toBe(2);
});

test('a draft loses only the choices that are no longer offered', async () => {
  const list = (...ids) => ({
    id: 'ills',
    kind: 'checklist',
    label: 'Ills',
    options: ids.map((id) => ({ id, label: id })),
  });
  const { save, client } = await openWith(sauna([fainted, list('gout', 'flu')]));
  await client.call(saveFormDraft, {
    formId: 'sauna',
    answers: { ...NO?.answers, ills: { chosen: ['gout', 'flu'] } },
  });
  await save({ forms: { own: [sauna([fainted, list('flu')])] } });
  expect((await client.call(startForm, { formId: 'sauna' })).answers).toEqual({
    ...NO?.answers,
    ills: { chosen: ['flu'] },
  });
});

test('only a clinician ends a Not eligible result: no edit does, and its form cannot be taken away', async () => {
  const { server, save, client } = await openWith(sauna([fainted], { rules: [rule] }));
  const booking = await client.book({ visit: atClinic(), start: june(3) });
  const record = await sign(client, 'sauna', YES);

  expect((await save({ forms: { own: [sauna([fainted], { version: 2 })] } })).outcome).toBe('saved');
  await expectRefusal(client.book({ visit: atClinic(), start: june(10) }), 'form.notEligible');

  const removal = { forms: {}, services: [drip] };
  expect((await save(removal)).findings).toMatchObject([
    { code: 'dropsScreening', path: ['business', 'services'], affected: [{ id: booking.id }] },
    { code: 'dropsResults', path: ['business', 'forms', 'own'], values: { name: 'Sauna consent' } },
  ]);
  await lift(await newStaff(server, 'doctor'), record.id);
  expect((await save(removal)).outcome).toBe('saved');
});

test('rewording a reason does not keep its result from bearing on other forms', async () => {
  const { server, save, client } = await openWith(sauna());
  const { patient } = await sign(client, 'toradol', { answers: { pregnant: { yes: true } } });
  await save({
    forms: { own: [sauna()], wording: { toradol: { 'reasons.pregnant': 'Not while pregnant.' } } },
  });
  const history = await readHistory(server.context, 'clinic', [patient.id]);
  const business = await server.context.catalogs.business('clinic');
  expect(exclusionsBearingOn(business, history, patient.id, ['weightLossAssessment'])).toHaveLength(1);
});

test('a file cannot drop a form on which a result stands', async () => {
  enterEmptyFolder();
  const environment = {
    ...(await emptyDatabase()),
    WELLNESS_SECRET: 'a secret that is only ever used in tests',
  };
  const server = await openClinic(
    { payments: {}, forms: { own: [sauna([fainted], { rules: [rule] })] } },
    { environment },
  );
  await sign(await server.newClient(), 'sauna', YES);
  writeClinic();
  for (const command of ['apply clinic.yaml --dry-run', 'apply clinic.yaml'])
    expect(await refusal(command, environment)).toContain('clinic: The file drops the form "sauna"');
});

test('a form stays for as long as an open program has it as an assessment', async () => {
  const cast = await openDemo((business) => {
    business.forms.own.push(sauna());
    for (const program of business.programs) program.reassessment = 'sauna';
  });
  const { id } = await programAt(cast, 'signForms');
  const admin = await staffOf(cast.server, 'admin');
  const { revision, settings } = await admin.call(getSettings, {});
  settings.business?.forms?.own?.pop();
  for (const program of settings.business?.programs ?? []) program.reassessment = undefined;
  expect((await admin.call(saveSettings, { base: revision, settings })).findings).toMatchObject([
    { code: 'dropsAssessment', affected: [{ kind: 'program', id }] },
  ]);
});
