import * as v from 'valibot';
import type { Purpose } from '../../../../contract/hosted-sign-in';
import { isLoopback } from '../../network-addresses';
import { SetupError } from '../../setup-error';

export type Flow = Trip['flow'];
export type OidcSettings = NonNullable<ReturnType<typeof oidcSettingsIn>>;

function isProviderAddress(text: string): boolean {
  if (!URL.canParse(text) || /[?#@]|\/\.well-known\//.test(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname));
}

const address = (example: string) =>
  v.optional(
    v.pipe(v.string(), v.check(isProviderAddress, `must be an https:// address such as ${example}`)),
  );
const policy = v.optional(
  v.pipe(v.string(), v.regex(/^B2C_1A?_[\w-]+$/i, 'must start with B2C_1_ or B2C_1A_')),
);
const flag = v.optional(v.picklist(['true', 'false'], 'must be true or false'));

const variables = v.object({
  OIDC_ISSUER: address('https://login.example.com/realms/clinic, without /.well-known/'),
  OIDC_CLIENT_ID: v.optional(v.string()),
  OIDC_CLIENT_SECRET: v.optional(v.string()),
  OIDC_NAME: v.optional(v.pipe(v.string(), v.maxLength(40, 'must have at most 40 characters'))),
  OIDC_SCOPES: v.optional(v.string()),
  OIDC_TRUST_EMAILS: flag,
  OIDC_REUSE_SESSION: flag,
  OIDC_B2C_URL: address('https://clinic.b2clogin.com/clinic.onmicrosoft.com'),
  OIDC_B2C_SIGN_IN_POLICY: policy,
  OIDC_B2C_SIGN_UP_POLICY: policy,
  OIDC_B2C_RESET_POLICY: policy,
  OIDC_B2C_CHANGE_PASSWORD_POLICY: policy,
});

export const oidcVariables = variables.entries;

type Given = v.InferOutput<typeof variables>;

const firstSet = (given: Given, prefix: string) => Object.keys(given).find((name) => name.startsWith(prefix));

/** Only Azure AD B2C has them. */
function policiesIn(given: Given) {
  const { OIDC_ISSUER, OIDC_B2C_URL, OIDC_B2C_SIGN_IN_POLICY: signIn } = given;
  const set = firstSet(given, 'OIDC_B2C_');
  if (!set) return undefined;
  if (OIDC_ISSUER) throw new SetupError(`Set OIDC_ISSUER or ${set}, but not both.`);
  if (!OIDC_B2C_URL || !signIn) {
    throw new SetupError('Azure AD B2C needs both OIDC_B2C_URL and OIDC_B2C_SIGN_IN_POLICY.');
  }
  return {
    signIn,
    signUp: given.OIDC_B2C_SIGN_UP_POLICY ?? signIn,
    resetPassword: given.OIDC_B2C_RESET_POLICY,
    changePassword: given.OIDC_B2C_CHANGE_PASSWORD_POLICY,
  };
}

export function oidcSettingsIn(given: Given) {
  const set = firstSet(given, 'OIDC_');
  if (!set) return undefined;
  const policies = policiesIn(given);
  const url = given.OIDC_ISSUER ?? given.OIDC_B2C_URL?.replace(/\/$/, '');
  const clientId = given.OIDC_CLIENT_ID;
  if (!url) throw new SetupError(`With ${set}, set OIDC_ISSUER, or OIDC_B2C_URL for Azure AD B2C.`);
  if (!clientId) throw new SetupError(`With ${set}, set OIDC_CLIENT_ID.`);

  // A token reply must hold an access token, which B2C gives only for an API's scope or the client's own id.
  const scopes = given.OIDC_SCOPES ?? (policies ? clientId : 'email profile');
  return {
    /** The issuer or, for Azure AD B2C, the tenant's address up to the policy. */
    url,
    policies,
    clientId,
    clientSecret: given.OIDC_CLIENT_SECRET,
    name: given.OIDC_NAME,
    scopes: [...new Set(['openid', ...scopes.split(/[\s,]+/).filter(Boolean)])],
    trustsEmails: given.OIDC_TRUST_EMAILS === 'true',
    reusesSession: given.OIDC_REUSE_SESSION === 'true',
  };
}

/** Somebody whom the provider has vouched for. */
export interface Identity {
  issuer: string;
  subject: string;
  /** Null unless it is known to be theirs. */
  verifiedEmail: string | null;
  names: { firstName: string; lastName: string };
}

/** One visit to the provider. An attempt makes three when a password is reset on the way. */
export interface Trip {
  flow: Purpose | 'resetPassword';
  url: string;
  nonce: string;
  verifier: string;
}
