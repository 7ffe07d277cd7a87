import type { Person } from '../../../contract/people';
import type { Work } from '../../context';
import type { ClientRow, Tables } from '../../db/tables';

export type Companion = Person & Pick<Tables['people'], 'email' | 'birthDate'>;

/** Those whom a client can book for, the client first. */
export async function peopleOf({ db }: Work, client: ClientRow): Promise<Companion[]> {
  const { id, firstName, lastName } = client;
  const others = await db.selectFrom('people').selectAll().where('clientId', '=', id).orderBy('id').execute();
  return [{ id, firstName, lastName, relation: 'self', email: null, birthDate: null }, ...others];
}
