import { useState } from 'react';
import { PayoutCard } from '../../../blocks/commission/payout-card';
import { useMoney } from '../../../blocks/commission/use-money';
import { Paged } from '../../../blocks/query/paged';
import { readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { listActionItems } from '../../../contract/desk/action-items';
import { type DeskPayout, listPayouts, settlePayout } from '../../../contract/desk/payouts';
import { refresh } from '../../../runtime/use-query';
import { useSend } from '../../../runtime/use-send';
import { Button } from '../../../ui/button';
import { EmptyState } from '../../../ui/empty-state';
import { TextField } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { Row, Stack, Text } from '../../../ui/layout';
import { cardIcon } from '../../../ui/more-icons';
import { Screen } from '../../../ui/screen';
import { POLL } from '../context';
import { useText } from '../text';

interface Answer {
  readonly payout: DeskPayout;
  readonly status: 'paid' | 'declined';
}

export function PayoutsScreen() {
  const t = useText();
  const [answer, setAnswer] = useState<Answer>();

  return (
    <Screen name="payouts" title={t('payouts.title')} lead={t('payouts.lead')}>
      <Paged
        call={listPayouts}
        {...POLL}
        heights={[100, 100]}
        empty={<EmptyState icon={cardIcon} title={t('payouts.none.title')} text={t('payouts.none.text')} />}
      >
        {({ payouts }) => (
          <Stack as="ul" gap={2}>
            {payouts.map((payout) => (
              <Request key={payout.id} payout={payout} onAnswer={setAnswer} />
            ))}
          </Stack>
        )}
      </Paged>
      {answer && <SettleDialog {...answer} onClose={() => setAnswer(undefined)} />}
    </Screen>
  );
}

function Request({ payout, onAnswer }: { readonly payout: DeskPayout; onAnswer(answer: Answer): void }) {
  const t = useText();
  const money = useMoney();
  const { payee, amount, unpaid, currency } = payout;

  return (
    <PayoutCard
      payout={payout}
      party={[payee.name, t(`payouts.kind.${payee.kind}`), payee.email].join(' · ')}
    >
      {payout.status === 'pending' && (
        <Row gap={2} wraps>
          {amount > unpaid ? (
            <Text size="small" tone="danger">
              {t('payouts.uncovered', { amount: money(unpaid, currency) })}
            </Text>
          ) : (
            <Button onClick={() => onAnswer({ payout, status: 'paid' })}>{t('payouts.paid.action')}</Button>
          )}
          <Button look="quiet" onClick={() => onAnswer({ payout, status: 'declined' })}>
            {t('payouts.declined.action')}
          </Button>
        </Row>
      )}
    </PayoutCard>
  );
}

function SettleDialog({ payout, status, onClose }: Answer & { onClose(): void }) {
  const t = useText();
  const money = useMoney();
  const send = useSend();
  const { formFor, field } = useSubmit({ note: t('fields.note') });

  async function settle(values: Record<string, FormDataEntryValue>) {
    const answer = readForm(settlePayout.input, { ...values, id: payout.id, status });
    // After a refusal too: a colleague may have settled it.
    await send(settlePayout, answer).finally(() => refresh(listPayouts, listActionItems));
    onClose();
  }

  return (
    <FormDialog title={t(`payouts.${status}.action`)} onClose={onClose} {...formFor(settle)}>
      <p>
        {t(`payouts.${status}.text`, {
          name: payout.payee.name,
          amount: money(payout.amount, payout.currency),
        })}
      </p>
      <TextField {...field('note')} optional hint={t('payouts.noteHint')} autoComplete="off" />
    </FormDialog>
  );
}
