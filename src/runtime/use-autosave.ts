import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useClientId, useSession } from './context';

const TYPING_PAUSE = 1000;
const RETRY_PAUSE = 4000;

/**
 * Saves a signed-in client's work on the server: after a pause in typing, when the screen or the page is left,
 * and again until it has worked. An `undefined` value is an unchanged one. `isLeaving` tells `save` that the
 * page is closing. With `isForAnyone`, it saves a visitor's work too.
 */
export function useAutosave<Value>(
  value: Value | undefined,
  save: (value: Value, isLeaving: boolean) => Promise<unknown>,
  isForAnyone = false,
) {
  const session = useSession();
  const clientId = useClientId();
  const [state, setState] = useState<'saved' | 'failed'>();
  const unsaved = useRef<Value>(undefined);
  // Saves go one after another, so that an older one never lands last.
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function flush(isLeaving = false): Promise<unknown> {
    const saveLatest = async () => {
      const latest = unsaved.current;
      // By now somebody else may be signed in, and this is not theirs.
      if (latest === undefined || (!isForAnyone && session.getState().signIn?.clientId !== clientId)) return;
      try {
        await save(latest, isLeaving);
        if (unsaved.current === latest) unsaved.current = undefined;
        setState('saved');
      } catch {
        setState('failed');
      }
    };
    queue.current = isLeaving ? saveLatest() : queue.current.then(saveLatest);
    return queue.current;
  }
  const flushLatest = useEffectEvent(flush);

  useEffect(() => {
    if (!clientId && !isForAnyone) return;
    unsaved.current = value ?? unsaved.current;
    const timer = setTimeout(() => flushLatest(), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [value, clientId, isForAnyone]);

  useEffect(() => {
    const timer = state === 'failed' ? setInterval(() => flushLatest(), RETRY_PAUSE) : undefined;
    return () => clearInterval(timer);
  }, [state]);

  useEffect(() => {
    const leave = () => void flushLatest(true);
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      void flushLatest();
    };
  }, []);

  return {
    state,
    flush,
    /** Call it before submitting, which removes the draft: a save that came after would bring it back. */
    async settle() {
      unsaved.current = undefined;
      await queue.current;
    },
  };
}
