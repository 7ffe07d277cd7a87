import { listActionItems } from '../../../contract/desk/action-items';
import { getDeskBooking } from '../../../contract/desk/bookings';
import { getCalendar } from '../../../contract/desk/calendar';
import { getDeskConsultation, listDeskConsultations } from '../../../contract/desk/consultations';
import { getDeskProgram } from '../../../contract/desk/programs';
import { getDeskSale } from '../../../contract/desk/sales';
import { outdating } from '../../../runtime/use-query';

/** A change to a consultation also changes the visit or the program that it is for. */
export const changing = outdating({
  shown: [getDeskConsultation, getDeskBooking, getDeskSale, listActionItems],
  elsewhere: [getCalendar, getDeskProgram, listDeskConsultations],
});
