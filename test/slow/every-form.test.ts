import { expect, test } from 'vitest';
import { getFormRecord, listFormRecords } from '../../src/contract/form-records';
import { getForm } from '../../src/contract/forms';
import { builtInForms } from '../../src/domain/forms/library/built-in-forms';
import { visibleQuestions } from '../../src/domain/forms/visibility';
import { languages } from '../../src/domain/language';
import { logIn } from '../support/booking-steps';
import { fillIn, typeSignature } from '../support/form-steps';
import { heading, press, see } from '../support/screen';
import { openServer, openSite } from '../support/site';

const ids = builtInForms.map(({ id }) => id);
const element = '<wellness-form code="demo" form="medicalConsent"></wellness-form>';
const set = (page, properties) =>
  page.locator('wellness-form').evaluate((form, given) => void Object.assign(form, given), properties);

test('every form is filled in, signed, saved and read back', { timeout: 240_000 }, async () => {
  const server = await openServer();
  const client = await server.signIn('client@example.com');
  const page = await openSite(server, element);
  await press(page, 'Login');
  await logIn(page);
  expect(ids).toHaveLength(39);

  for (const formId of ids) {
    await set(page, { form: formId });
    await page.locator('[name=name]').waitFor();
    const { answers } = await fillIn(page, server, formId);
    await typeSignature(page);
    await press(page, 'Sign and save');
    await see(page, 'This form is signed and saved.');

    const { id } = (await client.call(listFormRecords, {})).find((record) => record.formId === formId);
    expect((await client.call(getFormRecord, { id })).answers, formId).toEqual(answers);
  }
});

test('every form shows all of its text in every language', async () => {
  const server = await openServer();
  const page = await openSite(server, element);
  for (const language of languages) {
    for (const formId of ids) {
      const { form, today } = await server.call(getForm, { formId, language });
      await set(page, { form: formId, lang: language });
      await heading(page, form.title).waitFor();

      const sections = form.wizard ? form.sections.slice(0, 1) : form.sections;
      const texts = [
        ...sections.flatMap(({ body }) => body.flatMap((block) => block.items ?? block.text)),
        ...visibleQuestions({ sections }, {}, today).map(({ label }) => label),
      ];
      const shown = await page.locator('form').textContent();
      expect(
        texts.filter((text) => !shown.includes(text)),
        `${formId} in ${language}`,
      ).toEqual([]);
      expect(shown).not.toMatch(/\{\{|undefined|\b(signature|size|signIn|guardian)\.[a-z]/);
    }
  }
});
