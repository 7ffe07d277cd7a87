import { listActionItems } from '../../../contract/desk/action-items';
import { getDeskProgram, listDeskPrograms } from '../../../contract/desk/programs';
import { getDay } from '../../../contract/desk/schedule';
import { discard, refresh } from '../../../runtime/use-query';

/** Waits for a change to a program, and then reads again all that shows it. */
export function changing<Result>(change: Promise<Result>): Promise<Result> {
  return change.finally(() => {
    void discard(getDay, listDeskPrograms);
    return refresh(getDeskProgram, listActionItems);
  });
}
