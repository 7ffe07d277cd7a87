import * as consultations from '../../../contract/desk/consultations';
import * as mailSettings from '../../../contract/desk/mail-settings';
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
import { serving } from '../../platform/api/endpoint';
import { builtInMailTexts } from '../../platform/catalog/mail-texts';

export const deskHandlers = [
  staffHandlers,
  firstRunHandlers,
  checkHandlers,
  staffSettingsHandlers,
  keyHandlers,
  deliveryHandlers,
  changeHandlers,
  scheduleHandlers,
  calendarHandlers,
  connectionHandlers,
  deskBookingHandlers,
  billHandlers,
  deskSaleHandlers,
  deskClientHandlers,
  clientNoteHandlers,
  messageHandlers,
  removalHandlers,
  phoneBookingHandlers,
  deskSeriesHandlers,
  deskWaitlistHandlers,
  chartHandlers,
  treatmentNoteHandlers,
  screeningHandlers,
  differenceHandlers,
  serving(consultations, {
    ...deskConsultationHandlers,
    callDoctor: callDoctorHandler,
    joinAsDoctor: enterAsDoctor,
    exchangeAsDoctor,
  }),
  deskProgramHandlers,
  giftCardHandlers,
  deskShopHandlers,
  importHandlers,
  deskCommissionHandlers,
  reportHandlers,
  payoutHandlers,
  actionItemHandlers,
  deskSupportHandlers,
  deskAccountHandlers,
  formSettingsHandlers,
  serving(mailSettings, { getMailTexts: () => ({ texts: builtInMailTexts }) }),
  deskMenuHandlers,
  revisionHandlers,
  settingsHandlers,
  auditHandlers,
];
