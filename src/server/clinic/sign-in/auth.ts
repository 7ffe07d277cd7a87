import { createHmac } from 'node:crypto';
import type { APIError } from 'better-auth/api';
import type { Context } from '../../platform/context/context';
import type { Database } from '../../platform/db/database';
import { newId } from '../../platform/ids';
import { deriveKey } from '../../platform/sealer';

export const CODE_MINUTES = 10;
const HOUR_IN_SECONDS = 3600;

/** None of better-auth's routes is mounted: the contract's calls reach it through `auth.api`. */
async function loadAuth({ db, engine }: Database, secret: string, publicUrl: string) {
  const [{ betterAuth }, { bearer }, { emailOTP }] = await Promise.all([
    import('better-auth'),
    import('better-auth/plugins/bearer'),
    import('better-auth/plugins/email-otp'),
  ]);
  return betterAuth({
    baseURL: publicUrl,
    secret: deriveKey(secret, 'sign-in').toString('base64url'),
    database: { db, type: engine },
    user: { modelName: 'authUsers' },
    account: { modelName: 'authAccounts' },
    verification: { modelName: 'authVerifications' },
    session: { modelName: 'authSessions', expiresIn: 12 * HOUR_IN_SECONDS, updateAge: HOUR_IN_SECONDS },
    emailAndPassword: { enabled: true, disableSignUp: true },
    advanced: { database: { generateId: newId, validateSchema: false } },
    // Its messages name email addresses, and its limits guard only its own routes.
    logger: { disabled: true },
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    plugins: [
      // Tokens are stored in clear, so a copy of the database must not be enough to sign in.
      bearer({ requireSignature: true }),
      emailOTP({
        expiresIn: CODE_MINUTES * 60,
        // More than one address can try in a code's life, or a stranger could use it up.
        allowedAttempts: 21,
        storeOTP: 'encrypted',
        sendVerificationOTP: () => Promise.reject(new Error('Codes are mailed by the job queue.')),
      }),
    ],
  });
}

/** better-auth is a third of all the code that a server loads, so it waits until somebody needs it. */
export function createAuth(database: Database, secret: string, publicUrl: string) {
  let auth: ReturnType<typeof loadAuth> | undefined;
  return () => {
    auth ??= loadAuth(database, secret, publicUrl);
    return auth;
  };
}

/** What better-auth keeps behind its calls. */
export const authInternals = async ({ auth }: Pick<Context, 'auth'>) => (await auth()).$context;

export const isAuthRefusal = (error: unknown): error is APIError =>
  error instanceof Error && error.name === 'APIError';

declare module '../../platform/context/context' {
  interface Context {
    auth: ReturnType<typeof createAuth>;
  }
}

/** A digest that only this server can make. */
export const keyedDigest = async (context: Context) =>
  createHmac('sha256', (await authInternals(context)).secret);
