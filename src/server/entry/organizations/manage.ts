import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { checkSecrets } from '../../office/settings/secrets';
import {
  type Environment,
  peekAtSettings,
  readSettings,
  type Settings,
} from '../../platform/context/settings';
import type { Database } from '../../platform/db/database';
import { SetupError } from '../../platform/setup-error';
import { connect } from '../setup/connect';
import { publicUrlOf, withContext } from '../setup/installation';
import { createAlarms } from './alarms';
import { environmentFor, folderOf, hostnameOf, settingsFor } from './environment';
import { FIRST, findRegistry, type Keys, makeRegistry, type Organization, type Registry } from './registry';

/** What the `org` commands work on. */
export interface Estate {
  server: Settings;
  registry: Registry;
  /** The server's own database, if it is PostgreSQL. */
  shared: Database | undefined;
}

/** Without `makes`, it leaves nothing behind, and gives undefined where there has never been a second. */
export async function withEstate<T>(
  environment: Environment,
  work: (estate: Estate) => Promise<T>,
  { makes = false } = {},
): Promise<T | undefined> {
  const { secret, ...rest } = makes ? readSettings(environment) : peekAtSettings(environment);
  if (!secret) return undefined;
  const server = { ...rest, secret };
  const shared = 'url' in server.database ? await connect(server) : undefined;
  let registry: Registry | undefined;
  try {
    registry = await (makes ? makeRegistry : findRegistry)(server, shared);
    return registry && (await work({ server, registry, shared }));
  } finally {
    await registry?.close();
    await shared?.db.destroy();
  }
}

/** Also one that was removed, so that it can still be backed up and exported. */
export async function withOrganization(
  environment: Environment,
  name: string,
  work: (organization: Organization, estate: Estate) => Promise<unknown>,
): Promise<void> {
  if (name === FIRST) {
    throw new SetupError(
      `${FIRST} is the server's own organization. Its settings are those of \`wellness serve\`.`,
    );
  }
  const isFound = await withEstate(environment, async (estate) => {
    const organization = (await estate.registry.list()).find((each) => each.name === name);
    if (organization) await work(organization, estate);
    return !!organization;
  });
  if (!isFound) throw new SetupError(`There is no organization called ${name}. See \`wellness org list\`.`);
}

/** Runs a command in an organization, then has the server look for any job that it queued. */
export async function workIn(
  { server, registry }: Estate,
  organization: Organization,
  work: (environment: Environment) => Promise<unknown>,
): Promise<void> {
  const environment = environmentFor(server, organization, registry.keysOf(organization));
  const alarms = createAlarms(registry, Date.now);
  try {
    const endWatch = await alarms.watch(organization.store);
    await work(environment).finally(() => endWatch(0));
  } finally {
    alarms.stop();
  }
}

/** Two that are served share neither a host nor a key. A key in common would make one's sign-ins good in both. */
function refuseClash({ server, registry }: Estate, all: Organization[], wanted: Organization): void {
  const others = all.filter(({ store }) => store !== wanted.store);
  const namesake = others.find(({ name }) => name === wanted.name);
  if (namesake) {
    const hint = namesake.removedAt
      ? ', which was removed and still has its data. Resume it, erase it, or choose'
      : '. Choose';
    throw new SetupError(`There is an organization called ${wanted.name} already${hint} another name.`);
  }
  const served = [
    { name: FIRST, host: new URL(publicUrlOf(server)).host, secret: server.secret },
    ...others.filter(({ removedAt }) => !removedAt).map((each) => ({ ...each, ...registry.keysOf(each) })),
  ];
  const neighbor = served.find(({ host }) => hostnameOf(host) === hostnameOf(wanted.host));
  if (neighbor)
    throw new SetupError(`${hostnameOf(wanted.host)} is the host of ${neighbor.name}. Choose another.`);
  const twin = served.find(({ secret }) => secret === registry.keysOf(wanted).secret);
  if (twin) {
    throw new SetupError(
      `${twin.name} has that key, and no two may share one. To restore its backup as another, give the key as WELLNESS_OLD_SECRET.`,
    );
  }
}

async function dropStore({ server, shared }: Estate, store: string): Promise<void> {
  await shared?.db.schema.dropSchema(store).ifExists().cascade().execute();
  rmSync(folderOf(server, store), { recursive: true, force: true });
}

/** What one is called while another has its name. */
const spareName = ({ name, store }: Organization) => `${name.slice(0, 31)}-${store.slice(-8)}`;

/**
 * Makes a store, has `fill` put its tables there, and only then serves it, so a failure leaves nothing. Meanwhile it
 * is listed as removed, so that what a killed command leaves can be found and erased. A `former` one of that name
 * stays as it is, removed, under another.
 */
export async function addOrganization<Filled>(
  estate: Estate,
  { name, host, keys, former }: { name: string; host: string; keys: Keys; former?: Organization },
  fill: (environment: Environment) => Promise<Filled>,
) {
  const { server, registry, shared } = estate;
  const store = `org_${name.replaceAll('-', '_')}_${randomBytes(4).toString('hex')}`;
  const organization = { name, host, store, keys: registry.seal(keys), removedAt: null };
  const formerName = former && spareName(former);
  const refuseAmong = (all: Organization[]) =>
    refuseClash(
      estate,
      all.filter((each) => each.store !== former?.store || !each.removedAt),
      organization,
    );

  settingsFor(server, organization, keys);
  refuseAmong(await registry.list());
  await registry.db
    .insertInto('organizations')
    .values({ ...organization, name: spareName(organization), removedAt: Date.now() })
    .execute();
  try {
    await shared?.db.schema.createSchema(store).execute();
    const filled = await fill(environmentFor(server, organization, keys));
    await requireSecrets(estate, organization);
    await registry.change(async (trx, all) => {
      refuseAmong(all);
      if (!all.some((each) => each.store === store)) throw new SetupError(`${name} was erased meanwhile.`);
      if (former && formerName) {
        await trx
          .updateTable('organizations')
          .set({ name: formerName })
          .where('store', '=', former.store)
          .execute();
      }
      await trx.updateTable('organizations').set(organization).where('store', '=', store).execute();
    });
    return { formerName, filled };
  } catch (error) {
    await dropStore(estate, store);
    await registry.db.deleteFrom('organizations').where('store', '=', store).execute();
    throw error;
  }
}

/** A server would not open one that lacks a variable which its settings name. */
function requireSecrets({ server, registry }: Estate, organization: Organization): Promise<void> {
  const settings = settingsFor(server, organization, registry.keysOf(organization));
  return withContext({ settings }, async (context) =>
    checkSecrets(context, await context.catalogs.current()),
  );
}

type Change = Partial<Pick<Organization, 'host' | 'keys' | 'removedAt'>>;

export async function changeOrganization(
  estate: Estate,
  before: Organization,
  change: Change,
): Promise<void> {
  if (change.keys) await requireSecrets(estate, { ...before, ...change });
  else if (change.host) settingsFor(estate.server, { ...before, ...change }, estate.registry.keysOf(before));
  await estate.registry.change(async (trx, all) => {
    const current = all.find(({ store }) => store === before.store);
    if (current?.keys !== before.keys)
      throw new SetupError(`${before.name} was changed meanwhile. Try again.`);
    const after = { ...current, ...change };
    if (!after.removedAt) refuseClash(estate, all, after);
    await trx.updateTable('organizations').set(change).where('store', '=', before.store).execute();
  });
}

/** The data goes first: a failure then leaves a row to try again with, and never data that nobody knows of. */
export function eraseOrganization(estate: Estate, { name, store }: Organization): Promise<void> {
  return estate.registry.change(async (trx, all) => {
    if (!all.find((each) => each.store === store)?.removedAt) {
      throw new SetupError(`${name} is being served. Stop that first, with \`wellness org remove ${name}\`.`);
    }
    await dropStore(estate, store);
    await trx.deleteFrom('organizations').where('store', '=', store).execute();
    await trx.deleteFrom('alarms').where('store', '=', store).execute();
  });
}
