import type { Work } from '../../platform/context/context';
import type { TextConsentRow } from '../../platform/db/message-tables';
import type { ClientRow } from '../../platform/db/tables';
import { onDemand } from '../../platform/on-demand';
import { deleteRows, findRow, insertIfNew } from '../rows/rows';

type InDatabase = Pick<Work, 'db'>;

/** Other countries that share the code +1 are a known way to run up a sender's bill. */
const COUNTRIES = ['US', 'CA', 'PR'];
const NEVER_MOBILE = /^\+1(900|800|833|844|855|866|877|888)/;

/** The number with its country code, if it is one that we text. */
export function textNumberOf(phone: string): string | undefined {
  const parsed = onDemand('libphonenumber-js').parsePhoneNumberFromString(phone.normalize('NFKC'), 'US');
  const isServed = parsed?.isValid() && !parsed.ext && COUNTRIES.includes(parsed.country ?? '');
  return parsed && isServed && !NEVER_MOBILE.test(parsed.number) ? parsed.number : undefined;
}

/** Those whose number was proven, newest first. */
export const consentsOf = ({ db }: InDatabase, businessId: string, clientId: string) =>
  db
    .selectFrom('textConsents')
    .selectAll()
    .where((eb) => eb.and({ businessId, clientId }))
    .where('provenAt', 'is not', null)
    .orderBy('agreedAt', 'desc')
    .orderBy('id', 'desc')
    .execute();

/** A merge can bring along a consent for a number that the client no longer has. */
export const isInForce = ({ endedAt, phone }: TextConsentRow, client: ClientRow): boolean =>
  endedAt === null && phone === textNumberOf(client.phone);

const ending = ({ db }: InDatabase, clientId: string, endedAt: number, endedBy: TextConsentRow['endedBy']) =>
  db
    .updateTable('textConsents')
    .set({ endedAt, endedBy, code: null })
    .where('clientId', '=', clientId)
    .where('endedAt', 'is', null);

export const endConsents = (work: Work, businessId: string, clientId: string, by: 'client' | 'staff') =>
  ending(work, clientId, work.now(), by).where('businessId', '=', businessId).execute();

/** In every business. Going back to an earlier number needs a new code too. */
export const endConsentsToOtherNumbers = (work: Pick<Work, 'db' | 'now'>, { id, phone }: ClientRow) =>
  ending(work, id, work.now(), 'newNumber')
    .where('phone', '!=', textNumberOf(phone) ?? '')
    .execute();

export const hasStopped = async ({ db }: InDatabase, businessId: string, phone: string): Promise<boolean> =>
  (await findRow(db, 'textStops', { businessId, phone })) !== undefined;

export const stopNumber = ({ db, now }: Work, businessId: string, phone: string) =>
  insertIfNew(db, 'textStops', { businessId, phone, at: now() });

export const startNumber = ({ db }: InDatabase, businessId: string, phone: string) =>
  deleteRows(db, 'textStops', { businessId, phone });

/** The consent under which a client may be texted now, if there is one. */
export async function consentToText(work: InDatabase, businessId: string, client: ClientRow) {
  const consent = (await consentsOf(work, businessId, client.id)).find((each) => isInForce(each, client));
  return consent && !(await hasStopped(work, businessId, consent.phone)) ? consent : undefined;
}
