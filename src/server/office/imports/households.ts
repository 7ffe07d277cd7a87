import { ageOn } from '../../../domain/forms/calendar-date';
import { ADULT_AGE } from '../../../domain/forms/signer';
import type { ImportedClient } from './client-row';

export type Child = ImportedClient & { line: number; birthDate: string };

export const birthDateIn = ({ birthDate }: ImportedClient['details']): string | undefined =>
  typeof birthDate === 'string' ? birthDate : undefined;

export const isMinor = (birthDate: string | undefined, today: string): boolean =>
  birthDate !== undefined && ageOn(birthDate, today) < ADULT_AGE;

/**
 * Sorts a file's rows by email address, since other systems list a family under one. An address's account goes to
 * its first adult, or else its first row with no birth date, or else its first child.
 */
export function gatherHouseholds(today: string, leaveOut: (line: number, reason: string) => void) {
  const holders = new Map<string, { line: number; rank: number }>();
  const children: Child[] = [];
  const ranks = { child: 0, unknown: 1, adult: 2 };

  function add(line: number, client: ImportedClient): void {
    const birthDate = birthDateIn(client.details);
    const isChild = birthDate !== undefined && isMinor(birthDate, today);
    if (isChild) children.push({ ...client, line, birthDate });
    const row = { line, rank: ranks[isChild ? 'child' : birthDate ? 'adult' : 'unknown'] };
    const earlier = holders.get(client.email);
    const [holder, other] = earlier && earlier.rank >= row.rank ? [earlier, row] : [row, earlier];
    holders.set(client.email, holder);
    if (other && other.rank !== ranks.child) {
      leaveOut(
        other.line,
        `Line ${holder.line} has the same email address, and an address has one account. Only a child with a birth date can share it.`,
      );
    }
  }

  return { add, children, holderLines: () => new Set([...holders.values()].map(({ line }) => line)) };
}
