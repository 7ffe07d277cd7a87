import { checkServiceArea } from '../../contract/availability';
import type { Booking } from '../../contract/bookings';
import { paths } from '../../contract/paths';
import { listPeople } from '../../contract/people';
import { useClientId, useHost, useWidget } from '../../runtime/context';
import type { Controls } from '../../runtime/host';
import { changeDraft, changeEntries, clearDraft } from '../../runtime/store';
import { useSend } from '../../runtime/use-send';
import type { StepName } from './steps';
import { useGoToStep } from './use-selection';

/** Goes to a step of a draft that has just been filled in. */
export function useOpenDraft() {
  const { store, element, code, retry } = useHost();
  const { services } = useWidget();
  const goTo = useGoToStep();

  return (step: StepName) => {
    if (store.getState().draft.lines.every(({ id }) => services.some((each) => each.id === id)))
      return goTo(step);
    // The element starts again, and asks the server for the hidden services in its draft.
    retry();
    (element as HTMLElement & Controls).navigate(`${paths.business(code)}/${step}`);
  };
}

/** Starts a booking of the same again, at the choice of a time. */
export function useRebook() {
  const send = useSend();
  const { store } = useHost();
  const clientId = useClientId();
  const openDraft = useOpenDraft();

  return async ({ kind, facility, address, lines, provider, attendees }: Booking) => {
    const forOthers = attendees.some(({ id }) => id !== clientId);
    const people = forOthers ? await send(listPeople, {}) : [];
    // The place of anyone who is no longer listed is left empty, so the flow asks who takes it.
    const havers = (serviceId: string) =>
      attendees
        .filter(({ serviceIds }) => serviceIds.includes(serviceId))
        .map(({ id }) => (id === clientId || people.some((each) => each.id === id) ? id : ''));
    // The fee may have changed. If the address is no longer served, its step says so.
    const area =
      kind === 'mobile' && (await send(checkServiceArea, { zip: address.zip }).catch(() => undefined));
    const place = { ...address, placeId: '' };

    const { beganFrom } = store.getState().entries;
    clearDraft(store);
    changeDraft(store, {
      kind,
      facilityId: facility?.id,
      lines: lines.map(({ id, quantity }) => ({ id, quantity })),
      providerId: provider.id,
      forOthers,
    });
    changeEntries(store, {
      beganFrom,
      attendees: Object.fromEntries(lines.map(({ id }) => [id, havers(id)])),
      ...(kind === 'mobile' && (area ? { address: place, travelFee: area.travelFee } : { typed: place })),
    });
    openDraft('time');
  };
}
