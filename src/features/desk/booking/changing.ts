import { listActionItems } from '../../../contract/desk/action-items';
import { getDeskBooking, listDeskTimesToMove, searchBookings } from '../../../contract/desk/bookings';
import { getDay } from '../../../contract/desk/schedule';
import { discard, refresh } from '../../../runtime/use-query';

/** Waits for a change to a booking. Whether it works or not, what is on screen may be out of date after it. */
export function changing<Result>(change: Promise<Result>): Promise<Result> {
  return change.finally(() => {
    void discard(getDay, searchBookings);
    return refresh(getDeskBooking, listDeskTimesToMove, listActionItems);
  });
}
