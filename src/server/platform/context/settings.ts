import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as v from 'valibot';
import { oidcSettingsIn, oidcVariables } from '../adapters/identity/settings';
import { smtpUrl } from '../adapters/mail/smtp-url';
import { videoSettingsIn, videoVariables } from '../adapters/video/settings';
import type { DatabaseLocation } from '../db/database';
import { keepPrivate } from '../db/sqlite';
import { isLoopback, trustedProxies } from '../network-addresses';
import { SetupError } from '../setup-error';

/** Marks the environment of an organization other than a server's first. No real variable can. */
export const ORGANIZATION = Symbol('organization');

export type Environment = Record<string, string | undefined> & {
  [ORGANIZATION]?: { name: string; store: string; variables: Record<string, string> };
};

export type Settings = ReturnType<typeof peekAtSettings> & { secret: string };

const PORT = 'must be a number from 0 to 65535';
const isOrigin = (url: string) => /^https?:\/\/[^/?#@]+\/?$/.test(url) && URL.canParse(url);
const optionalMatch = (pattern: RegExp, message: string) =>
  v.optional(v.pipe(v.string(), v.regex(pattern, message)));

const variables = v.object({
  PORT: v.pipe(v.optional(v.string(), '3000'), v.digits(PORT), v.transform(Number), v.maxValue(65_535, PORT)),
  HOST: v.optional(v.string(), '127.0.0.1'),
  PUBLIC_URL: v.optional(
    v.pipe(
      v.string(),
      v.check(isOrigin, 'must be an address with no path, such as https://book.example.com'),
    ),
  ),
  TRUSTED_PROXIES: v.optional(trustedProxies),
  ALLOW_INTERNAL_ADDRESSES: v.optional(v.picklist(['true', 'false'], 'must be true or false')),
  DATA_DIR: v.optional(v.string()),
  DATABASE_URL: optionalMatch(/^postgres(ql)?:\/\//, 'must start with postgres://'),
  WELLNESS_SECRET: v.optional(v.pipe(v.string(), v.minLength(32, 'must have at least 32 characters'))),
  SMTP_URL: v.optional(smtpUrl),
  MAIL_FROM: optionalMatch(/^[^\s@<>]+@[^\s@<>]+$/, 'must be a bare address, such as bookings@example.com'),
  ...videoVariables,
  ...oidcVariables,
  LOG_LEVEL: v.optional(
    v.picklist(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent'),
    'info',
  ),
});

const secretFileIn = (dataDir: string) => join(dataDir, 'secret');

/** The variable or the file, for telling the operator. */
export function whereSecretIs({ environment, dataDir, organization }: Omit<Settings, 'secret'>): string {
  if (organization) return `the key that \`wellness org variables ${organization}\` prints`;
  return environment.WELLNESS_SECRET ? 'WELLNESS_SECRET' : secretFileIn(dataDir);
}

export const makeSecret = (): string => randomBytes(32).toString('base64url');

function secretIn(dataDir: string): string | undefined {
  const file = secretFileIn(dataDir);
  if (!existsSync(file)) return undefined;
  const secret = readFileSync(file, 'utf8').trim();
  if (secret.length >= 32) return secret;
  throw new SetupError(`The secret in ${file} is cut short. Put your copy of it back.`);
}

/** The settings as they stand, with nothing written: before the first run there is no secret yet. */
export function peekAtSettings(environment: Environment, defaultDataDir = 'data') {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const result = v.safeParse(variables, given, { abortPipeEarly: true });
  if (!result.success) {
    throw new SetupError(result.issues.map((issue) => `${v.getDotPath(issue)} ${issue.message}.`).join('\n'));
  }
  const { PUBLIC_URL, DATA_DIR, DATABASE_URL, WELLNESS_SECRET, ...plain } = result.output;
  if (DATABASE_URL && !WELLNESS_SECRET) {
    throw new SetupError(
      'With DATABASE_URL, set WELLNESS_SECRET to the same 32 or more random characters in every process.',
    );
  }

  const dataDir = resolve(DATA_DIR ?? defaultDataDir);
  const organization = environment[ORGANIZATION];
  const database: DatabaseLocation = DATABASE_URL
    ? { url: DATABASE_URL, ...(organization && { schema: organization.store }) }
    : { file: join(dataDir, 'wellness.db') };
  return {
    /** Its name, unless it is the server's first. */
    organization: organization?.name,
    port: plain.PORT,
    host: plain.HOST,
    /** Left out, it is the address that the server listens on. */
    publicUrl: PUBLIC_URL && new URL(PUBLIC_URL).origin,
    /** The addresses and ranges whose `X-Forwarded-For` is believed. */
    trustedProxies: plain.TRUSTED_PROXIES,
    allowsInternalAddresses: plain.ALLOW_INTERNAL_ADDRESSES === 'true',
    dataDir,
    database,
    secret: WELLNESS_SECRET ?? secretIn(dataDir),
    smtp: plain.SMTP_URL,
    mailFrom: plain.MAIL_FROM,
    video: videoSettingsIn(plain),
    oidc: oidcSettingsIn(plain),
    logLevel: plain.LOG_LEVEL,
    /** Where the keys that the business file names are looked up. */
    environment: organization?.variables ?? environment,
  };
}

/** With SQLite, the first run makes the data folder and a secret in it. */
export function readSettings(environment: Environment, defaultDataDir = 'data'): Settings {
  const { secret, ...settings } = peekAtSettings(environment, defaultDataDir);
  const { database, dataDir } = settings;
  if ('file' in database) mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = secretFileIn(dataDir);
  // One that was copied in, as for a restore, is often open to all.
  if (!environment.WELLNESS_SECRET) keepPrivate(file);
  if (secret) return { ...settings, secret };

  if ('file' in database && [database.file, join(dataDir, 'organizations')].some(existsSync)) {
    throw new SetupError(
      `${dataDir} holds a database, but not the secret that opens it. Put your copy at ${file}, or set WELLNESS_SECRET.`,
    );
  }
  const made = makeSecret();
  writeFileSync(file, made, { mode: 0o600, flag: 'wx' });
  return { ...settings, secret: made };
}

type Exposure = Pick<Settings, 'host' | 'publicUrl'>;

/** Whether anyone who is not at this machine can reach the server. */
export const isPublic = ({ host, publicUrl }: Exposure): boolean =>
  !isLoopback(host) || (publicUrl !== undefined && !isLoopback(new URL(publicUrl).hostname));
