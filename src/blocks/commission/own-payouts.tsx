import { Hint, Stack } from '../../ui/layout';
import { Section } from '../../ui/section';
import { Paged } from '../query/paged';
import type { EarnerCalls } from './calls';
import { PayoutCard } from './payout-card';
import { useText } from './text';

export function OwnPayouts({ calls }: { readonly calls: EarnerCalls }) {
  const t = useText();
  return (
    <Section title={t('payouts.title')}>
      <Paged call={calls.listOwnPayouts} heights={[100]} empty={<Hint>{t('payouts.none')}</Hint>}>
        {({ payouts }) => (
          <Stack as="ul" gap={2}>
            {payouts.map((payout) => (
              <PayoutCard key={payout.id} payout={payout} party={payout.businessName} />
            ))}
          </Stack>
        )}
      </Paged>
    </Section>
  );
}
