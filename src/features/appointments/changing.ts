import { listTimes } from '../../contract/availability';
import { getBenefits } from '../../contract/benefits';
import { getBooking, getUsualVisit, listBookings, listTimesToMove } from '../../contract/bookings';
import { outdating } from '../../runtime/use-query';

export const changing = outdating({
  shown: [getBooking, listBookings, getUsualVisit, listTimes, listTimesToMove, getBenefits],
});
