import { createSandboxGateway } from '../../platform/adapters/gateway/sandbox';
import type { Context } from '../../platform/context/context';
import {
  type Environment,
  peekAtSettings,
  readSettings,
  type Settings,
} from '../../platform/context/settings';
import { migrate } from '../../platform/db/migrate';
import { createSealer } from '../../platform/sealer';
import { SetupError } from '../../platform/setup-error';
import { type ContextOptions, openContext } from '../wiring/open-context';
import { describeDatabase, isDemo, occupantOf, withDatabase } from './connect';
import { requireOwnSecret } from './secret-check';
import { tableNames } from './table-names';

/** The address that browsers use, as far as it can be known without asking a running server. */
export function publicUrlOf({ publicUrl, host, port }: Omit<Settings, 'secret'>): string {
  return publicUrl ?? `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** The settings of a clinic that has been set up. In the wrong folder, it says so and leaves nothing behind. */
export async function installedSettings(
  environment: Environment,
  { staffIsEnough = false } = {},
): Promise<Settings> {
  const settings = peekAtSettings(environment);
  const occupant = await occupantOf(settings);
  if (occupant === 'admin' ? staffIsEnough : occupant !== 'nobody') return readSettings(environment);
  if (settings.organization) {
    throw new SetupError(
      `${settings.organization} has no clinic yet. Its owner sets one up from the link of \`wellness org link ${settings.organization}\`, or you with \`wellness apply clinic.yaml --org ${settings.organization}\`.`,
    );
  }
  throw new SetupError(
    `There is no clinic in ${describeDatabase(settings.database)}. Set one up with \`wellness serve\` or \`wellness apply clinic.yaml\`, or go to the folder where you did.`,
  );
}

/** Runs a command with all that a server has, but no port and no job worker. */
export function withContext<T>(options: ContextOptions, work: (context: Context) => Promise<T>): Promise<T> {
  const { settings } = options;
  return withDatabase(settings, async (database) => {
    await requireOwnSecret(database, settings.secret);
    await migrate({ ...database, sealer: createSealer(settings.secret) });
    const sandbox: ContextOptions['sandbox'] = isDemo(await tableNames(database))
      ? async ({ db }, now) => createSandboxGateway({ db: db.withoutPlugins(), now })
      : undefined;
    return work(await openContext(database, publicUrlOf(settings), { ...options, sandbox }));
  });
}
