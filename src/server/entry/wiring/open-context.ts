import { join } from 'node:path';
import { type GatewaySettings, gatewaysFor } from '../../clinic/payments/gateways';
import { createAuth } from '../../clinic/sign-in/auth';
import type { Gateway } from '../../platform/adapters/gateway/gateway';
import { createMailFolder, type OnMailSaved } from '../../platform/adapters/mail/mail-folder';
import { createSmtpMailer } from '../../platform/adapters/mail/smtp';
import { pretendTexter } from '../../platform/adapters/texts/texter';
import { createTwilioTexter } from '../../platform/adapters/texts/twilio';
import { createTwilio } from '../../platform/adapters/video/twilio';
import { createWebRtc } from '../../platform/adapters/video/webrtc';
import type { Context } from '../../platform/context/context';
import type { Settings } from '../../platform/context/settings';
import { isPublic } from '../../platform/context/settings';
import { openCatalogs } from '../../platform/db/catalogs';
import type { Database } from '../../platform/db/database';
import { createOutbox } from '../../platform/db/outbox';
import { createLog } from '../../platform/log';
import { createSealer } from '../../platform/sealer';
import { SetupError } from '../../platform/setup-error';
import { wiring } from './wiring';

export interface ContextOptions {
  settings: Settings;
  now?: () => number;
  /** The gateway for `kind: sandbox`. Only the demo has one. */
  sandbox?(database: Database, now: () => number): Promise<Gateway>;
  /** Other addresses for Authorize.Net, such as a stand-in's. */
  authorizeNet?: GatewaySettings['authorizeNet'];
  /** Another address for Stripe, such as a stand-in's. */
  stripe?: GatewaySettings['stripe'];
  /** Another address for Twilio's rooms and texts, such as a stand-in's. */
  twilioEndpoint?: string;
  /** Hears of each mail that goes to the data folder for want of `SMTP_URL`. */
  onMailSaved?: OnMailSaved;
}

/** Some keys are shown to clients, and these would open or speak for every organization on the server. */
const SERVER_SECRETS = /^(WELLNESS_(OLD_)?SECRET|DATABASE_URL|SMTP_URL|TURN_(SECRET|PASSWORD))$/;

export const secretsIn =
  ({ environment, organization }: Pick<Settings, 'environment' | 'organization'>) =>
  (name: string): string => {
    if (SERVER_SECRETS.test(name))
      throw new SetupError(`A business file cannot name ${name}, which is the server's own.`);
    const value = environment[name];
    if (value) return value;
    const fix = organization ? ` ${organization} has only its own: see \`wellness org set --help\`.` : '';
    throw new SetupError(`The business file needs the environment variable ${name}, which is not set.${fix}`);
  };

/** Wires up what the server and the commands both work with. */
export async function openContext(
  database: Database,
  publicUrl: string,
  { settings, now = Date.now, sandbox, authorizeNet, stripe, twilioEndpoint, onMailSaved }: ContextOptions,
): Promise<Context> {
  const sealer = createSealer(settings.secret);
  const catalogs = openCatalogs(database, sealer, now);
  const secretNamed = (name: string) => catalogs.storedSecret(name) ?? secretsIn(settings)(name);
  const { twilio } = settings.video;

  function chooseMailer() {
    const sender = { mailFrom: settings.mailFrom, publicUrl };
    if (settings.smtp) return createSmtpMailer(settings.smtp, sender);
    if (sandbox) return createOutbox({ db: database.db, now, sealer });
    return createMailFolder(join(settings.dataDir, 'mail'), sender, onMailSaved);
  }

  const texterOf: Context['texterOf'] = ({ texts }, keyNamed = secretNamed) => {
    if (!texts?.twilio) return texts && sandbox ? pretendTexter : null;
    return createTwilioTexter({
      accountSid: keyNamed(texts.twilio.accountSidEnv),
      authToken: keyNamed(texts.twilio.authTokenEnv),
      sender: texts.twilio.sender,
      endpoint: twilioEndpoint,
      takesReports: twilioEndpoint !== undefined || isPublic(settings),
    });
  };

  return {
    ...database,
    wiring,
    settings,
    now,
    publicUrl,
    sealer,
    secretNamed,
    trustedProxies: settings.trustedProxies,
    allowsInternalAddresses: settings.allowsInternalAddresses,
    log: createLog(settings.logLevel).child({ organization: settings.organization }),
    catalogs,
    auth: createAuth(database, settings.secret, publicUrl),
    oidc:
      settings.oidc &&
      (await import('../../platform/adapters/identity/oidc')).createOidc(settings.oidc, publicUrl, now),
    mailer: chooseMailer(),
    texterOf,
    video: twilio
      ? createTwilio(twilio, now, twilioEndpoint)
      : createWebRtc(settings.video, isPublic(settings), now),
    gatewayOf: gatewaysFor({
      secretNamed,
      now,
      authorizeNet,
      stripe,
      sandbox: await sandbox?.(database, now),
    }),
  };
}
