import { useOpenDraft } from '../../blocks/booking-draft/use-rebook';
import { checkServiceArea } from '../../contract/availability';
import type { WaitlistEntry } from '../../contract/waitlist';
import { useHost } from '../../runtime/context';
import { changeDraft, changeEntries, clearDraft } from '../../runtime/store';
import { useSend } from '../../runtime/use-send';

/** Begins the usual booking of an entry's visit: past the choice of a time if there is a `start`, or else at it. */
export function useStartBooking() {
  const send = useSend();
  const { store } = useHost();
  const openDraft = useOpenDraft();

  return async ({ visit, address }: WaitlistEntry, start?: number) => {
    const { kind, facilityId, lines, providerId = null } = visit;
    const area = address && (await send(checkServiceArea, { zip: address.zip }));
    const { beganFrom } = store.getState().entries;
    clearDraft(store);
    changeDraft(store, { kind, facilityId, lines, providerId, start });
    changeEntries(store, {
      beganFrom,
      ...(address && { address: { ...address, placeId: '' }, travelFee: area?.travelFee }),
    });
    openDraft(start ? 'checkout' : 'time');
  };
}
