import type { Program } from '../../contract/program-shapes';
import { formatAddress, useFormat } from '../../runtime/format';
import { useDay } from '../../runtime/use-day';
import { useTimeFormat } from '../../runtime/use-time-format';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/choice';
import { FactList } from '../../ui/fact-list';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Section } from '../../ui/section';
import { useText } from './text';

interface OrdersSectionProps {
  readonly program: Pick<Program, 'orders' | 'next'>;
  readonly timeZone?: string;
}

/** Each order and how far the pharmacy is with it, latest first. */
export function OrdersSection({ program: { orders, next }, timeZone }: OrdersSectionProps) {
  const t = useText();
  const day = useDay();
  const time = useTimeFormat(timeZone);
  const { money } = useFormat();
  const hasEnded = next.step === 'none';
  if (orders.length === 0) return null;

  return (
    <Section title={t('orders.title')}>
      <Stack as="ul" gap={2}>
        {[...orders].reverse().map(({ number, pharmacy, address, expectedOn, deliveredOn, ...order }) => (
          <Card key={number} as="li" padded>
            <Row spread wraps css={{ marginBottom: '$2' }}>
              <Text strong>{t(order.isRenewal ? 'orders.renewal' : 'orders.order', { number })}</Text>
              {pharmacy && (
                <Badge tone={deliveredOn || hasEnded ? 'plain' : 'accent'}>
                  {t(hasEnded && !deliveredOn ? 'untracked' : `pharmacy.${pharmacy}`)}
                </Badge>
              )}
            </Row>
            <FactList
              facts={[
                [t('facts.date'), time(order.at, 'date')],
                [t('facts.dose'), order.dose],
                [t('facts.total'), money(order.bill.total)],
                [t('facts.address'), address && formatAddress(address)],
                [t('facts.tracking'), order.tracking],
                [t('facts.expected'), !deliveredOn && expectedOn && day(expectedOn)],
                [t('facts.delivered'), deliveredOn && day(deliveredOn)],
              ]}
            />
            {pharmacy && hasEnded && !deliveredOn && (
              <Hint css={{ marginTop: '$2' }}>{t('orders.mayArrive')}</Hint>
            )}
          </Card>
        ))}
      </Stack>
    </Section>
  );
}
