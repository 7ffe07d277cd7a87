import * as actionItems from '../../contract/desk/action-items';
import * as audit from '../../contract/desk/audit';
import * as bookings from '../../contract/desk/bookings';
import * as charts from '../../contract/desk/charts';
import * as clientRecords from '../../contract/desk/client-records';
import * as clients from '../../contract/desk/clients';
import * as commission from '../../contract/desk/commission';
import * as consultations from '../../contract/desk/consultations';
import * as differences from '../../contract/desk/gateway-differences';
import * as giftCards from '../../contract/desk/gift-cards';
import * as payouts from '../../contract/desk/payouts';
import * as phoneBooking from '../../contract/desk/phone-booking';
import * as programs from '../../contract/desk/programs';
import * as schedule from '../../contract/desk/schedule';
import * as screenings from '../../contract/desk/screenings';
import * as signIn from '../../contract/desk/sign-in';
import * as support from '../../contract/desk/support';
import { deskAccountHandlers } from '../modules/account/desk-handlers';
import { actionItemHandlers } from '../modules/action-items/handlers';
import { chartHandlers } from '../modules/charts/handlers';
import { screeningHandlers } from '../modules/charts/screenings';
import { deskCommissionHandlers } from '../modules/commission/desk-handlers';
import { payoutHandlers } from '../modules/commission/payout-handlers';
import { deskConsultationHandlers } from '../modules/consultations/desk-handlers';
import { auditHandlers } from '../modules/desk/audit';
import { deskBookingHandlers } from '../modules/desk/booking-handlers';
import { deskClientHandlers } from '../modules/desk/clients';
import { giftCardHandlers } from '../modules/desk/gift-cards';
import { phoneBookingHandlers } from '../modules/desk/phone-booking';
import { scheduleHandlers } from '../modules/desk/schedule-handlers';
import { deskProgramHandlers } from '../modules/programs/desk-handlers';
import { differenceHandlers } from '../modules/restores/handlers';
import { staffHandlers } from '../modules/staff/handlers';
import { deskSupportHandlers } from '../modules/support/desk-handlers';
import { endpointsOf } from './endpoint';

export const deskEndpoints = [
  ...endpointsOf(signIn, staffHandlers),
  ...endpointsOf(schedule, scheduleHandlers),
  ...endpointsOf(bookings, deskBookingHandlers),
  ...endpointsOf(clients, deskClientHandlers),
  ...endpointsOf(phoneBooking, phoneBookingHandlers),
  ...endpointsOf(charts, chartHandlers),
  ...endpointsOf(screenings, screeningHandlers),
  ...endpointsOf(differences, differenceHandlers),
  ...endpointsOf(consultations, deskConsultationHandlers),
  ...endpointsOf(programs, deskProgramHandlers),
  ...endpointsOf(giftCards, giftCardHandlers),
  ...endpointsOf(commission, deskCommissionHandlers),
  ...endpointsOf(payouts, payoutHandlers),
  ...endpointsOf(actionItems, actionItemHandlers),
  ...endpointsOf(support, deskSupportHandlers),
  ...endpointsOf(clientRecords, deskAccountHandlers),
  ...endpointsOf(audit, auditHandlers),
];
