import type { KeyRole } from '../../../domain/permissions';
import type { Work } from '../../platform/context/context';
import { newId } from '../../platform/ids';
import { digestOf, newToken } from '../../platform/tokens';
import { deleteRows, insertRows } from '../rows/rows';
import { blankMember, endAccess } from '../staff/members';

/** So that a key is known for one in a request, and by a scanner of secrets. */
const PREFIX = 'wellness_key_';

export const isKey = (token: string): boolean => token.startsWith(PREFIX);

export interface KeyGrant {
  name: string;
  role: KeyRole;
  /** Null for every business. */
  businesses: string[] | null;
}

/** The keys that work, each with its row in `staff`. */
export const keysInUse = ({ db }: Pick<Work, 'db'>) =>
  db
    .selectFrom('apiKeys')
    .innerJoin('staff', 'staff.id', 'apiKeys.id')
    .selectAll('staff')
    .select(['ending', 'createdAt', 'usedAt']);

export const everyKey = (work: Work) =>
  keysInUse(work)
    .leftJoin('staff as maker', 'maker.id', 'apiKeys.madeBy')
    .select('maker.name as madeBy')
    .orderBy('apiKeys.id')
    .execute();

export type KeyRow = Awaited<ReturnType<typeof everyKey>>[number];

/**
 * Returns the key, which is not kept, or null if its name is taken. Hold the `setup` lock. The audit log and the
 * books name a member of staff, so a key has a row there, with which nobody can sign in.
 */
export async function addKey(
  work: Work,
  { name, role, businesses }: KeyGrant,
  madeBy: string | null,
): Promise<string | null> {
  const { db, now } = work;
  if ((await everyKey(work)).some((key) => key.name === name)) return null;
  const id = newId();
  const token = PREFIX + newToken();
  const member = blankMember(
    { email: `key ${id}`, name, roles: [role], businesses, providerId: null },
    now(),
  );
  await insertRows(db, 'staff', { ...member, id, removedAt: now() });
  await insertRows(db, 'apiKeys', {
    id,
    name,
    tokenHash: digestOf(token),
    ending: token.slice(-4),
    madeBy,
    createdAt: now(),
  });
  return token;
}

/** Any calendar address that it was given ends with it. */
export async function removeKey(work: Work, key: KeyRow): Promise<void> {
  await deleteRows(work.db, 'apiKeys', { id: key.id });
  await endAccess(work, key);
}
