import { listActionItems } from '../../../contract/desk/action-items';
import { getDeskBooking, listDeskTimesToMove, searchBookings } from '../../../contract/desk/bookings';
import { getCalendar, listInTheWay } from '../../../contract/desk/calendar';
import { getDeskSeries } from '../../../contract/desk/series';
import { getDeskBill } from '../../../contract/desk/visit-bill';
import { outdating } from '../../../runtime/use-query';

export const changing = outdating({
  shown: [getDeskBooking, getDeskSeries, getDeskBill, listDeskTimesToMove, listActionItems, listInTheWay],
  elsewhere: [getCalendar, searchBookings],
});
