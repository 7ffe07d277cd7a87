import type { AuditAction } from '../../../../contract/desk/audit';
import type { Business } from '../../../../domain/catalog/business-file';
import type { Actor } from '../../../clinic/audit/audit';
import { audit } from '../../../clinic/audit/audit';
import type { DeskScope } from '../../../platform/api/endpoint';
import type { Context, Work } from '../../../platform/context/context';
import type { ClientRow } from '../../../platform/db/tables';
import { refuse } from '../../../platform/refusal';

/** Every business that knows a client: as its own, as a guest on a visit, or as one whom its client has invited. */
async function businessesOf({ db }: Work, { id, email }: ClientRow): Promise<string[]> {
  const lists = db.selectFrom('businessClients').select('businessId');
  const seats = db.selectFrom('attendees').select('bookingId').where('guestEmail', '=', email);
  const hosts = db
    .selectFrom('people')
    .select('clientId')
    .where((eb) => eb.and({ email, removedAt: null }));
  const rows = await lists
    .where('clientId', '=', id)
    .union(lists.where('clientId', 'in', hosts))
    .union(db.selectFrom('bookings').select('businessId').where('id', 'in', seats))
    .union(db.selectFrom('supportRequests').select('businessId').where('clientId', '=', id))
    .execute();
  return rows.map(({ businessId }) => businessId);
}

/** An account serves every business, so only someone who works at all that know it may hand it over or end it. */
export async function requireReach(scope: DeskScope, client: ClientRow): Promise<void> {
  const { overseesAll, businesses } = scope.staff;
  const isTheirs = (code: string) => businesses.some((each) => each.code === code);
  if (!overseesAll && !(await businessesOf(scope, client)).every(isTheirs)) refuse('desk.clientElsewhere');
}

/** Writes an act in the log of each business whose client it changes. */
export async function auditEverywhere(
  actor: Omit<Actor, 'business'>,
  action: AuditAction,
  details: { clientId: string; subject?: string },
): Promise<void> {
  const lists = actor.db
    .selectFrom('businessClients')
    .select('businessId')
    .where('clientId', '=', details.clientId);
  for (const { businessId } of await lists.execute())
    await audit({ ...actor, business: { code: businessId } }, action, details);
}

/** The settings of the businesses that know these clients. Read them before a transaction, which could not. */
export async function settingsOf(context: Context, ...clients: ClientRow[]): Promise<Business[]> {
  const codes = new Set<string>();
  for (const client of clients) for (const code of await businessesOf(context, client)) codes.add(code);
  return Promise.all([...codes].map((code) => context.catalogs.business(code)));
}
