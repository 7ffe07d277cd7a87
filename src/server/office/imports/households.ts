import { ageOn } from '../../../domain/forms/calendar-date';
import { ADULT_AGE } from '../../../domain/forms/signer';
import { wordsOf } from '../../../domain/slug';
import type { ImportedClient, ListedRow } from './client-row';

export type Child = ListedRow & { birthDate: string };

export const birthDateIn = ({ birthDate }: ImportedClient['details']): string | undefined =>
  typeof birthDate === 'string' ? birthDate : undefined;

export const isMinor = (birthDate: string | undefined, today: string): boolean =>
  birthDate !== undefined && ageOn(birthDate, today) < ADULT_AGE;

/** As in noa@, noa.lind@ and noalind84@. */
function isNamedIn({ email, firstName, lastName }: ListedRow): boolean {
  const [start] = wordsOf(email.replace(/@.*/, '').replace(/\d/g, ' ')).split(' ');
  return [firstName, firstName + lastName].some((name) => wordsOf(name).replaceAll(' ', '') === start);
}

/**
 * Sorts a file's rows by email address, since other systems list a family under one. An address's account goes to
 * whom it names, unless that is a child. Otherwise it goes to its first adult, or else its first row with no birth
 * date, or else its first child.
 */
export function gatherHouseholds(today: string) {
  const holders = new Map<string, { line: number; rank: number }>();
  const children: Child[] = [];
  const ranks = { child: 0, unknown: 1, adult: 2, named: 3 };

  function add(client: ListedRow): void {
    if (!client.email) return;
    const birthDate = birthDateIn(client.details);
    const isChild = birthDate !== undefined && isMinor(birthDate, today);
    if (isChild) children.push({ ...client, birthDate });
    const grown = birthDate ? 'adult' : 'unknown';
    const rank = ranks[isChild ? 'child' : isNamedIn(client) ? 'named' : grown];
    if (rank > (holders.get(client.email)?.rank ?? -1))
      holders.set(client.email, { line: client.line, rank });
  }

  return { add, children, holderLines: () => new Set([...holders.values()].map(({ line }) => line)) };
}
