import type { Call, InputOf } from '../../contract/call';
import { useQuery } from '../../runtime/use-query';

/** Makes a `TimePicker`'s `useMonth` from a call that takes a month. With a null input it waits. */
export const monthsOf = <C extends Call>(call: C, input: Omit<InputOf<C>, 'month'> | null) =>
  function useMonth(month?: string | null) {
    return useQuery(call, input && month !== null ? { ...input, month } : null);
  };
