import type { Order } from '../../blocks/booking-draft/use-quote';
import { useSelection } from '../../blocks/booking-draft/use-selection';
import { AppliedCodes, CodeField } from '../../blocks/checkout/codes';
import { priceOrder, type Quote } from '../../contract/checkout';
import { useWidgetStore } from '../../runtime/context';
import { useSend } from '../../runtime/use-send';

export function VisitCodeField({ order, quote }: { readonly order: Order; readonly quote: Quote }) {
  const send = useSend();
  const store = useWidgetStore();
  const { enter } = useSelection();
  return (
    <CodeField
      codes={quote.codes}
      price={(codes) => send(priceOrder, { ...order, codes })}
      onChange={(codes, { code, kind }) => {
        enter({ codes });
        // A promo outlives the tab. A gift card is as good as money, and so does not.
        if (kind === 'promo') store.setState({ promoCode: code });
      }}
    />
  );
}

export function VisitCodes({ quote }: { readonly quote: Quote }) {
  const store = useWidgetStore();
  const { enter } = useSelection();
  return (
    <AppliedCodes
      codes={quote.codes}
      onChange={(codes, gone) => {
        enter({ codes });
        if (store.getState().promoCode?.toUpperCase() === gone.code.toUpperCase())
          store.setState({ promoCode: undefined });
      }}
    />
  );
}
