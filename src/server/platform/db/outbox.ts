import type { Mail, Mailer } from '../adapters/mail/mailer';
import type { Sealer } from '../sealer';
import type { Db } from './database';

type Store = { db: Db; now(): number; sealer: Sealer };

/** Keeps mail in the database, and sends none. */
export function createOutbox({ db, now, sealer }: Store): Mailer {
  return {
    async send(id, mail) {
      await db
        .insertInto('outbox')
        .values({ id, mail: sealer.seal(mail), sentAt: now() })
        .onConflict((clash) => clash.doNothing())
        .execute();
    },
  };
}

export type KeptMail = Mail & { id: string; sentAt: number };

/** Newest first. */
export async function readOutbox({ db, sealer }: Store, most: number): Promise<KeptMail[]> {
  const rows = await db
    .selectFrom('outbox')
    .selectAll()
    .orderBy('sentAt', 'desc')
    .orderBy('id', 'desc')
    .limit(most)
    .execute();
  return rows.map(({ id, sentAt, mail }) => ({ id, sentAt, ...sealer.open(mail) }));
}
