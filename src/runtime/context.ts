import { type Context, createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Widget } from '../contract/widget';
import type { Host } from './host';
import type { WidgetState } from './store';

export const HostContext = createContext<Host | null>(null);
export const WidgetContext = createContext<Widget | null>(null);

export function useProvided<Value>(context: Context<Value | null>): Value {
  const value = use(context);
  if (value === null) throw new Error('A screen was rendered outside its element.');
  return value;
}

export const useHost = () => useProvided(HostContext);

/** The business and its catalog. */
export const useWidget = () => useProvided(WidgetContext);

export const useWidgetStore = () => useHost().store;

export const useWidgetState = <Part>(select: (state: WidgetState) => Part) =>
  useStore(useWidgetStore(), select);

export const useSession = () => useHost().session;

/** The id of the client who is signed in and has finished signing up. */
export const useClientId = () =>
  useStore(useSession(), ({ signIn }) => (signIn?.complete ? signIn.clientId : undefined));

/** The account that is signed in: a client's, an affiliate's, or one whose sign-up is unfinished. */
export const useSignIn = () => useStore(useSession(), ({ signIn }) => signIn);
