import { createContext } from 'react';
import { createStore } from 'zustand';
import { useProvided } from './context';

const TOAST_LIFETIME = 5000;

let scopes = 0;

/** What one element has going on for one client. It ends when the element goes or the client signs out. */
export function createScope() {
  const controller = new AbortController();
  const activity = createStore(() => ({ calls: 0, toast: '' }));
  let toastTimer: ReturnType<typeof setTimeout> | undefined;

  return {
    id: ++scopes,
    signal: controller.signal,
    activity,
    countCall: (change: 1 | -1) => activity.setState(({ calls }) => ({ calls: calls + change })),
    toast(toast: string) {
      clearTimeout(toastTimer);
      activity.setState({ toast });
      toastTimer = setTimeout(() => activity.setState({ toast: '' }), TOAST_LIFETIME);
    },
    end() {
      clearTimeout(toastTimer);
      controller.abort();
    },
  };
}

export const ScopeContext = createContext<ReturnType<typeof createScope> | null>(null);
export const useScope = () => useProvided(ScopeContext);
