import { type RawBuilder, sql } from 'kysely';
import { isPlaceholder } from './mailbox';

/** Neither database ignores accents by itself, so what is searched is kept folded beside the record. */
export const foldForSearch = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/’/g, "'").toLowerCase();

const digitsOf = (phone: string) => phone.replace(/\D/g, '');

export function clientSearchText(
  client: Record<'firstName' | 'lastName' | 'email' | 'phone', string> & { sharedEmail?: string | null },
): string {
  const email = isPlaceholder(client.email) ? (client.sharedEmail ?? '') : client.email;
  return foldForSearch([client.firstName, client.lastName, email, digitsOf(client.phone)].join('\n'));
}

/** A phone number is one word, however it is spaced. */
export function searchWords(search: string): string[] {
  const digits = /^[\d\s()+.-]+$/.test(search) ? digitsOf(search).replace(/^1(?=\d{10}$)/, '') : '';
  return digits ? [digits] : foldForSearch(search).split(/\s+/).filter(Boolean);
}

export const contains = (text: RawBuilder<unknown>, word: string) =>
  sql<boolean>`${text} like ${`%${word.replace(/[%_!]/g, '!$&')}%`} escape '!'`;
