import type { KnownDetails } from '../../../domain/forms/prefill';
import type { Work } from '../../platform/context/context';
import type { ClientRow } from '../../platform/db/tables';
import { refuse } from '../../platform/refusal';
import { findRow, upsertRow } from '../rows/rows';
import { contactEmailOf, fullName } from './clients';
import { peopleOf } from './people';

/** Someone whom a form is about. */
export interface Patient {
  id: string;
  name: string;
  birthDate: string | null;
  known: KnownDetails;
}

export async function rememberedOf({ db, sealer }: Work, personId: string): Promise<KnownDetails> {
  const row = await findRow(db, 'patientDetails', { personId });
  return row ? sealer.open(row.details) : {};
}

/** The client, or a dependent of theirs, who is reached at the client's email and phone. */
export async function patientOf(work: Work, client: ClientRow, personId = client.id): Promise<Patient> {
  const person =
    (await peopleOf(work, client)).find(({ id }) => id === personId) ?? refuse('person.notFound');
  if (person.relation === 'invited') refuse('form.theirOwn');

  const name = fullName(person);
  const remembered = await rememberedOf(work, personId);
  const stated = person.birthDate ? work.sealer.open(person.birthDate) : remembered.birthDate;
  const birthDate = typeof stated === 'string' ? stated : undefined;
  return {
    id: personId,
    name,
    birthDate: birthDate ?? null,
    known: { ...remembered, name, birthDate, email: contactEmailOf(client), phone: client.phone },
  };
}

/** Keeps what a signed form or the profile says of a person, for the next form to start from. */
export async function remember(work: Work, personId: string, stated: KnownDetails): Promise<void> {
  const details = work.sealer.seal({ ...(await rememberedOf(work, personId)), ...stated });
  await upsertRow(work.db, 'patientDetails', { personId }, { details });
}
