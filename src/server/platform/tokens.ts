import { createHash, randomBytes } from 'node:crypto';
import type { Sealer } from './sealer';

export const newToken = (): string => randomBytes(32).toString('base64url');

/** What is stored of a token, so that a copy of the database opens nothing. */
export const digestOf = (token: string): string => createHash('sha256').update(token).digest('base64url');

/** Words that only this server can read or make, for a link. None may hold a space. */
export const tokenOf = (sealer: Sealer, purpose: string, ...claims: (string | number)[]): string =>
  sealer.sealBytes(Buffer.from([purpose, ...claims].join(' '))).toString('base64url');

/** Empty unless the token was made for this purpose. */
export function claimsIn(sealer: Sealer, purpose: string, token: string): string[] {
  const bytes = Buffer.from(token, 'base64url');
  try {
    const [made, ...claims] = sealer.openBytes(bytes).toString().split(' ');
    // Decoding forgives stray characters, which a link must not.
    return made === purpose && bytes.toString('base64url') === token ? claims : [];
  } catch {
    return [];
  }
}
