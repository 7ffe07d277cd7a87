import { type ReactNode, useState } from 'react';
import { hairline } from '../../../styles/stitches';
import { PaymentChoices } from '../../blocks/payment/payment-choices';
import { usePayment } from '../../blocks/payment/use-payment';
import { useShopText } from '../../blocks/shop/text';
import { useSubmit } from '../../blocks/submit/use-submit';
import { useFormat } from '../../runtime/format';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Screen } from '../../ui/screen';

interface PayScreenProps {
  readonly title: string;
  /** What leads to the total. */
  readonly amounts?: [label: string, cents: number][];
  readonly total: number;
  /** What the charge means, beside the button. */
  readonly terms: string;
  onPay(cardId: string): Promise<void>;
  onBack(): void;
  /** What is being bought. */
  readonly children: ReactNode;
}

/** The last step of buying anything in the shop. */
export function PayScreen({ title, amounts = [], total, terms, onPay, onBack, children }: PayScreenProps) {
  const t = useShopText();
  const { money } = useFormat();
  const [chosen, choose] = useState<string>();
  const payment = usePayment(chosen, choose, true);
  const { formFor } = useSubmit();

  async function pay() {
    const way = await payment.settle();
    if (way?.method === 'card') await onPay(way.cardId);
  }

  return (
    <Screen
      name="shop-checkout"
      narrow
      title={title}
      action={payment.options.data && t('pay.action', { amount: money(total) })}
      onBack={onBack}
      {...formFor(pay)}
    >
      {children}
      <Stack gap={1} css={{ paddingTop: '$4', borderTop: hairline }}>
        {amounts.map(([label, cents]) => (
          <Row key={label} spread>
            <Hint>{label}</Hint>
            <Text size="small" figures>
              {money(cents)}
            </Text>
          </Row>
        ))}
        <Row spread>
          <Text size="large" strong>
            {t('pay.total')}
          </Text>
          <Text size="large" strong figures>
            {money(total)}
          </Text>
        </Row>
      </Stack>
      <Stack gap={2} role="group" aria-label={t('pay.with')}>
        <PaymentChoices payment={payment} folds />
        <Hint>{terms}</Hint>
      </Stack>
    </Screen>
  );
}
