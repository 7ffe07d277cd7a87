import { useState } from 'react';
import type { Balance } from '../../contract/commission-shapes';
import { useWidget } from '../../runtime/context';
import { useErrorText } from '../../runtime/error-text';
import { useScope } from '../../runtime/scope';
import { useLanguage } from '../../runtime/text';
import { useIdempotentSend } from '../../runtime/use-idempotent';
import { refresh } from '../../runtime/use-query';
import { Button } from '../../ui/button';
import { Card } from '../../ui/choice';
import { TextField } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Section } from '../../ui/section';
import { readAmount } from '../submit/read-amount';
import { Objection, useSubmit } from '../submit/use-submit';
import type { EarnerCalls } from './calls';
import { Figures } from './figures';
import { useText } from './text';
import { useMoney } from './use-money';

/** This business's balance, and that of any other where something has been earned. */
export function Balances({ calls, balances }: { readonly calls: EarnerCalls; readonly balances: Balance[] }) {
  const t = useText();
  const here = useWidget().business.id;
  const shown = balances.filter(
    ({ businessId, earned, paid, pending }) => businessId === here || earned || paid || pending,
  );
  return (
    <Section title={t('balance.title')}>
      {shown.map((balance) => (
        <BalanceCard key={balance.businessId} calls={calls} balance={balance} />
      ))}
    </Section>
  );
}

interface BalanceProps {
  readonly calls: EarnerCalls;
  readonly balance: Balance;
}

function BalanceCard({ calls, balance }: BalanceProps) {
  const t = useText();
  const money = useMoney();
  const [requesting, setRequesting] = useState(false);
  const { businessName, currency, available } = balance;
  const sums = ['earned', 'paid', 'pending'] as const;

  return (
    <Card padded role="group" aria-label={businessName}>
      <Stack>
        <Row spread wraps>
          <div>
            <Hint>{t('balance.available', { business: businessName })}</Hint>
            <Text strong figures css={{ fontSize: '$title' }}>
              {money(available, currency)}
            </Text>
          </div>
          {available > 0 && (
            <Button look="primary" onClick={() => setRequesting(true)}>
              {t('request.title')}
            </Button>
          )}
        </Row>
        <Figures figures={sums.map((name) => [t(`balance.${name}`), money(balance[name], currency)])} />
        {available < 0 && <Hint>{t('balance.overdrawn')}</Hint>}
      </Stack>
      {requesting && <RequestDialog calls={calls} balance={balance} onClose={() => setRequesting(false)} />}
    </Card>
  );
}

function RequestDialog({ calls, balance, onClose }: BalanceProps & { onClose(): void }) {
  const t = useText();
  const errorText = useErrorText();
  const money = useMoney();
  const language = useLanguage();
  const send = useIdempotentSend();
  const { toast } = useScope();
  const { formFor, field } = useSubmit({ amount: t('amount') }, { 'payout.overBalance': 'amount' });
  const { businessId, businessName, currency, available } = balance;

  async function request(values: Record<string, FormDataEntryValue>) {
    const amount = readAmount(String(values.amount));
    if (!amount)
      throw new Objection({ ...field('amount'), field: 'amount', message: errorText('field.amount') });
    // After a refusal too, which may mean that the balance on screen is stale.
    const payout = await send(calls.requestPayout, { businessId, amount, language }).finally(() =>
      refresh(calls.listBalances, calls.listOwnPayouts),
    );
    toast(t('request.sent', { amount: money(payout.amount, currency) }));
    onClose();
  }

  return (
    <FormDialog
      title={t('request.title')}
      action={t('request.action')}
      onClose={onClose}
      {...formFor(request)}
    >
      <p>{t('request.text', { business: businessName })}</p>
      <TextField
        {...field('amount')}
        hint={t('request.hint', { amount: money(available, currency) })}
        defaultValue={(available / 100).toFixed(2)}
        inputMode="decimal"
        autoComplete="off"
      />
    </FormDialog>
  );
}
