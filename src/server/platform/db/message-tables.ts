import type { MessageReason, MessageState } from '../../../contract/texts';
import type { Language } from '../../../domain/language';
import type { Sealed } from '../sealer';

export interface MessageContent {
  /** An address, or the client's number. */
  to: string;
  /** What staff see: a mail's subject, or a text without its link or code. */
  summary: string;
  /** A text as it is sent. */
  body?: string;
  /** Where its short link leads. */
  link?: string | undefined;
  goodUntil?: number;
  isUrgent?: boolean | undefined;
  /** The visit that a reply of C confirms, and whether this text asks for one. */
  visit?: { id: string; start: number; asks: boolean } | undefined;
}

/** A notice to a client, or a text from one. */
export interface MessageRow {
  id: string;
  /** One key is written once. A mail's is the id of its job. */
  key: string;
  businessId: string;
  /** Null for a text from or to a number that no client has proven. */
  clientId: string | null;
  kind: 'mail' | 'text' | 'code' | 'reply';
  /** With its country code. Null for mail. */
  phone: string | null;
  topic: string | null;
  linkHash: string | null;
  content: Sealed<MessageContent>;
  state: Exclude<MessageState, 'retrying'>;
  reason: MessageReason | null;
  errorCode: number | null;
  /** When it was sent, or is due. */
  at: number;
}

/** A row stays after it has ended, as proof of what was agreed. */
export interface TextConsentRow {
  id: string;
  businessId: string;
  clientId: string;
  phone: string;
  /** Of the client's device, for quiet hours. */
  timeZone: string;
  language: Language;
  wording: string;
  /** Until the number is proven. */
  code: Sealed<string> | null;
  agreedAt: number;
  provenAt: number | null;
  endedAt: number | null;
  endedBy: 'client' | 'staff' | 'newNumber' | null;
}

export interface MessageTables {
  messages: MessageRow;
  textConsents: TextConsentRow;
  /** Numbers that have replied STOP, whoever has them. */
  textStops: { businessId: string; phone: string; at: number };
}
