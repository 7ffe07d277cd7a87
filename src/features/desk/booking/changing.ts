import { listActionItems } from '../../../contract/desk/action-items';
import { getDeskBooking, listDeskTimesToMove, searchBookings } from '../../../contract/desk/bookings';
import { outdating } from '../../../runtime/use-query';

export const changing = outdating({
  shown: [getDeskBooking, listDeskTimesToMove, listActionItems, listInTheWay],
  elsewhere: [getCalendar, searchBookings],
});
