import type { Person } from '../../../contract/people';
import { dateAt } from '../../../domain/availability/wall-clock';
import type { Scope } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import type { Work } from '../../platform/context/context';
import type { ClientRow, Tables } from '../../platform/db/tables';
import { mailboxOf } from '../../platform/mailbox';
import { refuseField } from '../../platform/refusal';

export type Companion = Omit<Person, 'birthDate'> &
  Pick<Tables['people'], 'email' | 'birthDate' | 'removedAt'>;

/** The client, then everyone they have added. Those since removed are here too, since records name them. */
export async function peopleOf({ db }: Work, client: ClientRow): Promise<Companion[]> {
  const { id, firstName, lastName } = client;
  const others = await db.selectFrom('people').selectAll().where('clientId', '=', id).orderBy('id').execute();
  return [
    { id, firstName, lastName, relation: 'self', email: null, birthDate: null, removedAt: null },
    ...others,
  ];
}

export function requireBirthDate(
  { now, business }: Pick<Scope, 'now' | 'business'>,
  date: string,
  field: string,
): void {
  if (date > dateAt(now(), business.timeZone) || date < '1900-01-01') refuseField(field, 'field.birthDate');
}

/** A form on record was judged by the birth date of the day, so from then on only the desk can correct it. */
export const isBirthDateFixed = async ({ db }: Work, clientId: string, personId: string): Promise<boolean> =>
  Boolean(
    await db
      .selectFrom('formRecords')
      .select('id')
      .where((eb) => eb.and({ clientId, personId }))
      .limit(1)
      .executeTakeFirst(),
  );

/** Anyone can name a stranger as their guest, so they may have only so many mails sent to each. */
export async function countLettersTo(
  work: Work,
  client: ClientRow,
  guests: (string | null)[],
): Promise<void> {
  for (const guest of guests) {
    if (guest) await countTry(work, 'lettersToGuest', [client.email, guest].map(mailboxOf).join(' '));
  }
}
