import { Objection } from '../../blocks/form/use-submit';
import type { Order } from '../../blocks/visit/use-quote';
import { useSelection } from '../../blocks/visit/use-selection';
import { priceOrder, type Quote } from '../../contract/checkout';
import { useErrorText } from '../../runtime/error-text';
import { useFormat } from '../../runtime/format';
import { useSend } from '../../runtime/use-send';
import { CheckField } from '../../ui/field';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { ApplyField } from './apply-field';
import { useText } from './text';

/** Lets a member spend credits, or keep their included services for another visit. */
export function MembershipUse({ order, quote }: { readonly order: Order; readonly quote: Quote }) {
  const t = useText();
  const format = useFormat();
  const errorText = useErrorText();
  const send = useSend();
  const { lines, enter } = useSelection();
  if (!quote.allowance) return null;

  const { name, credits: balance, services } = quote.allowance;
  const included = services.some(
    ({ id, count }) => count > 0 && lines.some(({ service }) => service.id === id),
  );
  if (!balance && !included) return null;

  async function spend(typed: string) {
    if (!/^\d{0,5}$/.test(typed)) throw new Objection({ message: t('membership.wholeCredits') });
    const credits = Number(typed);
    const { creditsProblem } = await send(priceOrder, { ...order, credits });
    if (creditsProblem) throw new Objection({ message: errorText(creditsProblem) });
    enter({ credits });
  }

  return (
    <Section title={format.text(name)}>
      {balance && (
        <ApplyField
          name="credits"
          label={t('membership.credits')}
          hint={t('membership.balance', {
            count: balance.count,
            value: format.money(balance.value, 'tag'),
            usable: quote.usableCredits,
          })}
          inputMode="numeric"
          defaultValue={order.credits || ''}
          onApply={spend}
        />
      )}
      {quote.creditsProblem && <Notice tone="danger">{errorText(quote.creditsProblem)}</Notice>}
      {included && (
        <CheckField
          name="useMembership"
          label={t('membership.useServices')}
          checked={order.useMembership}
          onChange={(event) => enter({ skipMembership: !event.target.checked })}
        />
      )}
    </Section>
  );
}
