import { DAY } from '../../../domain/time';
import type { Work } from '../../platform/context/context';
import { digestOf } from '../../platform/tokens';
import { findRow } from '../rows/rows';

/** A bearer token is the stored one, a dot and its signature. */
export const tokenIn = (headers: Headers) =>
  /^Bearer ([^.]+)/i.exec(headers.get('Authorization') ?? '')?.[1] ?? '';

/** Ends an account's sign-ins, but for the one in `kept`, and remembers them so that each can be told why. */
export async function revokeSignIns({ db, now }: Work, userId: string, kept: Headers): Promise<void> {
  await db.deleteFrom('revokedSignIns').where('forgetAt', '<', now()).execute();
  const ended = await db
    .deleteFrom('authSessions')
    .where('userId', '=', userId)
    .where('token', '!=', tokenIn(kept))
    .returning('token')
    .execute();
  const rows = ended.map(({ token }) => ({ tokenHash: digestOf(token), forgetAt: now() + DAY }));
  if (rows.length > 0) await db.insertInto('revokedSignIns').values(rows).execute();
}

/** Why a request that needs a sign-in has none. */
export async function lapseOf({ db }: Work, headers: Headers) {
  const revoked = await findRow(db, 'revokedSignIns', { tokenHash: digestOf(tokenIn(headers)) });
  return revoked ? 'signIn.revoked' : 'signIn.required';
}
