import type { Call } from '../../../contract/call';
import { DAY, HOUR } from '../../../domain/time';
import { isApprovalNeeded } from '../../clinic/payments/challenges';
import type { Work } from '../../platform/context/context';
import { unsynced } from '../../platform/db/sqlite';
import { Refusal, refuse } from '../../platform/refusal';
import { digestOf } from '../../platform/tokens';

/** Well beyond the day for which a browser keeps a key. */
const REMEMBERED_FOR = 7 * DAY;

const sweptAt = new WeakMap<Work['db'], number>();

interface Caller {
  idempotencyKey?: string | false;
  client?: { id: string } | null;
  staff?: { id: string };
}

/**
 * A handler answers a key that it knows with the first result. Were the request a changed one, its sender would
 * take that for the change going through, so a key is held to the input that it first came with.
 */
export async function withSameInput<Output>(
  { db, now }: Work,
  call: Call,
  { idempotencyKey, client, staff }: Caller,
  input: unknown,
  handle: () => Output,
): Promise<Output> {
  if (!idempotencyKey) return handle();
  const key = digestOf(JSON.stringify([call.name, (staff ?? client)?.id, idempotencyKey]));
  const inputDigest = digestOf(JSON.stringify([idempotencyKey, input]));

  if (now() - (sweptAt.get(db) ?? 0) > HOUR) {
    sweptAt.set(db, now());
    await db
      .deleteFrom('requestKeys')
      .where('createdAt', '<', now() - REMEMBERED_FOR)
      .execute();
  }
  // The handler's own commit takes the key to the disk.
  const isFirst = await db
    .withPlugin(unsynced)
    .insertInto('requestKeys')
    .values({ key, inputDigest, createdAt: now() })
    .onConflict((clash) => clash.doNothing())
    .returning('key')
    .executeTakeFirst();
  if (!isFirst) {
    const first = await db.selectFrom('requestKeys').selectAll().where('key', '=', key).executeTakeFirst();
    if (first && first.inputDigest !== inputDigest) refuse('request.changed');
  }

  try {
    return await handle();
  } catch (error) {
    // A request that was turned down may be corrected and sent again.
    if (isFirst && error instanceof Refusal && !isApprovalNeeded(error))
      await db.deleteFrom('requestKeys').where('key', '=', key).execute();
    throw error;
  }
}
