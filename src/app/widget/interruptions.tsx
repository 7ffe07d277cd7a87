import { useState } from 'react';
import { useStore } from 'zustand';
import { useHost, useSession, useWidgetState } from '../../runtime/context';
import { lazyPart } from '../../runtime/lazy-part';
import { Optional } from '../frame/error-boundary';

const OfferDialog = lazyPart(async () => (await import('../../features/affiliate/offer-dialog')).OfferDialog);

/** If the dialog cannot load, booking goes on without it, and checkout still applies the code. */
export const AffiliateWelcome = () =>
  useWidgetState((state) => state.offerUnseen) && (
    <Optional>
      <OfferDialog />
    </Optional>
  );

const Arrival = lazyPart(async () => (await import('../../blocks/sign-in/hosted/arrival')).Arrival);

/** Finishes a hosted sign-in, when the page's address shows a return from one. */
export function HostedReturn() {
  const { page } = useHost();
  // Spelled out, since the contract that names the parameter would join the first download.
  const [ticket] = useState(() => page.address().searchParams.get('wellness-sign-in'));
  return (
    ticket && (
      <Optional>
        <Arrival ticket={ticket} />
      </Optional>
    )
  );
}

const LapseDialog = lazyPart(async () => (await import('../../blocks/sign-in/lapse-dialog')).LapseDialog);

/** Tells a client whose sign-in the server has stopped accepting. The sign-in screen says so too. */
export function SignInLapse() {
  const isNews = useStore(useSession(), (session) => !!session.expiredClientId && !session.isLapseKnown);
  if (!isNews) return null;
  return (
    <Optional>
      <LapseDialog />
    </Optional>
  );
}
