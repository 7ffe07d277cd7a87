import * as notes from '../../src/contract/desk/treatment-notes';
import { png, postForm } from './server-forms';

export const injection = {
  pulse: 72,
  product1: 'Fictitoxin',
  amount1: 20,
  unit1: 'units',
  route1: 'intramuscular',
  site1: 'Glabella',
  lot1: 'C1234',
  expiry1: '2028-01-31',
  reaction: { yes: false },
};

export const signing = (changes = {}) => ({
  templateId: 'injectable',
  language: 'en',
  answers: injection,
  photoIds: [],
  signature: { method: 'typed', name: 'Ana Nurse' },
  ...changes,
});

export async function startNote(clinician, bookingId: string, personId: string) {
  return { bookingId, noteId: (await clinician.call(notes.startTreatmentNote, { bookingId, personId })).id };
}

export const addPhoto = async (server, clinician, ids, file = new File([png], 'arm.png'), code?: string) =>
  postForm(server, clinician, notes.addTreatmentPhoto, { ...ids, file }, code);

/** A signed note, with one photo. */
export async function writeNote(
  server,
  clinician,
  bookingId: string,
  personId: string,
  changes = {},
  code?: string,
) {
  const ids = await startNote(clinician, bookingId, personId);
  const { photoIds } = await addPhoto(server, clinician, ids, undefined, code);
  await clinician.call(notes.signTreatmentNote, { ...ids, ...signing({ photoIds, ...changes }) });
  return { ...ids, photoId: photoIds[0] };
}
