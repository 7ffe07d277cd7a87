import { getDeskBooking, searchBookings } from '../../../contract/desk/bookings';
import { getCalendar } from '../../../contract/desk/calendar';
import { listClientNotes } from '../../../contract/desk/client-notes';
import { getDeskProfile } from '../../../contract/desk/client-records';
import { countClients, findClients, getDeskClient, listClients } from '../../../contract/desk/clients';
import { outdating } from '../../../runtime/use-query';

export const changingClient = outdating({
  shown: [getDeskClient, getDeskProfile, listClientNotes, searchBookings],
  elsewhere: [listClients, countClients, findClients, getCalendar, getDeskBooking],
});
