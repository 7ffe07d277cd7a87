import type { Order } from '../../blocks/booking-draft/use-quote';
import { useSelection } from '../../blocks/booking-draft/use-selection';
import { Objection } from '../../blocks/submit/use-submit';
import { priceOrder, type Quote } from '../../contract/checkout';
import { useWidgetStore } from '../../runtime/context';
import { useErrorText } from '../../runtime/error-text';
import { useShellText } from '../../runtime/shell-text';
import { useSend } from '../../runtime/use-send';
import { Button } from '../../ui/button';
import { Text } from '../../ui/layout';
import { checkIcon } from '../../ui/more-icons';
import { Notice } from '../../ui/notice';
import { ApplyField } from './apply-field';
import { useText } from './text';

/** The codes that took effect. The server would refuse a booking with any other. */
export const goodCodes = (quote: Quote) =>
  quote.codes.filter(({ problem }) => !problem).map(({ code }) => code);

/** One box for promo codes, referral codes and gift cards: the server tells them apart. */
export function CodeField({ order, quote }: { readonly order: Order; readonly quote: Quote }) {
  const t = useText();
  const errorText = useErrorText();
  const send = useSend();
  const store = useWidgetStore();
  const { enter } = useSelection();

  async function add(typed: string) {
    if (!typed) throw new Objection({ message: t('codes.empty') });
    const codes = [...goodCodes(quote).filter((code) => code.toLowerCase() !== typed.toLowerCase()), typed];
    const { problem, kind } = (await send(priceOrder, { ...order, codes })).codes.at(-1) ?? {};
    if (problem) throw new Objection({ message: errorText(problem) });
    enter({ codes });
    // A promo outlives the tab. A gift card is as good as money, and so does not.
    if (kind === 'promo') store.setState({ promoCode: typed });
  }

  return <ApplyField name="code" label={t('codes.label')} maxLength={40} clears onApply={add} />;
}

export function AppliedCodes({ quote }: { readonly quote: Quote }) {
  const t = useText();
  const shell = useShellText();
  const errorText = useErrorText();
  const store = useWidgetStore();
  const { enter } = useSelection();

  function remove(gone: string) {
    enter({ codes: quote.codes.map(({ code }) => code).filter((code) => code !== gone) });
    if (store.getState().promoCode?.toUpperCase() === gone.toUpperCase())
      store.setState({ promoCode: undefined });
  }

  return (
    <>
      {quote.codes.map(({ code, kind, problem }) => (
        <Notice
          key={code}
          tone={problem ? 'danger' : 'accent'}
          icon={problem ? undefined : checkIcon}
          action={
            <Button look="link" aria-label={t('codes.remove', { code })} onClick={() => remove(code)}>
              {shell('remove')}
            </Button>
          }
        >
          <Text strong>{code.toUpperCase()}</Text>
          <p role="status">{problem ? errorText(problem) : t(`codes.${kind ?? 'promo'}`)}</p>
        </Notice>
      ))}
    </>
  );
}
