import * as actionItems from '../../../contract/desk/action-items';
import * as apiKeys from '../../../contract/desk/api-keys';
import * as audit from '../../../contract/desk/audit';
import * as bookings from '../../../contract/desk/bookings';
import * as calendar from '../../../contract/desk/calendar';
import * as changes from '../../../contract/desk/changes';
import * as charts from '../../../contract/desk/charts';
import * as checks from '../../../contract/desk/checks';
import * as clientNotes from '../../../contract/desk/client-notes';
import * as clientRecords from '../../../contract/desk/client-records';
import * as clientRemoval from '../../../contract/desk/client-removal';
import * as clients from '../../../contract/desk/clients';
import * as commission from '../../../contract/desk/commission';
import * as connections from '../../../contract/desk/connections';
import * as consultations from '../../../contract/desk/consultations';
import * as deliveries from '../../../contract/desk/deliveries';
import * as firstRun from '../../../contract/desk/first-run';
import * as formSettings from '../../../contract/desk/form-settings';
import * as differences from '../../../contract/desk/gateway-differences';
import * as giftCards from '../../../contract/desk/gift-cards';
import * as imports from '../../../contract/desk/imports';
import * as mailSettings from '../../../contract/desk/mail-settings';
import * as menu from '../../../contract/desk/menu';
import * as messages from '../../../contract/desk/messages';
import * as payouts from '../../../contract/desk/payouts';
import * as phoneBooking from '../../../contract/desk/phone-booking';
import * as programs from '../../../contract/desk/programs';
import * as reports from '../../../contract/desk/reports';
import * as revisions from '../../../contract/desk/revisions';
import * as sales from '../../../contract/desk/sales';
import * as schedule from '../../../contract/desk/schedule';
import * as screenings from '../../../contract/desk/screenings';
import * as series from '../../../contract/desk/series';
import * as settings from '../../../contract/desk/settings';
import * as shop from '../../../contract/desk/shop';
import * as signIn from '../../../contract/desk/sign-in';
import * as staff from '../../../contract/desk/staff';
import * as support from '../../../contract/desk/support';
import * as treatmentNotes from '../../../contract/desk/treatment-notes';
import * as visitBill from '../../../contract/desk/visit-bill';
import * as waitlist from '../../../contract/desk/waitlist';
import { auditHandlers } from '../../clinic/audit/audit';
import { deskSaleHandlers } from '../../clinic/sales/desk-handlers';
import { firstRunHandlers } from '../../clinic/staff/first-admin';
import { staffHandlers } from '../../clinic/staff/handlers';
import { phoneBookingHandlers } from '../../offerings/checkout/phone-booking';
import { deskConsultationHandlers } from '../../offerings/consultations/desk-handlers';
import { giftCardHandlers } from '../../offerings/gift-cards/handlers';
import { deskProgramHandlers } from '../../offerings/programs/desk-handlers';
import { deskSeriesHandlers } from '../../offerings/repeating-visits/handlers';
import { deskShopHandlers } from '../../offerings/shop/desk-handlers';
import { enterAsDoctor, exchangeAsDoctor } from '../../offerings/video/handlers';
import { billHandlers } from '../../offerings/visits/bill/handlers';
import { callDoctorHandler } from '../../offerings/visits/call-doctor';
import { deskBookingHandlers } from '../../offerings/visits/desk-handlers';
import { deskClientHandlers } from '../../office/accounts/desk-client-handlers';
import { deskAccountHandlers } from '../../office/accounts/desk-handlers';
import { clientNoteHandlers } from '../../office/accounts/records/note-handlers';
import { removalHandlers } from '../../office/accounts/records/removal-handlers';
import { actionItemHandlers } from '../../office/action-items/handlers';
import { changeHandlers } from '../../office/changes/handlers';
import { chartHandlers } from '../../office/charts/handlers';
import { screeningHandlers } from '../../office/charts/screenings';
import { treatmentNoteHandlers } from '../../office/charts/treatment-notes/handlers';
import { checkHandlers } from '../../office/checks/handlers';
import { deskCommissionHandlers } from '../../office/commission/desk-handlers';
import { payoutHandlers } from '../../office/commission/payout-handlers';
import { importHandlers } from '../../office/imports/handlers';
import { messageHandlers } from '../../office/messages/desk-handlers';
import { reportHandlers } from '../../office/reports/handlers';
import { differenceHandlers } from '../../office/restores/handlers';
import { calendarHandlers } from '../../office/schedule/calendar';
import { scheduleHandlers } from '../../office/schedule/handlers';
import { connectionHandlers } from '../../office/settings/connection-handlers';
import { formSettingsHandlers } from '../../office/settings/form-handlers';
import { settingsHandlers } from '../../office/settings/handlers';
import { keyHandlers } from '../../office/settings/key-handlers';
import { revisionHandlers } from '../../office/settings/revision-handlers';
import { staffSettingsHandlers } from '../../office/settings/staff-handlers';
import { deskMenuHandlers } from '../../office/storefront/handlers';
import { deskSupportHandlers } from '../../office/support/desk-handlers';
import { deskWaitlistHandlers } from '../../office/waitlist/desk-handlers';
import { deliveryHandlers } from '../../office/webhooks/handlers';
import { endpointsOf } from '../../platform/api/endpoint';
import { builtInMailTexts } from '../../platform/catalog/mail-texts';

export const deskEndpoints = [
  ...endpointsOf(signIn, staffHandlers),
  ...endpointsOf(firstRun, firstRunHandlers),
  ...endpointsOf(checks, checkHandlers),
  ...endpointsOf(staff, staffSettingsHandlers),
  ...endpointsOf(apiKeys, keyHandlers),
  ...endpointsOf(deliveries, deliveryHandlers),
  ...endpointsOf(changes, changeHandlers),
  ...endpointsOf(schedule, scheduleHandlers),
  ...endpointsOf(calendar, calendarHandlers),
  ...endpointsOf(connections, connectionHandlers),
  ...endpointsOf(bookings, deskBookingHandlers),
  ...endpointsOf(visitBill, billHandlers),
  ...endpointsOf(sales, deskSaleHandlers),
  ...endpointsOf(clients, deskClientHandlers),
  ...endpointsOf(clientNotes, clientNoteHandlers),
  ...endpointsOf(messages, messageHandlers),
  ...endpointsOf(clientRemoval, removalHandlers),
  ...endpointsOf(phoneBooking, phoneBookingHandlers),
  ...endpointsOf(series, deskSeriesHandlers),
  ...endpointsOf(waitlist, deskWaitlistHandlers),
  ...endpointsOf(charts, chartHandlers),
  ...endpointsOf(treatmentNotes, treatmentNoteHandlers),
  ...endpointsOf(screenings, screeningHandlers),
  ...endpointsOf(differences, differenceHandlers),
  ...endpointsOf(consultations, {
    ...deskConsultationHandlers,
    callDoctor: callDoctorHandler,
    joinAsDoctor: enterAsDoctor,
    exchangeAsDoctor,
  }),
  ...endpointsOf(programs, deskProgramHandlers),
  ...endpointsOf(giftCards, giftCardHandlers),
  ...endpointsOf(shop, deskShopHandlers),
  ...endpointsOf(imports, importHandlers),
  ...endpointsOf(commission, deskCommissionHandlers),
  ...endpointsOf(reports, reportHandlers),
  ...endpointsOf(payouts, payoutHandlers),
  ...endpointsOf(actionItems, actionItemHandlers),
  ...endpointsOf(support, deskSupportHandlers),
  ...endpointsOf(clientRecords, deskAccountHandlers),
  ...endpointsOf(formSettings, formSettingsHandlers),
  ...endpointsOf(mailSettings, { getMailTexts: () => ({ texts: builtInMailTexts }) }),
  ...endpointsOf(menu, deskMenuHandlers),
  ...endpointsOf(revisions, revisionHandlers),
  ...endpointsOf(settings, settingsHandlers),
  ...endpointsOf(audit, auditHandlers),
];
