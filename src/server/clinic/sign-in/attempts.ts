import type { Scope, StaffGuestScope } from '../../platform/api/endpoint';
import { countTry, countTryAt, forgetTriesAt } from '../../platform/api/rate-limits';
import { mailboxOf } from '../../platform/mailbox';
import { networkOf } from '../../platform/network-addresses';
import { refuse } from '../../platform/refusal';
import { requireRealEmail } from '../clients/clients';
import { isAuthRefusal } from './auth';

/** Every step of every way of signing in counts toward one limit. */
export const countFromAddress = (scope: StaffGuestScope): Promise<void> =>
  countTry(scope, 'signInsFromAddress', networkOf(scope.remoteAddress));

/** Codes and passwords are counted apart, so that guesses at one leave the other way in open. */
const limits = { 'signIn.wrongPassword': 'signInsToAccount', 'signIn.wrongCode': 'codesGuessed' } as const;

export const forgetGuesses = (scope: Scope, email: string, kind: keyof typeof limits): Promise<void> =>
  forgetTriesAt(scope, limits[kind], email);

/** Has better-auth judge a password or a code, within the limits on guessing. */
export async function attempt<Proof>(
  scope: Scope,
  email: string,
  otherwise: keyof typeof limits,
  prove: () => Promise<Proof>,
): Promise<Proof> {
  await countFromAddress(scope);
  requireRealEmail(email);
  await countTryAt(scope, limits[otherwise], email);
  const proof = await prove().catch((error) => {
    throw isAuthRefusal(error) && error.statusCode < 500 ? refuse(otherwise) : error;
  });
  await forgetGuesses(scope, email, otherwise);
  return proof;
}

export async function countMailedCode(scope: Scope, email: string): Promise<void> {
  requireRealEmail(email);
  await countFromAddress(scope);
  await countTryAt(scope, 'codesToEmail', mailboxOf(email));
}
