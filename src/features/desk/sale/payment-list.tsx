import type { DeskPayment } from '../../../contract/desk/sales';
import { useFormat } from '../../../runtime/format';
import { Hint, Row, Text } from '../../../ui/layout';
import { useClinicTime } from '../context';
import { useText } from '../text';

/** Every request to move a sale's money, oldest first. */
export function PaymentList({ payments }: { readonly payments: readonly DeskPayment[] }) {
  const t = useText();
  const { money } = useFormat();
  const time = useClinicTime();
  return payments.map(({ id, kind, state, amount, via, lastFour, at }) => (
    <Row key={id} spread top>
      <div>
        <Text size="small" tone={state === 'declined' ? 'danger' : undefined}>
          {[
            t(`money.kind.${kind}`),
            t(`money.via.${via}`) + (lastFour ? ` •••• ${lastFour}` : ''),
            kind !== 'disputeLost' && t(`money.state.${state}`),
          ]
            .filter(Boolean)
            .join(' · ')}
        </Text>
        <Hint>{time(at, 'moment')}</Hint>
      </div>
      <Text size="small" figures>
        {money(amount)}
      </Text>
    </Row>
  ));
}
