import type { Order } from '../../blocks/booking-draft/use-quote';
import { useSelection } from '../../blocks/booking-draft/use-selection';
import { ApplyField } from '../../blocks/checkout/apply-field';
import { useText } from '../../blocks/checkout/text';
import { Objection } from '../../blocks/submit/use-submit';
import { priceOrder, type Quote } from '../../contract/checkout';
import { useErrorText } from '../../runtime/error-text';
import { useFormat } from '../../runtime/format';
import { useSend } from '../../runtime/use-send';
import { CheckField } from '../../ui/field';
import { Notice } from '../../ui/notice';

interface MembershipProps {
  readonly order: Order;
  readonly quote: Quote;
}

/** Lets a member keep their included services for another visit. */
export function IncludedServices({ order, quote }: MembershipProps) {
  const t = useText();
  const { lines, enter } = useSelection();
  const isIncluded = quote.allowance?.services.some(
    ({ id, count }) => count > 0 && lines.some(({ service }) => service.id === id),
  );
  if (!isIncluded) return null;

  return (
    <CheckField
      name="useMembership"
      label={t('membership.useServices')}
      checked={order.useMembership}
      onChange={(event) => enter({ skipMembership: !event.target.checked })}
    />
  );
}

export function CreditsField({ order, quote }: MembershipProps) {
  const t = useText();
  const format = useFormat();
  const errorText = useErrorText();
  const send = useSend();
  const { enter } = useSelection();
  const { count = 0, value = 0 } = quote.allowance?.credits ?? {};

  async function spend(typed: string) {
    if (!/^\d{0,5}$/.test(typed)) throw new Objection({ message: t('membership.wholeCredits') });
    const credits = Number(typed);
    const { creditsProblem } = await send(priceOrder, { ...order, credits });
    if (creditsProblem) throw new Objection({ message: errorText(creditsProblem) });
    enter({ credits });
  }

  return (
    <>
      <ApplyField
        name="credits"
        label={t('membership.credits')}
        hint={t('membership.balance', {
          count,
          value: format.money(value, 'tag'),
          usable: quote.usableCredits,
        })}
        inputMode="numeric"
        defaultValue={order.credits || ''}
        onApply={spend}
      />
      {quote.creditsProblem && <Notice tone="danger">{errorText(quote.creditsProblem)}</Notice>}
    </>
  );
}
