import { attemptIdIn, TICKET_PARAMETER } from '../../../contract/hosted-sign-in';

const [WIDTH, HEIGHT] = [500, 680];
const RELAY_PATIENCE = 3000;

/** Null when it is blocked. Browsers allow it only during a click, so it opens empty, before any call. */
export function openPopup(): Window | null {
  const left = screenX + (outerWidth - WIDTH) / 2;
  const top = screenY + (outerHeight - HEIGHT) / 2;
  return window.open('', '_blank', `popup,width=${WIDTH},height=${HEIGHT},left=${left},top=${top}`);
}

/**
 * Waits for an attempt's ticket, from the pop-up or, if its link was cut, from `relayTicket`. A cut link
 * looks just like a closed window, so nothing watches for closing, and only `signal` ends the wait.
 */
export function ticketFrom(
  popup: Window,
  { attemptId, origin }: { attemptId: string; origin: string },
  signal: AbortSignal,
): Promise<string> {
  const channel = new BroadcastChannel(TICKET_PARAMETER);
  signal.addEventListener('abort', () => channel.close());

  return new Promise((resolve) => {
    function hear({ data }: MessageEvent) {
      const ticket: unknown = data?.wellnessTicket;
      if (typeof ticket !== 'string' || attemptIdIn(ticket) !== attemptId) return;
      channel.postMessage({ taken: attemptId });
      resolve(ticket);
    }
    channel.onmessage = hear;
    addEventListener('message', (event) => event.origin === origin && event.source === popup && hear(event), {
      signal,
    });
  });
}

/** Passes a ticket to the tab that waits for it, over a channel that only this origin hears. False if none does. */
export function relayTicket(ticket: string): Promise<boolean> {
  const channel = new BroadcastChannel(TICKET_PARAMETER);
  return new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }) => data?.taken === attemptIdIn(ticket) && resolve(true);
    channel.postMessage({ wellnessTicket: ticket });
    setTimeout(resolve, RELAY_PATIENCE, false);
  }).finally(() => channel.close());
}
