import type { Business } from '../../../domain/catalog/business-file';
import type { Language } from '../../../domain/language';
import { afterQuietHours } from '../../../domain/quiet-hours';
import { clientWithId } from '../../clinic/clients/clients';
import { consentToText } from '../../clinic/clients/text-consents';
import type { Work } from '../../platform/context/context';
import type { MessageContent } from '../../platform/db/message-tables';
import type { ClientRow } from '../../platform/db/tables';
import { newId } from '../../platform/ids';
import { enqueue } from '../../platform/jobs/queue';
import { addMessage } from './records';
import { newShortLink } from './short-links';
import { textFrom } from './wording';

/** A notice in a few words, which name no service. The sender's name and the way to stop are added. */
export interface ShortText extends Pick<MessageContent, 'visit'> {
  words: string;
  /** Of any length. It is sent as a short link, after the words. */
  link?: string | undefined;
  /** A text that cannot go before then is dropped. */
  goodUntil: number;
  /** It is about something that is happening now at the client's wish, and so does not wait for the morning. */
  isUrgent?: boolean;
  /** The id of what it is about. */
  topic?: string;
  /** Texts on its topic, or on these topics, that have not gone yet are no longer true. */
  replaces?: boolean | string[];
}

/** Now or, if it is night where the client is, when the quiet hours end. */
export async function whenAwake(work: Work, business: Business, clientId: string): Promise<number> {
  const consent = await consentToText(work, business.code, await clientWithId(work, clientId));
  return afterQuietHours(work.now(), consent?.timeZone ?? business.timeZone, business.texts);
}

/** Does nothing unless the client has asked for texts. One `id` is sent once. */
export async function textClient(
  work: Work,
  business: Business,
  client: ClientRow,
  language: Language,
  { words, link, topic, replaces, ...rest }: ShortText,
  id = newId(),
): Promise<void> {
  if (!business.texts) return;
  const [businessId, clientId, key] = [business.code, client.id, `text ${id}`];
  if (topic && replaces)
    await work.db
      .updateTable('messages')
      .set({ state: 'dropped', reason: 'replaced', at: work.now() })
      .where((eb) => eb.and({ clientId, businessId, state: 'waiting' }))
      .where('topic', 'in', replaces === true ? [topic] : replaces)
      .where('key', '!=', key)
      .execute();

  const consent = await consentToText(work, businessId, client);
  if (!consent || rest.goodUntil <= work.now()) return;
  const due = rest.isUrgent ? work.now() : afterQuietHours(work.now(), consent.timeZone, business.texts);
  const isInTime = due < rest.goodUntil;
  const short = link ? newShortLink(work) : undefined;
  const body = textFrom(business, language, words, short?.url);

  const message = await addMessage(work, {
    ...{ key, businessId, clientId, kind: 'text', phone: consent.phone },
    topic: topic ?? null,
    linkHash: short?.hash ?? null,
    content: { ...rest, to: client.phone, summary: words, body, link },
    ...(isInTime ? { at: due } : { state: 'dropped', reason: 'late' }),
  });
  if (message && isInTime)
    await enqueue(work, { kind: 'sendText', businessId, payload: { id: message.id } }, due, key);
}
