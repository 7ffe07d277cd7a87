import { useRef } from 'react';
import { ApiError, failureCode } from '../../../client/api-error';
import type { Call, InputOf } from '../../../contract/call';
import type { DeskBill } from '../../../contract/desk/visit-bill';
import { changeBill } from '../../../contract/desk/visit-bill';
import { randomKey } from '../../../runtime/random-key';
import { useSend } from '../../../runtime/use-send';
import { changing } from '../booking/changing';
import { useDesk } from '../context';

/** Sends one act on a bill after another. Trying again repeats its key, until the server has answered. */
export function useBillSend() {
  const send = useSend();
  const key = useRef<string>(undefined);

  return async <C extends Call>(call: C, input: InputOf<C>) => {
    key.current ??= randomKey();
    try {
      const output = await changing(send(call, input, { idempotencyKey: key.current }));
      key.current = undefined;
      return output;
    } catch (error) {
      if (error instanceof ApiError && error.endsAttempt) key.current = undefined;
      throw error;
    }
  };
}

export type ChangeOfBill = InputOf<typeof changeBill>['change'];

export function useBillChange({ booking, version }: DeskBill) {
  const send = useBillSend();
  return (change: ChangeOfBill, seen = version) =>
    send(changeBill, { bookingId: booking.id, version: seen, change });
}

/** For a dialog, which hides the bill: a colleague's change since it opened is refused once, and so is noticed. */
export function useDialogChange(bill: DeskBill, onDone: () => void) {
  const change = useBillChange(bill);
  const opened = useRef<string | undefined>(bill.version);

  return async (wanted: ChangeOfBill) => {
    await change(wanted, opened.current).catch((error) => {
      if (failureCode(error) === 'bill.changed') opened.current = undefined;
      throw error;
    });
    onDone();
  };
}

export const useMayDiscount = () => useDesk().staff.permissions.includes('bills.discount');
