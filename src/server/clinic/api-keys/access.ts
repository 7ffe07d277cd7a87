import type { Call } from '../../../contract/call';
import { keyRoles, may, permissions } from '../../../domain/permissions';
import { MINUTE } from '../../../domain/time';
import type { Staff, StaffGuestScope } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import { refuse } from '../../platform/refusal';
import { digestOf } from '../../platform/tokens';
import { updateRows } from '../rows/rows';
import { reachOf } from '../staff/sessions';
import { keysInUse } from './keys';

/** A page's GET to its own origin has no `Origin`, and over plain HTTP no `Sec-Fetch-Site`. */
const BROWSER_HEADERS = ['Origin', 'Sec-Fetch-Site', 'Referer'];

/** The roles of key that may make a call. A key is no provider, and so has no commission of its own. */
export function keyRolesFor({ access, peopleOnly }: Call) {
  const permission = permissions.find((each) => each === access);
  if (!permission || peopleOnly || permission === 'commission.own') return [];
  return keyRoles.filter((role) => may({ roles: [role] }, permission));
}

/** Read afresh for each request, so that a removal holds at once. */
export async function admitKey(scope: StaffGuestScope, call: Call, token: string): Promise<Staff> {
  const { db, now, catalog, headers } = scope;
  if (BROWSER_HEADERS.some((name) => headers.has(name))) refuse('request.originNotAllowed');
  const tokenHash = digestOf(token);
  const key =
    (await keysInUse(scope).where('tokenHash', '=', tokenHash).executeTakeFirst()) ??
    refuse('signIn.required');
  const { id, email, name, usedAt } = key;
  await countTry(scope, 'callsByKey', id);
  if (keyRolesFor(call).length === 0) refuse('desk.forbidden');
  if (now() - (usedAt ?? 0) >= MINUTE) await updateRows(db, 'apiKeys', { id }, { usedAt: now() });
  return {
    id,
    email,
    name,
    ...reachOf(catalog, key),
    providerId: null,
    isKey: true,
    tokenHash,
    signedInUntil: now(),
  };
}
