import { statfs } from 'node:fs/promises';
import { upsertRow } from '../../clinic/rows/rows';
import type { Context } from '../../platform/context/context';

/** Room for the largest upload. A small write can succeed on a full disk, in pages that the file has already. */
const LEAST_FREE_BYTES = 20_000_000;
const TRUSTED_FOR = 5000;

async function requireRoom({ db, file, now }: Context): Promise<void> {
  const disk = file && (await statfs(file));
  if (disk && disk.bavail * disk.bsize < LEAST_FREE_BYTES) throw new Error('The disk is full.');
  await upsertRow(db, 'rateLimits', { key: 'health' }, { count: 0, resetsAt: now() });
}

/** What is wrong, if anything. Anyone may ask, so it writes only now and then. */
export function healthCheck(context: Context): () => Promise<string | null> {
  let writtenAt = 0;
  return async () => {
    if (!(await context.catalogs.current().catch(() => null))) return 'The database is not answering.';
    if (context.now() - writtenAt < TRUSTED_FOR) return null;
    try {
      await requireRoom(context);
      writtenAt = context.now();
      return null;
    } catch {
      return 'The database cannot be written to. Its disk may be full.';
    }
  };
}
