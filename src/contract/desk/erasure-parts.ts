import type { Erasure, Holdings } from './client-removal';

type Counted = [key: `count.${keyof Holdings}`, count: number];

/** A key of `desk-clients.json`, which words it for the desk and the command alike. */
export type ErasurePart =
  | Counted
  | [
      key:
        | `gone.${'name' | 'contact' | 'profile' | 'notes' | 'extras'}`
        | `kept.${'name' | 'mailbox' | 'fingerprints' | 'log'}`,
    ];

export const countsIn = (holdings: Holdings, kinds = Object.keys(holdings) as (keyof Holdings)[]) =>
  kinds.filter((kind) => holdings[kind] > 0).map((kind): Counted => [`count.${kind}`, holdings[kind]]);

export function partsOfErasure({ holdings, keepsName, keepsMailbox }: Erasure) {
  const gone: ErasurePart[] = [['gone.contact'], ['gone.profile'], ['gone.notes'], ['gone.extras']];
  const kept: ErasurePart[] = countsIn(holdings, [
    'visits',
    'consultations',
    'programs',
    'memberships',
    'payments',
    'forms',
    'treatmentNotes',
    'documents',
  ]);
  if (keepsName) kept.push(['kept.name']);
  else gone.unshift(['gone.name']);
  if (keepsMailbox) kept.push(['kept.mailbox']);
  kept.push(['kept.fingerprints'], ['kept.log']);
  return { gone: [...gone, ...countsIn(holdings, ['cards'])], kept };
}
