import { listTimes } from '../../contract/availability';
import { getBenefits } from '../../contract/benefits';
import { getBooking, listBookings, listTimesToMove } from '../../contract/bookings';
import { refresh } from '../../runtime/use-query';

/** Makes a change to a booking, then reads again whatever it touches. A refusal may mean that ours is stale too. */
export async function changing<Result>(change: Promise<Result>): Promise<Result> {
  try {
    return await change;
  } finally {
    await refresh(getBooking, listBookings, listTimes, listTimesToMove, getBenefits);
  }
}
