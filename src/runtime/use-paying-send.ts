import { useEffect, useEffectEvent } from 'react';
import { ApiError, type FailureCode } from '../client/api-error';
import type { Call, InputOf, OutputOf } from '../contract/call';
import { closeChallenge } from '../contract/challenges';
import { useScope } from './scope';
import { useSend } from './use-send';

/** Puts a bank's challenge to the client, and says whether they passed it. */
type Challenger = (secret: string) => Promise<boolean>;

const challengers = new WeakMap<object, Challenger>();

/** Lets this element's payments use `challenger`, which must not change between renders. */
export function useChallenger(challenger: Challenger): void {
  const scope = useScope();
  useEffect(() => {
    challengers.set(scope, challenger);
    return () => void challengers.delete(scope);
  }, [scope, challenger]);
}

/** Sends a call that takes a payment. If the bank wants the client's approval, it gets that and sends the call again. */
export function usePayingSend() {
  const send = useSend();
  const scope = useScope();

  return async function pay<C extends Call>(
    call: C,
    input: InputOf<C>,
    options?: { idempotencyKey: string },
  ): Promise<OutputOf<C>> {
    try {
      return await send(call, input, options);
    } catch (error) {
      const challenge = challengers.get(scope);
      if (!(error instanceof ApiError) || error.code !== 'payment.needsApproval' || !challenge) throw error;
      const { secret = '', token } = Object.fromEntries(
        error.fields.map(({ field, message }) => [field, message]),
      );
      const hasPassed = await challenge(secret);
      const { failure } = token
        ? await send(closeChallenge, { token })
        : { failure: hasPassed ? null : 'payment.notApproved' };
      // Sent again, an idempotent call tells how its purchase ended. Any other would try the card anew.
      if (failure && !call.idempotent) throw new ApiError(failure as FailureCode, 402);
      return pay(call, input, options);
    }
  };
}

/** Opens again a challenge that a reload cut short. The screen polls for how it ends. With a null input it waits. */
export function useResumedPayment<C extends Call>(call: C, input: InputOf<C> | null): void {
  const send = usePayingSend();
  const resume = useEffectEvent(() => input && send(call, input).catch(() => {}));
  const isWaiting = input !== null;
  useEffect(() => {
    if (isWaiting) void resume();
  }, [isWaiting]);
}
