import { ApiError, type FailureCode } from '../../../client/api-error';
import { EXCHANGE_INTERVAL, type Exchange, type Signals } from '../../../contract/video';

/** Long enough for a burst of network candidates to go in one call. */
const GATHERING = 50;
/** A call that hangs is given up well before the server would count this side as gone. */
const PATIENCE = 8000;
const MOST_PER_CALL = 20;

interface Options {
  exchange(signals: Omit<Signals, 'consultationId' | 'connectionId'>, signal: AbortSignal): Promise<Exchange>;
  signal: AbortSignal;
  onReply(reply: Exchange): void;
  /** There was no answer, and it will try again. */
  onSilence(): void;
  onRefusal(code: FailureCode): void;
}

/** Polls the room, one call at a time, until `signal` aborts. A message is repeated until it has arrived. */
export function startSignaling({ exchange, signal, onReply, onSilence, onRefusal }: Options) {
  const outbox: NonNullable<Signals['send']> = [];
  let numbered = 0;
  let cursor: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pending: AbortController | undefined;
  let isHurried = false;

  function pollIn(delay: number) {
    clearTimeout(timer);
    if (!signal.aborted) timer = setTimeout(poll, delay);
  }

  async function poll() {
    const request = new AbortController();
    const send = outbox.slice(0, MOST_PER_CALL);
    pending = request;
    isHurried = outbox.length > send.length;
    timer = setTimeout(() => request.abort(), PATIENCE);

    const reply = await exchange({ cursor, send }, request.signal).catch((error: unknown) => {
      if (signal.aborted) return;
      if (error instanceof ApiError && error.isRefusal && error.status !== 429) onRefusal(error.code);
      else onSilence();
    });
    pending = undefined;
    pollIn(reply && isHurried ? GATHERING : EXCHANGE_INTERVAL);
    if (!reply || signal.aborted) return;
    outbox.splice(0, send.length);
    cursor = reply.cursor;
    onReply(reply);
  }

  /** Calls again without the usual wait. */
  function hurry() {
    if (!pending && !isHurried) pollIn(GATHERING);
    isHurried = true;
  }

  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    pending?.abort();
  });
  pollIn(0);

  return {
    hurry,
    say(to: string, body: string) {
      outbox.push({ number: ++numbered, to, body });
      hurry();
    },
  };
}
