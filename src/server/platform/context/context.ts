import type { Logger } from 'pino';
import type { Business } from '../../../domain/catalog/business-file';
import type { Gateway } from '../adapters/gateway/gateway';
import type { Oidc } from '../adapters/identity/oidc';
import type { Mailer } from '../adapters/mail/mailer';
import type { Texter } from '../adapters/texts/texter';
import type { VideoTransport } from '../adapters/video/transport';
import type { Catalogs } from '../db/catalogs';
import type { Database, Locks } from '../db/database';
import type { Sealer } from '../sealer';
import type { Settings } from './settings';

/**
 * How lower folders reach higher ones without importing them. A folder that needs such a list adds it to this
 * interface, and `entry/wiring` fills them all in.
 */
// biome-ignore lint/suspicious/noEmptyInterface: other folders declare its members.
export interface Wiring {}

/** All that a running server is made of. It holds nothing that another process would need. */
export interface Context extends Database {
  now(): number;
  /** What the environment says. */
  settings: Settings;
  catalogs: Catalogs;
  wiring: Wiring;
  /** The provider of hosted sign-in, if one is set. */
  oidc: Oidc | undefined;
  sealer: Sealer;
  mailer: Mailer;
  video: VideoTransport;
  /** Given `secretNamed`, it takes its keys from there, as when they are tried before they are saved. */
  gatewayOf(business: Business, secretNamed?: (name: string) => string): Gateway | null;
  /** Null for a business that sends no texts. */
  texterOf(
    business: { texts?: Pick<NonNullable<Business['texts']>, 'twilio'> | undefined },
    secretNamed?: (name: string) => string,
  ): Texter | null;
  /** A secret that the settings name: an environment variable, or one that was entered at the desk. */
  secretNamed(name: string): string;
  /** With no slash at the end. */
  publicUrl: string;
  /** Whose `X-Forwarded-For` is believed. Left out, only a proxy on this machine's is. */
  trustedProxies?: string[] | undefined;
  /** Whether webhooks and calendar readings may go to private and loopback addresses. */
  allowsInternalAddresses: boolean;
  log: Logger;
}

/** The context as it is inside a transaction, where `db` is that transaction. */
export type Work = Pick<Context, 'db' | 'now' | 'sealer' | 'publicUrl' | 'wiring' | 'catalogs'>;

/** Runs `change` with these locks held, all or nothing. It must call no outside service. */
export function inTransaction<T>(
  context: Context,
  locks: Locks,
  change: (work: Work) => Promise<T>,
): Promise<T> {
  const { now, sealer, publicUrl, wiring, catalogs } = context;
  return context.transact(locks, (db) => change({ db, now, sealer, publicUrl, wiring, catalogs }));
}
