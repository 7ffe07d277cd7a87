import { existsSync } from 'node:fs';
import { parseEnv } from 'node:util';
import type { Environment } from '../../platform/context/settings';
import { readText } from '../../platform/read-text';
import type { Shell } from './shell';

/** Not `.env`, which in a website's folder would name that site's own database. */
const SETTINGS_FILE = 'wellness.env';

/** The environment, over the settings file. So a command finds the same settings as the server beside it. */
export const environmentOf = ({ environment }: Shell): Environment => ({
  ...(existsSync(SETTINGS_FILE) ? parseEnv(readText(SETTINGS_FILE)) : {}),
  ...environment,
});
