import { MINUTE } from '../../../domain/time';
import { businessesWithWaitlists } from '../../clinic/calendar/freed-times';
import { queueCalendarReadings, readCalendar } from '../../clinic/calendar/outside/outside-calendar';
import { dropCard } from '../../clinic/payments/saved-cards';
import { hearGateway } from '../../clinic/sales/gateway-news';
import { settleSale } from '../../clinic/sales/settle';
import { lapseCheckout } from '../../offerings/checkout/hosted/notification';
import { consultationSales } from '../../offerings/consultations/sale';
import { watchConsultation } from '../../offerings/consultations/watch';
import { membershipSales } from '../../offerings/memberships/sale';
import { programPurpose } from '../../offerings/programs/decisions';
import { programSales } from '../../offerings/programs/sale';
import { confirmSeries } from '../../offerings/repeating-visits/confirm';
import { giftCardSales } from '../../offerings/shop/gifts';
import { packageSales } from '../../offerings/shop/packages';
import { tellOfMove } from '../../offerings/visits/move-news';
import { lapseRequest, visitPurpose, visitRequests } from '../../offerings/visits/requests';
import { visitSales } from '../../offerings/visits/sale';
import { commission } from '../../office/commission/accrual';
import { sendMail } from '../../office/messages/mail';
import { sendText } from '../../office/messages/send-text';
import { notices } from '../../office/notices/listeners';
import { chaseForms, remind, remindOfCall } from '../../office/notices/reminder';
import { countOldSales, saleEntries } from '../../office/reports/entries';
import { compareWithGateway } from '../../office/restores/compare';
import { dropAttachment } from '../../office/support/handlers';
import { dueHolds } from '../../office/waitlist/due-holds';
import { offerFreedTimes, queueWaitlistLooks } from '../../office/waitlist/freed-times';
import { waitlist } from '../../office/waitlist/listeners';
import { webhooks } from '../../office/webhooks/listeners';
import { sendWebhook } from '../../office/webhooks/send';
import type { Wiring } from '../../platform/context/context';
import { NEVER } from '../../platform/jobs/queue';

/** Every list through which a lower folder reaches a higher one. */
export const wiring: Wiring = {
  saleKinds: {
    visit: visitSales,
    consultation: consultationSales,
    program: programSales,
    membership: membershipSales,
    package: packageSales,
    giftCard: giftCardSales,
  },
  purposes: { booking: visitPurpose, program: programPurpose },
  // A decision is announced before the visits that follow from it.
  listeners: [notices, webhooks, commission, saleEntries, visitRequests, waitlist],
  dueHolds,
  async queueRecurring(context) {
    await queueCalendarReadings(context);
    await queueWaitlistLooks(context);
  },
  async planRecurring(context) {
    await queueCalendarReadings(context);
    return (await businessesWithWaitlists(context)).length > 0 ? context.now() + MINUTE : NEVER;
  },
  runners: {
    sendMail,
    sendText,
    closeRoom: ({ video }, { room }) => video.close(room),
    remind,
    chaseForms,
    remindOfCall,
    sendWebhook,
    readCalendar,
    settleSale,
    dropCard,
    lapseCheckout,
    lapseRequest,
    tellOfMove,
    confirmSeries,
    offerFreedTimes,
    watchConsultation,
    compareWithGateway,
    countOldSales,
    hearGateway,
    dropAttachment,
  },
};
