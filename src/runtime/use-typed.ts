import type { FormEvent } from 'react';
import { useWidgetStore } from './context';
import { changeEntries } from './store';

/**
 * Keeps what is typed in these fields through a reload and Back. Name only contact details: it is written to
 * the tab's storage.
 */
export function useTyped<Name extends string>(...names: Name[]) {
  const store = useWidgetStore();
  const keep = (values: object) =>
    changeEntries(store, { typed: { ...store.getState().entries.typed, ...values } });
  return {
    typed: (store.getState().entries.typed ?? {}) as Partial<Record<Name, string>>,
    keep,
    /** For the screen's form. */
    onInput({ currentTarget }: FormEvent<HTMLFormElement>) {
      const values = new FormData(currentTarget);
      keep(Object.fromEntries(names.map((name) => [name, String(values.get(name) ?? '')])));
    },
  };
}
