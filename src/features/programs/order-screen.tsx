import { useState } from 'react';
import { Redirect } from 'wouter';
import { OwnAddressFields } from '../../blocks/address/own-address-fields';
import { useAddressLabels } from '../../blocks/address/use-address-labels';
import { AmountList, type BillEntry } from '../../blocks/bill/bill-table';
import { useCodeEntries } from '../../blocks/bill/code-entries';
import { AppliedCodes, CodeField, goodCodes, useRequireApplied } from '../../blocks/checkout/codes';
import { useKeptCodes } from '../../blocks/checkout/use-kept-codes';
import { PaymentChoices } from '../../blocks/payment/payment-choices';
import { usePayment } from '../../blocks/payment/use-payment';
import { ApprovalFacts } from '../../blocks/program/stage-facts';
import { QueryFailure } from '../../blocks/query/loaded';
import { readForm, useSubmit } from '../../blocks/submit/use-submit';
import { typedAddress } from '../../contract/inputs';
import { orderMedication, priceProgramOrder } from '../../contract/programs';
import { virtualPaths } from '../../contract/virtual-paths';
import { useHost } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useScope } from '../../runtime/scope';
import { ifRefused, useIdempotentSend } from '../../runtime/use-idempotent';
import { refresh, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { Hint, Stack } from '../../ui/layout';
import { Screen } from '../../ui/screen';
import { Section } from '../../ui/section';
import { changing } from './changing';
import { PatientSection } from './patient-section';
import type { StepProps } from './program-step';
import { useText } from './text';

/** A first order, a refill, or another try at one whose payment was declined. */
export function OrderScreen({ program, isDue, onLeave }: StepProps) {
  const t = useText();
  const format = useFormat();
  const send = useIdempotentSend(`order ${program.id} ${program.orders.length}`);
  const { code } = useHost();
  const { toast } = useScope();
  const { id: programId, kind, name, offer, approval, account, orders, nextOrder } = program;
  const ask = useSend();
  const requireApplied = useRequireApplied();
  const codeEntries = useCodeEntries();
  const kept = useKeptCodes(`order ${programId}`);
  const { codes } = kept;
  const query = useQuery(priceProgramOrder, codes.length > 0 ? { programId, codes } : null, {
    once: true,
    keepPreviousData: true,
  });
  const quote = (codes.length > 0 && query.data) || { bill: nextOrder, due: nextOrder.total, codes: [] };
  const { due } = quote;
  const { price, discount, credit, serviceFee, total, giftCard } = quote.bill;
  const [chosen, choose] = useState(account.card ? `card:${account.card.id}` : undefined);
  const payment = usePayment(chosen, choose, true);
  const { run, form, formFor } = useSubmit(useAddressLabels(), {
    'program.otherState': 'state',
    'area.zipNotFound': 'zip',
  });
  // By way of `run`, which clears a complaint about the bill as it was.
  const changeCodes = (wanted: string[]) => run(() => kept.change(wanted));
  const paysAtDesk = payment.options.data?.takesCards === false;
  const paysByCard = due > 0 && !paysAtDesk;

  const entries: BillEntry[] = [
    { label: format.text(name), amount: price },
    ...codeEntries.promo(discount),
    { label: t('bill.credit'), amount: -credit, look: 'saving' },
    { label: t('bill.serviceFee'), amount: serviceFee },
  ];

  async function order(values: Record<string, unknown>) {
    requireApplied(values);
    const address = offer.shipping ? readForm(typedAddress, values) : undefined;
    const way = paysByCard ? await payment.settle() : undefined;
    if (way === null) return;
    const cardId = way?.method === 'card' ? way.cardId : undefined;
    const agreed = { codes: goodCodes(quote.codes), expectedTotal: total, expectedDue: due };
    const { next } = await changing(send(orderMedication, { programId, ...agreed, address, cardId })).catch(
      // A code may have been spent elsewhere since.
      ifRefused(() => refresh(priceProgramOrder)),
    );
    kept.spent(agreed.codes);
    if (next.step !== 'awaitPayment') toast(t('order.done'));
    onLeave();
  }

  // The order was placed after all, and only its reply was lost.
  if (!isDue && form.problems) return <Redirect to={virtualPaths.program(code, programId)} replace />;

  return (
    <Screen
      name="program-order"
      narrow
      title={t(`order.title.${kind}`)}
      lead={format.text(name)}
      action={t('order.action', { amount: format.money(due) })}
      onBack={onLeave}
      {...formFor(order)}
      busy={form.busy || query.loading}
    >
      {approval && <ApprovalFacts kind={kind} approval={approval} />}
      {program.patient && <PatientSection patient={program.patient} />}
      {offer.shipping && (
        <Section title={t('order.address')}>
          <Hint>{t('order.addressHint', { count: offer.shipping.deliveryDays })}</Hint>
          <Stack>
            <OwnAddressFields
              address={orders.at(-1)?.address ?? undefined}
              onLocationFailure={() => toast(t('order.noLocation'))}
            />
          </Stack>
        </Section>
      )}
      {paysByCard && (
        <Section title={t('payment')}>
          <PaymentChoices payment={payment} />
        </Section>
      )}
      <Section title={t('order.summary')}>
        <AmountList
          entries={[
            ...entries.filter(({ amount }) => amount !== 0),
            { label: t('bill.total'), amount: total, look: 'sum' },
            ...codeEntries.toPay(total, giftCard),
          ]}
        />
        <QueryFailure query={query} />
        {nextOrder.total > 0 && (
          <CodeField
            codes={quote.codes}
            price={(wanted) => ask(priceProgramOrder, { programId, codes: wanted })}
            onChange={changeCodes}
          />
        )}
        <AppliedCodes codes={kept.toShow(quote.codes)} onChange={changeCodes} />
        {due > 0 && (
          <Hint>
            {t(paysAtDesk ? 'order.atDesk' : 'order.charged')}{' '}
            {account.authorized > 0 && t('order.hold', { amount: format.money(account.authorized) })}
          </Hint>
        )}
      </Section>
    </Screen>
  );
}
