import { listActionItems } from '../../../contract/desk/action-items';
import { getDeskBooking } from '../../../contract/desk/bookings';
import { getDeskConsultation, listDeskConsultations } from '../../../contract/desk/consultations';
import { getDeskProgram } from '../../../contract/desk/programs';
import { getDay } from '../../../contract/desk/schedule';
import { discard, refresh } from '../../../runtime/use-query';

export function changing<Result>(change: Promise<Result>): Promise<Result> {
  return change.finally(() => {
    void discard(getDay, getDeskProgram, listDeskConsultations);
    return refresh(getDeskConsultation, getDeskBooking, listActionItems);
  });
}
