import type { TypedCard } from '../contract/sandbox-card';
import { acceptFault } from './accept-faults';
import { loadScript } from './load-script';
import type { Fault } from './read-card';

export interface AcceptSettings {
  scriptUrl: string;
  apiLoginId: string;
  clientKey: string;
}

interface AcceptReply {
  messages?: { message?: { code: string }[] };
  opaqueData?: { dataValue: string };
}

declare const Accept: { dispatchData(request: object, answer: (reply: AcceptReply) => void): void };

const LONGEST_WAIT = 15_000;
const NOT_READY = 'E_WC_03';
const READY_TRIES = 20;
const READY_PAUSE = 250;

const codesOf = (reply: AcceptReply) => reply.messages?.message?.map(({ code }) => code) ?? [];

/** An empty reply stands for a script that threw or never called back. */
function dispatch(request: object): Promise<AcceptReply> {
  return new Promise<AcceptReply>((resolve) => {
    setTimeout(resolve, LONGEST_WAIT, {});
    Accept.dispatchData(request, resolve);
  }).catch(() => ({}));
}

/** Accept.js is only a bootstrap. Until it has fetched its core, it answers that it is not ready. */
async function dispatchWhenReady(request: object): Promise<AcceptReply> {
  for (let tries = 1; ; tries += 1) {
    const reply = await dispatch(request);
    if (tries === READY_TRIES || !codesOf(reply).includes(NOT_READY)) return reply;
    await new Promise((resolve) => setTimeout(resolve, READY_PAUSE));
  }
}

/** Starts to load Accept.js, and returns the function that turns a card into a token with it. */
export function acceptTokenizer({ scriptUrl, apiLoginId, clientKey }: AcceptSettings) {
  let loaded = loadScript(scriptUrl);

  return async (card: TypedCard): Promise<string | Fault[]> => {
    if (!(await loaded)) loaded = loadScript(scriptUrl);
    if (!(await loaded)) return [{ message: 'notLoaded' }];

    const { number, brand, expiry, securityCode, zip, street = '' } = card;
    const [year, month] = expiry.split('-');
    const reply = await dispatchWhenReady({
      authData: { apiLoginID: apiLoginId, clientKey },
      cardData: { cardNumber: number, month, year, cardCode: securityCode, zip },
    });
    if (reply.opaqueData) {
      // Accept.js says nothing about the card, and the server needs these to know one that it has stored.
      const { dataValue } = reply.opaqueData;
      return new URLSearchParams({ dataValue, brand, lastFour: number.slice(-4), zip, street }).toString();
    }
    const faults = codesOf(reply).map(acceptFault);
    return faults.length > 0 ? faults : [{ message: 'failed' }];
  };
}
