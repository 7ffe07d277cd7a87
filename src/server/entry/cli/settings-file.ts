import { existsSync } from 'node:fs';
import { parseEnv } from 'node:util';
import type { Environment } from '../../platform/context/settings';
import { readText } from '../../platform/read-text';
import type { Shell } from './shell';

/** Not `.env`, which in a website's folder would name that site's own database. */
const SETTINGS_FILE = 'wellness.env';

/**
 * The environment, over the settings file. So a command finds the same settings as the server beside it. With
 * `--org`, it is that organization's.
 */
export const environmentOf = ({ environment, organization }: Shell): Environment =>
  organization?.environment ?? {
    ...(existsSync(SETTINGS_FILE) ? parseEnv(readText(SETTINGS_FILE)) : {}),
    ...environment,
  };
