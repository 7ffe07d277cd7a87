import { listTimes } from '../../contract/availability';
import { getBenefits } from '../../contract/benefits';
import { getBooking, getUsualVisit, listBookings, listTimesToMove } from '../../contract/bookings';
import { getSeries } from '../../contract/series';
import { outdating } from '../../runtime/use-query';

export const changing = outdating({
  shown: [getBooking, getSeries, listBookings, getUsualVisit, listTimes, listTimesToMove, getBenefits],
});
