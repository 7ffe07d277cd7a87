import * as v from 'valibot';
import { email } from '../../../../contract/inputs';
import type { Identity } from './settings';

type Claims = Record<string, unknown>;

/** The Kelvin sign, whose lower case is a plain k, and would make one person's address into another's. */
const LOOKS_LIKE_K = '\u212a';

export function verifiedEmailIn(claims: Claims, trustsEmails: boolean): string | null {
  const address = claims.email ?? (Array.isArray(claims.emails) ? claims.emails[0] : undefined);
  // Some providers write the flag as text. Trust fills in for a missing flag, and never overrules a no.
  const isVerified = String(claims.email_verified ?? trustsEmails) === 'true';
  const parsed = v.safeParse(email, address);
  return isVerified && parsed.success && !String(address).includes(LOOKS_LIKE_K) ? parsed.output : null;
}

const textOf = (claim: unknown) => (typeof claim === 'string' ? claim.trim() : '');

export const namesIn = (claims: Claims): Identity['names'] => ({
  firstName: textOf(claims.given_name),
  lastName: textOf(claims.family_name),
});

/** Azure AD B2C names the policy in `tfp` or, in older set-ups, `acr`, and in either case of letters. */
export const isFromPolicy = (claims: Claims, policy: string): boolean =>
  textOf(claims.tfp ?? claims.acr).toLowerCase() === policy.toLowerCase();
