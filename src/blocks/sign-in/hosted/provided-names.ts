import { useStore } from 'zustand';
import { useSession } from '../../../runtime/context';

interface Names {
  firstName: string;
  lastName: string;
}

export const providedNames = new Map<string, Names>();

/** The names that the provider has for the client who has just signed in through it. */
export const useProvidedNames = (): Names | undefined =>
  providedNames.get(useStore(useSession(), ({ signIn }) => signIn?.clientId ?? ''));
