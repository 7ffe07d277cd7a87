import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as v from 'valibot';
import type { DatabaseLocation } from './db/database';
import { SetupError } from './setup-error';

export type Environment = Record<string, string | undefined>;

export interface Settings {
  port: number;
  host: string;
  /** Left out, it is the address that the server listens on. */
  publicUrl: string | undefined;
  database: DatabaseLocation;
  secret: string;
  logLevel: string;
  /** Where the keys that the business file names are looked up. */
  environment: Environment;
}

const PORT = 'must be a number from 0 to 65535';
const isOrigin = (url: string) => /^https?:\/\/[^/?#]+\/?$/.test(url) && URL.canParse(url);

const variables = v.object({
  PORT: v.pipe(v.optional(v.string(), '3000'), v.digits(PORT), v.transform(Number), v.maxValue(65_535, PORT)),
  HOST: v.optional(v.string(), '127.0.0.1'),
  PUBLIC_URL: v.optional(
    v.pipe(
      v.string(),
      v.check(isOrigin, 'must be an address with no path, such as https://book.example.com'),
    ),
  ),
  DATA_DIR: v.optional(v.string()),
  DATABASE_URL: v.optional(v.pipe(v.string(), v.regex(/^postgres(ql)?:\/\//, 'must start with postgres://'))),
  WELLNESS_SECRET: v.optional(v.pipe(v.string(), v.minLength(32, 'must have at least 32 characters'))),
  LOG_LEVEL: v.optional(
    v.picklist(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent'),
    'info',
  ),
});

function secretIn(folder: string): string {
  const file = join(folder, 'secret');
  if (!existsSync(file)) writeFileSync(file, randomBytes(32).toString('base64url'), { mode: 0o600 });
  return readFileSync(file, 'utf8').trim();
}

export function readSettings(environment: Environment, defaultDataDir: string): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const result = v.safeParse(variables, given, { abortPipeEarly: true });
  if (!result.success) {
    throw new SetupError(result.issues.map((issue) => `${v.getDotPath(issue)} ${issue.message}.`).join('\n'));
  }
  const { PORT, HOST, PUBLIC_URL, DATA_DIR, DATABASE_URL, WELLNESS_SECRET, LOG_LEVEL } = result.output;
  if (DATABASE_URL && !WELLNESS_SECRET) {
    throw new SetupError(
      'With DATABASE_URL, set WELLNESS_SECRET to the same 32 or more random characters in every process.',
    );
  }

  const folder = resolve(DATA_DIR ?? defaultDataDir);
  if (!DATABASE_URL) mkdirSync(folder, { recursive: true, mode: 0o700 });
  return {
    port: PORT,
    host: HOST,
    publicUrl: PUBLIC_URL && new URL(PUBLIC_URL).origin,
    database: DATABASE_URL ? { url: DATABASE_URL } : { file: join(folder, 'wellness.db') },
    secret: WELLNESS_SECRET ?? secretIn(folder),
    logLevel: LOG_LEVEL,
    environment,
  };
}
