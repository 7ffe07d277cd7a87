import { listActionItems } from '../../../contract/desk/action-items';
import { getDeskBooking, listDeskTimesToMove, searchBookings } from '../../../contract/desk/bookings';
import { getDay } from '../../../contract/desk/schedule';
import { getDeskBill } from '../../../contract/desk/visit-bill';
import { outdating } from '../../../runtime/use-query';

export const changing = outdating({
  shown: [getDeskBooking, getDeskBill, listDeskTimesToMove, listActionItems],
  elsewhere: [getDay, searchBookings],
});
