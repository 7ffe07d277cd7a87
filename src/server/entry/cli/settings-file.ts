import { existsSync } from 'node:fs';
import { parseEnv } from 'node:util';
import type { Context } from '../../platform/context/context';
import type { Environment } from '../../platform/context/settings';
import { readText } from '../../platform/read-text';
import { installedSettings, withContext } from '../setup/installation';
import { servedPort } from './served-port';
import type { Shell } from './shell';

/** Not `.env`, which in a website's folder would name that site's own database. */
const SETTINGS_FILE = 'wellness.env';

/** The environment, over the settings file. */
export const givenEnvironment = ({ environment }: Shell): Environment => ({
  ...(existsSync(SETTINGS_FILE) ? parseEnv(readText(SETTINGS_FILE)) : {}),
  ...environment,
});

/** The same settings as the server beside it has, down to its port. With `--org`, they are that organization's. */
export function environmentOf(shell: Shell): Environment {
  if (shell.organization) return shell.organization.environment;
  const given = givenEnvironment(shell);
  const namesPort = given.PORT && given.PORT !== '0';
  return namesPort ? given : { ...given, PORT: servedPort(given.DATA_DIR || 'data') ?? given.PORT };
}

/** Runs a command's work on the clinic that has been set up here. */
export const withClinic = async <T>(shell: Shell, work: (context: Context) => Promise<T>): Promise<T> =>
  withContext({ settings: await installedSettings(environmentOf(shell)) }, work);
