/** `unknown`: it may or may not have been taken, and so must never be sent again. */
export interface Delivery {
  state: 'unknown' | 'sent' | 'delivered' | 'failed';
  /** Twilio's own number for what went wrong. */
  errorCode?: number | undefined;
}

export interface OutgoingText {
  /** With its country code. */
  to: string;
  body: string;
  /** Where to report what became of it. */
  reportTo: string;
  /** How long it is worth trying. */
  seconds: number;
}

/** What a look at the account finds. A Messaging Service's own settings are not read. */
export type Setup = 'works' | 'twilioKeys' | 'notOwnNumber' | 'noReplies';

export interface Texter {
  /** Throws only if the text was certainly not taken, and another try may work. */
  send(text: OutgoingText): Promise<Delivery>;
  /** Sends nothing. Replies must go to an address that starts with `repliesTo`. */
  inspect(repliesTo: string): Promise<Setup>;
  isSigned(signature: string, url: string, form: Record<string, string>): Promise<boolean>;
}

/** The recipient has replied STOP. */
export const OPTED_OUT = 21610;

/** The demo's, whose outbox shows the texts. */
export const pretendTexter: Texter = {
  send: async () => ({ state: 'delivered' }),
  inspect: async () => 'works',
  isSigned: async () => false,
};
