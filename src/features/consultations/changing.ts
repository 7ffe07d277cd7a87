import { getBooking, listBookings } from '../../contract/bookings';
import { getConsultation, listConsultations, listConsultationTimes } from '../../contract/consultations';
import { listClientTasks } from '../../contract/next-steps';
import { getProgram, listPrograms } from '../../contract/programs';
import { discard, refresh } from '../../runtime/use-query';

/** Waits for a change to a consultation, which also changes the visit or the program that it is for. */
export function changing<Result>(change: Promise<Result>): Promise<Result> {
  return change.finally(() => {
    void discard(getBooking, listBookings, getProgram, listPrograms, listConsultations);
    return refresh(getConsultation, listConsultationTimes, listClientTasks);
  });
}
