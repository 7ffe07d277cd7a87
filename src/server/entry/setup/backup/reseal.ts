import { createSealer } from '../../../platform/sealer';
import type { Rows, Value } from './backup-file';

/** Clients' sign-ins, and those under way. They are signed with the secret, so a new one ends them. */
const SIGN_INS = ['auth_sessions', 'auth_verifications', 'hosted_attempts'];

/**
 * Turns rows of one secret into rows of another. It knows a sealed value by its key id, whatever its column,
 * so there is no list of columns to fall behind.
 */
export function createResealer(oldSecret: string, newSecret: string) {
  const [from, to] = [createSealer(oldSecret), createSealer(newSecret)];

  function resealed(base64: string): string {
    const bytes = Buffer.from(base64, 'base64');
    if (!from.hasKeyOf(bytes)) return base64;
    try {
      return to.sealBytes(from.openBytes(bytes)).toString('base64');
    } catch {
      // Plain text that happens to begin like the key's id.
      return base64;
    }
  }

  function carry(value: Value): Value {
    if (value === null || typeof value === 'number') return value;
    return typeof value === 'string' ? resealed(value) : { base64: resealed(value.base64) };
  }

  return (part: Rows): Rows => ({
    ...part,
    rows: SIGN_INS.includes(part.table) ? [] : part.rows.map((row) => row.map(carry)),
  });
}
