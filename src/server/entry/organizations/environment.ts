import { join } from 'node:path';
import { videoVariables } from '../../platform/adapters/video/settings';
import { unsafeSettings } from '../../platform/context/safety';
import {
  type Environment,
  ORGANIZATION,
  peekAtSettings,
  type Settings,
} from '../../platform/context/settings';
import { isLoopback } from '../../platform/network-addresses';
import { SetupError } from '../../platform/setup-error';
import type { Keys, Organization } from './registry';

type Place = Pick<Organization, 'name' | 'host' | 'store'>;
/** With the port that it listens on, where that is known. */
type Server = Pick<Settings, 'environment' | 'dataDir' | 'publicUrl' | 'port'>;

/** These describe the process, so no organization has its own. */
export const SERVER_VARIABLES = ['PORT', 'HOST', 'TRUSTED_PROXIES', 'DATABASE_URL', 'LOG_LEVEL'];

const RELAY_VARIABLES = Object.keys(videoVariables).filter((name) => /^(STUN|TURN)_/.test(name));

/** Without the port. Undefined for what is no host. */
export function hostnameOf(host: string): string | undefined {
  if (!/^[^\s/\\?#@]+$/.test(host) || !URL.canParse(`http://${host}`)) return undefined;
  return new URL(`http://${host}`).hostname.replace(/\.$/, '');
}

/** It has the scheme and port of the server's own address, but only a host on this machine goes without TLS. */
export function addressOf(server: Server, host: string): string {
  const own = new URL(server.publicUrl ?? `http://localhost:${server.port}`);
  const protocol = isLoopback(hostnameOf(host) ?? '') ? own.protocol : 'https:';
  const port = protocol === own.protocol && own.port && !/:\d+$/.test(host) ? `:${own.port}` : '';
  return new URL(`${protocol}//${host}${port}`).origin;
}

export const folderOf = ({ dataDir }: Pick<Settings, 'dataDir'>, store: string) =>
  join(dataDir, 'organizations', store);

/** What `wellness` would be given, were this organization alone on a server. */
export function environmentFor(server: Server, { name, host, store }: Place, keys: Keys): Environment {
  const { variables, secret } = keys;
  const lent = (names: string[]) => Object.fromEntries(names.map((each) => [each, server.environment[each]]));
  const publicUrl = addressOf(server, host);
  // A business's own address is whatever its admin types, which on a shared mail server could be a neighbor's.
  const sender = server.environment.MAIL_FROM || `no-reply@${new URL(publicUrl).hostname}`;
  return {
    ...(!variables.SMTP_URL && server.environment.SMTP_URL && { ...lent(['SMTP_URL']), MAIL_FROM: sender }),
    ...(!RELAY_VARIABLES.some((each) => variables[each]) && lent(RELAY_VARIABLES)),
    ...variables,
    ...lent(SERVER_VARIABLES),
    PUBLIC_URL: publicUrl,
    DATA_DIR: folderOf(server, store),
    WELLNESS_SECRET: secret,
    [ORGANIZATION]: { name, store, variables },
  };
}

/** Refuses those that `wellness serve` would. */
export function settingsFor(server: Server, place: Place, keys: Keys): Settings {
  const settings = { ...peekAtSettings(environmentFor(server, place, keys)), secret: keys.secret };
  const reasons = [...unsafeSettings(settings)];
  if (reasons.length > 0) throw new SetupError(reasons.join('\n'));
  return settings;
}
