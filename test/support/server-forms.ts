import { extractText, getDocumentProxy } from 'unpdf';
import { receive } from '../../src/client/receive';
import { getScreening, liftScreening } from '../../src/contract/desk/screenings';
import { addDocument } from '../../src/contract/documents';
import { getForm, startForm, submitForm } from '../../src/contract/forms';
import { drawnSignature, validAnswers } from './form-answers';

/** What `submitForm` takes: a signed form that starts from its prefill and trips no rule, but for `answers`. */
export async function fillIn(client, formId: string, { answers = {}, ...changes } = {}) {
  const { language, personId } = changes;
  const { form, edition, today } = await client.call(getForm, { formId, language });
  const started = await client.call(startForm, { formId, personId });
  const known = started.draftSavedAt ? { birthDate: started.patient.birthDate } : started.answers;
  return {
    formId,
    edition,
    answers: { ...validAnswers(form, today, { ...known, ...answers }), ...answers },
    signature: drawnSignature,
    agreesToSignElectronically: true,
    ...changes,
  };
}

export const sign = async (client, formId: string, changes = {}) =>
  client.call(submitForm, await fillIn(client, formId, changes));

export const headersOf = (client, code = 'clinic') => ({
  'X-White-Label': code,
  Authorization: `Bearer ${client.token}`,
  'X-User-Detail-Id': client.id,
});

/** Makes a multipart call as a browser's form would. With no client, it is a visitor's. */
export function postForm(server, client, call, fields, code = 'clinic') {
  const body = new FormData();
  for (const [key, value] of Object.entries(fields)) body.set(key, value);
  const headers = client ? headersOf(client, code) : { 'X-White-Label': code };
  return receive(call, fetch(`${server.url}/api/v1/${call.name}`, { method: 'POST', headers, body }));
}

export const upload = (server, client, file: File, fields = {}, code?: string) =>
  postForm(server, client, addDocument, { name: 'Lab report', ...fields, file }, code);

/** One red pixel. */
export const png = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);

/** A downloaded PDF: its length, its words on one line, and the files attached to it. */
export async function readPdf({ base64 }) {
  const pdf = await getDocumentProxy(new Uint8Array(Buffer.from(base64, 'base64')));
  const { text } = await extractText(pdf);
  return {
    pages: pdf.numPages,
    text: text.join(' ').replace(/\s+/g, ' '),
    attachments: await pdf.getAttachments(),
  };
}

/** Has a clinician lift every Not eligible result that stands beside this record's. */
export async function lift(clinician, recordId: string) {
  const { liftable } = await clinician.call(getScreening, { recordId });
  return clinician.call(liftScreening, {
    recordId,
    exclusionIds: liftable,
    reason: 'Checked with the patient.',
  });
}
