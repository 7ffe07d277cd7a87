import type { Person } from '../../../contract/people';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Work } from '../../context';
import type { ClientRow, Tables } from '../../db/tables';
import type { Scope } from '../../http/endpoint';
import { refuseField } from '../../refusal';

export type Companion = Person & Pick<Tables['people'], 'email' | 'birthDate'>;

/** Those whom a client can book for, the client first. */
export async function peopleOf({ db }: Work, client: ClientRow): Promise<Companion[]> {
  const { id, firstName, lastName } = client;
  const others = await db.selectFrom('people').selectAll().where('clientId', '=', id).orderBy('id').execute();
  return [{ id, firstName, lastName, relation: 'self', email: null, birthDate: null }, ...others];
}

export function requireBirthDate(
  { now, business }: Pick<Scope, 'now' | 'business'>,
  date: string,
  field: string,
): void {
  if (date > dateAt(now(), business.timeZone) || date < '1900-01-01') refuseField(field, 'field.birthDate');
}
