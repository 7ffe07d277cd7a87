import { useWidgetState } from '../runtime/context';
import { lazyPart } from '../runtime/lazy-part';
import { Optional } from './optional';

const OfferDialog = lazyPart(async () => (await import('../features/affiliate/offer-dialog')).OfferDialog);

/** If the dialog cannot load, booking goes on without it, and checkout still applies the code. */
export const AffiliateWelcome = () =>
  useWidgetState((state) => state.offerUnseen) && (
    <Optional>
      <OfferDialog />
    </Optional>
  );
