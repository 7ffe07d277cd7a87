import { listTimes } from '../../contract/availability';
import { listBookings } from '../../contract/bookings';
import { listConsultations } from '../../contract/consultations';
import { listClientTasks } from '../../contract/next-steps';
import { getProgram, listPrograms } from '../../contract/programs';
import { discard, refresh } from '../../runtime/use-query';

/** Waits for a change to a program. Whether it works or not, what is on screen may be out of date after it. */
export function changing<Result>(change: Promise<Result>): Promise<Result> {
  return change.finally(() => {
    void discard(listPrograms, listClientTasks, listConsultations, listBookings);
    return refresh(getProgram, listTimes);
  });
}
