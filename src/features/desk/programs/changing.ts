import { listActionItems } from '../../../contract/desk/action-items';
import { getCalendar } from '../../../contract/desk/calendar';
import { getDeskProgram, listDeskPrograms } from '../../../contract/desk/programs';
import { getDeskSale } from '../../../contract/desk/sales';
import { outdating } from '../../../runtime/use-query';

export const changing = outdating({
  shown: [getDeskProgram, getDeskSale, listActionItems],
  elsewhere: [getCalendar, listDeskPrograms],
});
