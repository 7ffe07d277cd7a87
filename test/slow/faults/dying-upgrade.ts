// Upgrades a database, and is killed just before the first statement that DIE_BEFORE matches.
import type { KyselyPlugin } from 'kysely';
import { connect } from '../../../src/server/entry/setup/connect';
import { readSettings } from '../../../src/server/platform/context/settings';
import { migrate } from '../../../src/server/platform/db/migrate';
import { createSealer } from '../../../src/server/platform/sealer';

const settings = readSettings(process.env);
const database = await connect(settings);
const fatal = new RegExp(process.env.DIE_BEFORE ?? '');
const killer: KyselyPlugin = {
  transformQuery({ node }) {
    if (fatal.test(JSON.stringify(node))) process.kill(process.pid, 'SIGKILL');
    return node;
  },
  transformResult: async ({ result }) => result,
};

await migrate({
  ...database,
  db: database.db.withPlugin(killer),
  transact: (locks, work) => database.transact(locks, (trx) => work(trx.withPlugin(killer))),
  sealer: createSealer(settings.secret),
});
await database.db.destroy();
