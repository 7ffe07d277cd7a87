import { useRef } from 'react';
import * as v from 'valibot';
import { ApiError } from '../client/api-error';
import type { Call, InputOf } from '../contract/call';
import { useHost } from './context';
import { randomKey } from './random-key';
import { readStored, writeStored } from './storage';
import { usePayingSend } from './use-paying-send';

/**
 * Sends one act that costs money. Trying again repeats its key, until the server has answered.
 * With a `subject`, which is opaque ids that tell this act from any other, the key outlasts a reload too.
 */
export function useIdempotentSend(subject?: string) {
  const send = usePayingSend();
  const held = useRef<string>(undefined);
  const { api } = useHost();
  const place = subject && `:attempt:${api}:${subject}`;

  /** 0.1.0 kept it without the server's address. */
  function leftByReload(place: string) {
    const formerPlace = `:attempt:${subject}`;
    const key = readStored('sessionStorage', place, v.string());
    if (key) return key;
    const former = readStored('sessionStorage', formerPlace, v.string());
    writeStored('sessionStorage', formerPlace, null);
    return former;
  }

  function keep(key: string | undefined) {
    held.current = key;
    if (place) writeStored('sessionStorage', place, key ?? null);
  }

  const earlierKey = () => held.current || (place && leftByReload(place));

  async function sendOnce<C extends Call>(call: C, input: InputOf<C>) {
    const idempotencyKey = earlierKey() || randomKey();
    keep(idempotencyKey);
    try {
      const output = await send(call, input, { idempotencyKey });
      // The next visit to the screen is a new act, though a second click on this one is not.
      if (place) writeStored('sessionStorage', place, null);
      return output;
    } catch (error) {
      if (error instanceof ApiError && error.endsAttempt) keep(undefined);
      throw error;
    }
  }

  return Object.assign(sendOnce, { wasTried: () => !!earlierKey() });
}

/**
 * For `catch`: reads the bill again after a refusal. After a lost reply it has to stay, so that the next press is the
 * same request, though the first may have spent a code or taken the time.
 */
export const ifRefused =
  (readAgain: () => unknown) =>
  async (error: unknown): Promise<never> => {
    if (error instanceof ApiError && error.isRefusal) await readAgain();
    throw error;
  };
