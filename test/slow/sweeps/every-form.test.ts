import { createHash } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { getFormRecord, getFormRecordPdf } from '../../../src/contract/form-records';
import { getForm, saveFormDraft, startForm, submitForm } from '../../../src/contract/forms';
import { builtInForms } from '../../../src/domain/forms/library/built-in-forms';
import { languages } from '../../../src/domain/language';
import { startServer, type TestServer } from '../../support/server';
import { fillIn, readPdf } from '../../support/server-forms';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.close());

const formIds = [...builtInForms.map(({ id }) => id), 'bloodDrawConsent'];
const squeezed = (text) => text.replace(/\s/g, '');

test.each(formIds.map((formId, index) => [formId, languages[index % languages.length]]))(
  '%s is drafted, signed, read back and printed in %s',
  async (formId, language) => {
    const client = await server.newClient();
    const { form } = await server.call(getForm, { formId, language });
    const request = await fillIn(client, formId, { language });
    await client.call(saveFormDraft, request);
    expect((await client.call(startForm, { formId })).answers).toEqual(request.answers);

    const { id } = await client.call(submitForm, request);
    const record = await client.call(getFormRecord, { id });
    expect(record.form).toEqual(form);
    expect(record.answers).toEqual(request.answers);
    expect(record.signing).toEqual({ signer: { role: 'client' }, signature: request.signature });
    expect(record.screening.outcome).toBe('eligible');

    const { pages, text, attachments } = await readPdf(await client.call(getFormRecordPdf, { id }));
    expect(text).toMatch(new RegExp(`${pages} \\S+ ${pages}\\s*$`));
    const printed = squeezed(text.replace(/Pat Example · \w{20} \S+ \d+ \S+ \d+/g, ''));
    const wording = form.sections.flatMap(({ body, questions }) => [
      ...body.flatMap((block) => block.items ?? block.text),
      ...questions.filter((question) => question.id in record.answers).map(({ label }) => label),
    ]);
    for (const words of [form.title, ...wording, form.signing.intent, record.hash]) {
      expect(printed).toContain(squeezed(words));
    }
    expect(createHash('sha256').update(attachments['record.json'].content).digest('hex')).toBe(record.hash);
  },
);

test.each(languages)('every form is served in %s', async (language) => {
  for (const formId of formIds) {
    const { form } = await server.call(getForm, { formId, language });
    expect(form.language).toBe(language);
    expect(JSON.stringify(form)).not.toContain('{{');
  }
});
