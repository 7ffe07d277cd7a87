import type { Work } from '../../platform/context/context';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { claimsIn, tokenOf } from '../../platform/tokens';
import { lapsesAt } from './records';

const PURPOSE = 'rsvp';

/** The business's code, a dot, and then what only this server can read or make. */
export function rsvpTokenOf({ sealer }: Work, consultation: ConsultationRow): string {
  const { id, businessId, asks } = consultation;
  return `${businessId}.${tokenOf(sealer, PURPOSE, id, fromJson(asks).length - 1, lapsesAt(consultation))}`;
}

export function readRsvpToken(work: Work, token: string) {
  const dot = token.indexOf('.');
  const [id, ask, expiresAt] = claimsIn(work.sealer, PURPOSE, token.slice(dot + 1));
  if (!id) refuse('rsvp.invalid');
  if (work.now() >= Number(expiresAt)) refuse('rsvp.expired');
  return { businessId: token.slice(0, dot), id, ask: Number(ask) };
}
