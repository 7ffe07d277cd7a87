import { useCountSteps } from '../../blocks/booking-draft/step-count';
import { listTimes } from '../../contract/availability';
import { getBenefits } from '../../contract/benefits';
import { type Booking, getUsualVisit, listBookings } from '../../contract/bookings';
import { listClientTasks } from '../../contract/next-steps';
import { useHost, useWidget, useWidgetStore } from '../../runtime/context';
import { emit } from '../../runtime/host';
import { changeDraft, changeEntries, clearDraft } from '../../runtime/store';
import { discard, refresh } from '../../runtime/use-query';

/** What becomes of the draft, for each way in which checking out can end. */
export function useOutcome() {
  const store = useWidgetStore();
  const { element } = useHost();
  const { currency } = useWidget().business;
  const count = useCountSteps();

  return {
    /** Only a confirmed booking ends the draft. */
    confirmed(booking: Booking) {
      count(['booked']);
      clearDraft(store);
      store.setState({ promoCode: undefined });
      emit(element, 'wellness-booked', {
        bookingId: booking.id,
        total: booking.billing?.bill.total ?? 0,
        currency,
      });
      void discard(getUsualVisit, listTimes);
      void refresh(listBookings, getBenefits, listClientTasks);
    },

    /** The flow shows that booking, after a reload too, until it is confirmed or falls through. */
    awaited: (bookingId: string) => changeDraft(store, { bookingId }),

    /** An earlier try went through, although its reply never came. The draft may have changed since. */
    bookedEarlier(bookingId: string) {
      changeEntries(store, { bookedEarlier: true });
      changeDraft(store, { bookingId });
    },

    /** The next try is a new request, and must not be answered as a repeat of this one. */
    refused() {
      changeEntries(store, { bookedEarlier: undefined });
      changeDraft(store, { idempotencyKey: undefined, bookingId: undefined });
    },

    /** With no time in the draft, the flow goes back to the calendar. */
    timeTaken(takenCode = 'time.taken') {
      void discard(listTimes);
      changeEntries(store, { takenStart: store.getState().draft.start, takenCode });
      changeDraft(store, { start: undefined });
    },
  };
}
