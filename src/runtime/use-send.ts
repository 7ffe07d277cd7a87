import { useCallback } from 'react';
import { ApiError, failureCode } from '../client/api-error';
import { withCleanFields } from '../client/clean-fields';
import { type SendOptions, send } from '../client/send';
import type { Call, InputOf, OutputOf } from '../contract/call';
import { useHost, useSession } from './context';
import { emit } from './host';
import { useScope } from './scope';
import { expireSession } from './session';

interface Options extends Pick<SendOptions, 'idempotencyKey' | 'keepalive' | 'onProgress'> {
  /** Goes on when the element is removed, and fails quietly. For tidying up. */
  detached?: boolean;
}

/** Calls the server as this element and its client. A reply that comes after either has gone is dropped. */
export function useSend() {
  const { api, code, element } = useHost();
  const session = useSession();
  const scope = useScope();

  return useCallback(
    async <C extends Call>(call: C, input: InputOf<C>, options: Options = {}): Promise<OutputOf<C>> => {
      const { signIn } = session.getState();
      if (options.detached) return send(call, input, { api, code, signIn, keepalive: options.keepalive });

      const { signal } = scope;
      const dropped = () => new Promise<never>(() => {});
      scope.countCall(1);
      try {
        const output = await send(call, input, { ...options, api, code, signIn, signal });
        return signal.aborted ? dropped() : output;
      } catch (error) {
        if (signal.aborted) return dropped();
        if (signIn && error instanceof ApiError && error.status === 401)
          expireSession(session, signIn, error.code === 'signIn.revoked');
        emit(element, 'wellness-error', { code: failureCode(error) });
        throw withCleanFields(call, error);
      } finally {
        scope.countCall(-1);
      }
    },
    [api, code, element, session, scope],
  );
}
