import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { openDesk } from '../support/desk-steps';
import { button, inspect, press, see } from '../support/screen';
import { openServer } from '../support/site';

async function openForms() {
  const server = await openServer();
  const page = await openDesk(server, 'admin', { path: deskPaths.settings('forms') });
  return { server, page, business: () => server.context.catalogs.business('demo') };
}

const field = (page, label) => page.getByLabel(label, { exact: true });
const open = (page, name) => page.getByRole('button', { name, expanded: false }).first().click();

async function save(page) {
  await press(page, 'Save');
  await see(page, 'Saved, and in force now');
}

test('an owner builds a form, tries it, changes it and asks for it on a service', async () => {
  const { server, page, business } = await openForms();
  const sauna = async () => (await business()).forms.own.at(-1);
  await press(page, 'Add a form');
  await field(page, 'Title').fill('Sauna consent');
  await press(page, 'Add a section');
  await field(page, 'Heading').fill('Your health');
  await press(page, 'Add a question');
  await field(page, 'Question').fill('Ills');
  await field(page, 'Kind of answer').selectOption('Several from a list');
  await field(page, 'Answer 1').fill('Fainting');
  await field(page, 'Answer 2').fill('Gout');
  await page.getByLabel('Offer “None”').check();
  await press(page, 'Add a question');
  await field(page, 'Question').fill('When did you last faint?');
  await field(page, 'Kind of answer').selectOption('Date');
  await field(page, 'Ask it depending on').selectOption('Ills');
  await page.getByRole('group', { name: 'When the answer is' }).getByLabel('Fainting').check();
  await open(page, /^Ills/);
  await field(page, 'Question').fill('Do you have any of these?');
  await field(page, 'Answer 1').fill('Fainting spells');
  await press(page, 'Add a rule');
  await field(page, 'About the question').selectOption('Do you have any of these?');
  await field(page, 'What the client is told').fill('Drink plenty of water.');
  await page.getByLabel('A physician reviews it').check();
  await press(page, 'Save');
  await button(page, /About the question: Say which answer counts/).waitFor();
  await page.getByRole('group', { name: 'When the answer is' }).getByLabel('Gout').check();

  const preview = page.getByRole('group', { name: 'Preview', exact: true });
  await preview.getByLabel('Fainting spells').check();
  await preview.getByText('When did you last faint?').waitFor();
  await preview.getByLabel('Gout').check();
  await preview.getByText('Drink plenty of water.').waitFor();
  await inspect(page, 'settings-form-builder');
  await page.reload();
  await save(page);
  const question = 'do-you-have-any-of-these';
  expect(await sauna()).toMatchObject({
    id: 'sauna-consent',
    version: 1,
    sections: [
      { questions: [{ prefill: 'name' }, { prefill: 'birthDate' }] },
      {
        id: 'your-health',
        questions: [
          { id: question, options: [{ id: 'fainting-spells' }, { id: 'gout' }, { id: 'none' }] },
          { kind: 'date', when: { question, is: 'fainting-spells' } },
        ],
      },
    ],
    rules: [{ when: { question, is: 'gout' }, outcome: 'consultationAdvised' }],
    staffParts: [{ role: 'physician', sections: [{ questions: [{ id: 'eligibility' }, {}, {}] }] }],
  });

  await open(page, /^Sauna consent/);
  await open(page, /^Your health/);
  await open(page, /^Do you have/);
  await field(page, 'Question').fill('Have you had any of these?');
  expect(await page.getByLabel('Have clients sign this form again').isChecked()).toBe(true);
  await save(page);
  expect(await sauna()).toMatchObject({ version: 2, sections: [{}, { questions: [{ id: question }, {}] }] });

  await page.goto(server.url + deskPaths.settings('services'));
  await open(page, /^Myers/);
  await press(page, 'Ask for a form');
  await field(page, 'Form').last().selectOption('Sauna consent');
  await field(page, 'Signature lasts (days)').last().fill('ninety');
  await press(page, 'Save');
  await button(page, /Signature lasts \(days\): Enter a number/).waitFor();
  await inspect(page, 'settings-needed-forms');
  await field(page, 'Signature lasts (days)').last().fill('90');
  await save(page);
  expect((await business()).services.flatMap(({ forms }) => forms)).toContainEqual({
    form: 'sauna-consent',
    validDays: 90,
  });

  await page.goto(server.url + deskPaths.settings('virtual-care'));
  await page
    .getByRole('group', { name: 'Programs' })
    .getByRole('button', { name: /^Weight/ })
    .click();
  await field(page, 'Re-assessment').selectOption('Sauna consent');
  await save(page);
  expect((await business()).programs.map(({ reassessment }) => reassessment)).toContain('sauna-consent');
});

test('a built-in text is found, changed, previewed and put back', async () => {
  const { page, business } = await openForms();
  await page.getByRole('radio', { name: 'Built-in forms' }).check();
  await field(page, 'Form').selectOption('toradol');
  await field(page, 'Find a text').fill('pregnan');
  await press(page, /^Change: Are you pregnant/);
  await field(page, 'Question').fill('Might you be pregnant?');
  await see(page, /Spanish, French, and Portuguese get your text untranslated/);
  await inspect(page, 'settings-form-wording');
  await press(page, 'Keep the original in those languages');
  await save(page);
  expect((await business()).forms.wording.toradol).toMatchObject({
    'questions.pregnant': { en: 'Might you be pregnant?', es: expect.stringContaining('embaraz') },
  });

  await field(page, 'Show').selectOption('A preview');
  await see(page, 'Might you be pregnant?');
  await field(page, 'Show').selectOption('Texts that you changed');
  await press(page, 'Put back the original');
  await save(page);
  expect((await business()).forms.wording.toradol).toBeUndefined();

  await field(page, 'Form').selectOption('All forms');
  await button(page, /^Change: You may sign this form electronically/).waitFor();
});

test('a form gets number limits, pages, a witness and a rule on who may sign', async () => {
  const { page, business } = await openForms();
  await press(page, 'Add a form');
  await field(page, 'Title').fill('Cold plunge');
  await press(page, 'Add a section');
  await field(page, 'Heading').fill('Your habits');
  await press(page, 'Add a question');
  await field(page, 'Question').fill('Plunges a week');
  await field(page, 'Kind of answer').selectOption('Number');
  await page.getByLabel('Lowest').fill('20');
  await page.getByLabel('Highest').fill('14');
  await press(page, 'Add a rule');
  await field(page, 'About the question').selectOption('Plunges a week');
  await field(page, 'At least').fill('7');
  await field(page, 'Below').fill('12');
  await field(page, 'What the client is told').fill('Take a day off.');
  await page.getByLabel('Show each section as a page of its own').check();
  await page.getByLabel('A parent or guardian may sign for a minor').check();
  await page.getByLabel('A witness signs too').check();
  await field(page, 'Minimum age of the patient').fill('twelve');
  await press(page, 'Save');
  await button(page, /Minimum age of the patient: /).waitFor();
  await field(page, 'Minimum age of the patient').fill('12');
  await press(page, 'Save');
  await button(page, /Highest: /).waitFor();
  await page.getByLabel('Lowest').fill('1');

  const preview = page.getByRole('group', { name: 'Preview', exact: true });
  await see(preview, 'Page 1 of 3');
  await press(preview, 'Next');
  await preview.getByLabel('Plunges a week').fill('7');
  await see(preview, 'Take a day off.');
  await preview.getByLabel('Plunges a week').fill('12');
  await preview.getByText('Take a day off.').waitFor({ state: 'detached' });
  await press(preview, 'Next');
  await see(preview, 'The witness fills this in at the desk.');
  await inspect(page, 'settings-form-limits');
  await save(page);
  expect((await business()).forms.own.at(-1)).toMatchObject({
    wizard: true,
    guardian: true,
    minimumAge: 12,
    sections: [{}, { questions: [{ kind: 'number', min: 1, max: 14 }] }],
    rules: [{ when: { question: 'plunges-a-week', atLeast: 7, below: 12 } }],
    staffParts: [{ role: 'witness', sections: [{ questions: [{ kind: 'text' }] }] }],
  });
});
