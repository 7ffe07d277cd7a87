import type { Work } from '../../context';
import { fromJson } from '../../db/json';
import type { ConsultationRow } from '../../db/virtual-tables';
import { refuse } from '../../refusal';
import { lapsesAt } from './records';

const PURPOSE = 'rsvp';

/** The business's code, a dot, and then what only this server can read or make. */
export function rsvpTokenOf({ sealer }: Work, consultation: ConsultationRow): string {
  const { id, businessId, asks } = consultation;
  const claims = [PURPOSE, id, fromJson(asks).length - 1, lapsesAt(consultation)].join(' ');
  return `${businessId}.${sealer.sealBytes(Buffer.from(claims)).toString('base64url')}`;
}

function claimsIn({ sealer }: Work, encoded: string): string[] {
  const bytes = Buffer.from(encoded, 'base64url');
  try {
    // Decoding forgives stray characters, which a link must not.
    return bytes.toString('base64url') === encoded ? sealer.openBytes(bytes).toString().split(' ') : [];
  } catch {
    return [];
  }
}

export function readRsvpToken(work: Work, token: string) {
  const dot = token.indexOf('.');
  const [purpose, id, ask, expiresAt] = claimsIn(work, token.slice(dot + 1));
  if (purpose !== PURPOSE || !id) refuse('rsvp.invalid');
  if (work.now() >= Number(expiresAt)) refuse('rsvp.expired');
  return { businessId: token.slice(0, dot), id, ask: Number(ask) };
}
