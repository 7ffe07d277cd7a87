import type { Delivery, Texter } from './texter';

interface TwilioAccount {
  accountSid: string;
  authToken: string;
  sender: string;
  /** Twilio refuses a text whose report it could not deliver, as to this machine alone. */
  takesReports: boolean;
  endpoint?: string | undefined;
}

const TIMEOUT = 20_000;
const LONGEST_WAIT_SECONDS = 3600;
const ACCOUNT_SID = /^AC[0-9a-f]{32}$/;

/** The request never left this machine. */
const NOT_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN'];
/** Wrong keys, a closed account or too many at once: no fault of the text's. */
const TURNED_AWAY = [401, 403, 404, 429];

/** The SDK is large, so only a business that sends texts loads it. */
const loadSdk = async () => (await import('twilio')).default;

const faultOf = (error: unknown) => error as { status?: number; code?: number | string };

export function stateOf(status: string): Delivery['state'] {
  if (status === 'delivered' || status === 'read') return 'delivered';
  return ['failed', 'undelivered', 'canceled'].includes(status) ? 'failed' : 'sent';
}

export function createTwilioTexter({
  accountSid,
  authToken,
  sender,
  takesReports,
  endpoint,
}: TwilioAccount): Texter {
  const isService = sender.startsWith('MG');

  async function connect() {
    // A connection that was kept and has gone stale would look like a lost reply.
    const client = (await loadSdk())(accountSid, authToken, { timeout: TIMEOUT, keepAlive: false });
    if (endpoint) client.api.baseUrl = endpoint;
    return client;
  }

  return {
    async send({ to, body, reportTo, seconds }) {
      const { messages } = await connect();
      try {
        const { status } = await messages.create({
          to,
          body,
          ...(isService ? { messagingServiceSid: sender } : { from: sender }),
          ...(takesReports && { statusCallback: reportTo }),
          validityPeriod: Math.min(Math.max(1, seconds), LONGEST_WAIT_SECONDS),
        });
        return { state: stateOf(status) };
      } catch (error) {
        // The SDK's own errors quote the number or hold the keys, and these go to the log.
        const { status = 0, code } = faultOf(error);
        if (NOT_CONNECTED.includes(String(code))) throw new Error(`Twilio could not be reached (${code}).`);
        if (TURNED_AWAY.includes(status)) throw new Error(`Twilio answered ${status}, with error ${code}.`);
        return status >= 400 && status < 500
          ? { state: 'failed', errorCode: Number(code) || undefined }
          : { state: 'unknown' };
      }
    },

    async inspect(repliesTo) {
      if (!ACCOUNT_SID.test(accountSid)) return 'twilioKeys';
      const { incomingPhoneNumbers } = await connect();
      try {
        const [own] = await incomingPhoneNumbers.list({
          limit: 1,
          ...(!isService && { phoneNumber: sender }),
        });
        if (isService) return 'works';
        if (own?.phoneNumber !== sender) return 'notOwnNumber';
        return own.smsUrl?.startsWith(repliesTo) ? 'works' : 'noReplies';
      } catch (error) {
        const { status = 0, code } = faultOf(error);
        if ([401, 403, 404].includes(status)) return 'twilioKeys';
        throw new Error(`Twilio gave no usable answer (${code ?? status}).`);
      }
    },

    isSigned: async (signature, url, form) =>
      (await loadSdk()).validateRequest(authToken, signature, url, form),
  };
}
