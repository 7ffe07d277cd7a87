import type { Billing, Booking } from '../../contract/bookings';
import { feeOfVisit } from '../../domain/cancellation';
import { AmountList, type BillEntry, EstimateHint, ifAny, useBillEntries } from './bill-table';
import { useSaleEntries } from './sale-entries';

interface BookedBillProps {
  readonly booking: Pick<Booking, 'status'>;
  readonly billing: Billing;
  /** What is still to change hands, as this reader is told it. */
  readonly after?: readonly BillEntry[];
}

/** A booking's bill, with what has been paid and what has gone back. */
export function BookedBill({ booking: { status }, billing, after = [] }: BookedBillProps) {
  const { bill, paid, refunded, refundWaiting, giftRefunded = 0 } = billing;
  const { calledOff, payments } = useSaleEntries();
  const fee = feeOfVisit({ status, fee: billing.fee });
  // Until other money moves, a gift card stands on the bill, above what is left to pay.
  const onBill = fee || paid + giftRefunded > 0 ? 0 : bill.giftCard;
  const giftCard = bill.giftCard - onBill - giftRefunded;
  const asides = [
    ...payments({ giftCard, giftRefunded, paid, refunded, refundWaiting }),
    ...after.flatMap(ifAny),
  ];
  const entries = [
    ...useBillEntries({ ...bill, giftCard: onBill }),
    ...calledOff(bill.total, fee),
    ...asides.map((entry): BillEntry => ({ ...entry, look: 'aside' })),
  ];
  return (
    <>
      <AmountList entries={entries} />
      {!fee && status !== 'completed' && <EstimateHint bill={bill} />}
    </>
  );
}
