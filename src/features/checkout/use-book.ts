import { useLocation } from 'wouter';
import { isUnsettled, wayToPay } from '../../blocks/booked-visit/use-booking';
import type { Order } from '../../blocks/booking-draft/use-quote';
import { useSelection } from '../../blocks/booking-draft/use-selection';
import { goodCodes } from '../../blocks/checkout/codes';
import type { Way } from '../../blocks/payment/use-payment';
import { ApiError } from '../../client/api-error';
import { createBooking, priceOrder, type Quote, reserveTime } from '../../contract/checkout';
import { paths } from '../../contract/paths';
import { useHost, useWidgetStore } from '../../runtime/context';
import { randomKey } from '../../runtime/random-key';
import { keepSource } from '../../runtime/source';
import { useLanguage } from '../../runtime/text';
import { usePayingSend } from '../../runtime/use-paying-send';
import { refresh } from '../../runtime/use-query';
import { useOutcome } from './use-outcome';

/** Books the order at the price that the client is looking at. */
export function useBook() {
  const send = usePayingSend();
  const { page } = useHost();
  const store = useWidgetStore();
  const language = useLanguage();
  const outcome = useOutcome();
  const [, navigate] = useLocation();
  const { address, attendees, entries, choose, enter } = useSelection();

  return async (order: Order, quote: Quote, way: Way, note: string) => {
    const { draft, affiliateId } = store.getState();
    const idempotencyKey = draft.idempotencyKey ?? randomKey();
    choose({ idempotencyKey });

    const input = {
      ...order,
      codes: goodCodes(quote.codes),
      credits: quote.creditsProblem ? 0 : order.credits,
      expectedTotal: quote.bill.total,
      expectedDue: quote.bill.due,
      expectedPackageUses: quote.packageUses,
      expectedDeposit: quote.cancellation.deposit ?? 0,
      address,
      attendees,
      note,
      payment: way.method === 'hosted' ? { ...way, returnUrl: page.address().href } : way,
      acceptsRequirements: entries.acceptsRequirements,
      affiliateId,
      source: keepSource(page),
      language,
    };

    const booking = await send(createBooking, input, { idempotencyKey }).catch(async (error) => {
      if (error instanceof ApiError && error.code === 'request.changed') {
        const { visit, start } = order;
        const { bookingId } = await send(reserveTime, { visit, start, idempotencyKey });
        if (bookingId) return outcome.bookedEarlier(bookingId);
      }
      if (error instanceof ApiError && error.endsAttempt) {
        outcome.refused();
        if (error.code === 'time.taken' || error.code === 'dose.tooClose') outcome.timeTaken(error.code);
        else if (error.code === 'form.medicalConsent' || error.code === 'form.notEligible')
          enter({ formsClearFor: undefined });
        // A code or a credit may have gone meanwhile. The client sees the bill as it now is.
        else await refresh(priceOrder);
      }
      throw error;
    });

    if (!booking) return;
    if (isUnsettled(booking)) {
      outcome.awaited(booking.id);
      const checkoutUrl = wayToPay(booking);
      if (checkoutUrl) page.leave(checkoutUrl);
    } else {
      navigate(paths.confirmation(booking.id), { replace: true });
      outcome.confirmed(booking);
    }
  };
}
