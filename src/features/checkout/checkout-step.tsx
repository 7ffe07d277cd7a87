import { WithAccountDetails } from '../../blocks/account/with-account-details';
import { BillTable } from '../../blocks/bill/bill-table';
import { useTermsText } from '../../blocks/bill/use-terms-text';
import { Objection, useSubmit } from '../../blocks/form/use-submit';
import { PaymentChoices } from '../../blocks/payment/payment-choices';
import { usePayment } from '../../blocks/payment/use-payment';
import { Loaded, QueryFailure } from '../../blocks/query/loaded';
import type { StepProps } from '../../blocks/visit/steps';
import { useProviders } from '../../blocks/visit/use-providers';
import { type Order, useQuote } from '../../blocks/visit/use-quote';
import { useSelection } from '../../blocks/visit/use-selection';
import type { FailureCode } from '../../client/api-error';
import type { Quote } from '../../contract/checkout';
import { useErrorText } from '../../runtime/error-text';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import type { Query } from '../../runtime/use-query';
import { useTimeFormat } from '../../runtime/use-time-format';
import { AlertScreen } from '../../ui/alert-screen';
import { CheckField } from '../../ui/field';
import { Hint, Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { Section } from '../../ui/section';
import { CheckoutReads } from './checkout-reads';
import { Codes } from './codes';
import { MembershipUse } from './membership-use';
import { ReservationNotice } from './reservation-notice';
import { useText } from './text';
import { Tip } from './tip';
import { useBook } from './use-book';
import { useReservation } from './use-reservation';
import { VisitNotes } from './visit-notes';

/** Refusals that nothing on this screen can mend. */
const BARS: FailureCode[] = [
  'business.testMode',
  'business.inactive',
  'account.testMode',
  'account.inactive',
  'account.tooManyVisits',
];

export function CheckoutStep({ onBack }: StepProps) {
  const { order, quote } = useQuote();
  const services = useSelection().lines.map(({ service }) => service);
  return (
    <>
      <CheckoutReads />
      <WithAccountDetails services={services} onBack={onBack}>
        {order && <Checkout order={order} query={quote} onBack={onBack} />}
      </WithAccountDetails>
    </>
  );
}

function Checkout({
  order,
  query,
  onBack,
}: Pick<StepProps, 'onBack'> & { order: Order; query: Query<Quote> }) {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const errorText = useErrorText();
  const { lines, entries, enter } = useSelection();
  const reservation = useReservation(order);
  const payment = usePayment(entries.payment, (key) => enter({ payment: key }));
  const book = useBook();
  const { run, form } = useSubmit();
  const timeZone = useProviders(order.visit).data?.timeZone;
  const time = useTimeFormat(timeZone);
  const termsText = useTermsText(timeZone);

  const options = payment.options.data;
  const quote = query.data;
  const requirements = options?.requirements.map(format.text) ?? [];
  const due = quote?.bill.due ?? 0;
  const amount = format.money(due);
  const method = payment.chosen === 'newCard' ? 'card' : payment.ways.get(payment.chosen ?? '')?.method;

  const submit = ({ unapplied }: Record<string, unknown>) =>
    run(async () => {
      if (!quote) return;
      if (unapplied) throw new Objection({ field: String(unapplied), message: t('unapplied') });
      if (requirements.length > 0 && !entries.acceptsRequirements) {
        throw new Objection({ field: 'requirements', message: t('requirements.missing') });
      }
      const way = due > 0 ? await payment.settle() : { method: 'atVisit' as const };
      if (way) await book(order, quote, way);
    });

  if (reservation.failure && BARS.includes(reservation.failure))
    return (
      <AlertScreen
        title={t('barred')}
        text={errorText(reservation.failure)}
        action={onBack && shell('back')}
        onAction={onBack}
      />
    );

  return (
    <Screen
      name="checkout"
      title={t('title')}
      action={
        quote &&
        options &&
        t(due === 0 ? 'book.free' : method === 'hosted' ? 'book.hosted' : 'book.paid', { amount })
      }
      onBack={onBack}
      onSubmit={submit}
      problems={form.problems}
      busy={form.busy || query.loading}
    >
      <ReservationNotice {...reservation} />
      {lines.some(({ service }) => service.needsConsultation) && <Notice>{t('needsConsultation')}</Notice>}
      <VisitNotes />
      <Loaded query={query} heights={[140, 70, 260]}>
        {(priced) => (
          <>
            <MembershipUse order={order} quote={priced} />
            {options?.takesTips && <Tip subtotal={priced.bill.subtotal} />}
            <Section title={t('bill')}>
              <Stack gap={4}>
                <QueryFailure query={query} />
                <BillTable bill={priced.bill} />
                <Codes order={order} quote={priced} />
              </Stack>
            </Section>
            {(due > 0 || !options) && (
              <Section title={t('payment.title')}>
                <PaymentChoices payment={payment} />
                {method === 'card' && (
                  <Hint>
                    {priced.authorizeAt
                      ? t('payment.holdLater', { amount, day: time(priced.authorizeAt, 'day') })
                      : t('payment.holdNow', { amount })}
                  </Hint>
                )}
              </Section>
            )}
            {requirements.length > 0 && (
              <Section title={t('requirements.title')}>
                <Stack as="ul" gap={1} css={{ paddingLeft: '$5', listStyle: 'disc', fontSize: '$small' }}>
                  {requirements.map((text) => (
                    <li key={text}>{text}</li>
                  ))}
                </Stack>
                <CheckField
                  name="requirements"
                  label={t('requirements.accept')}
                  checked={!!entries.acceptsRequirements}
                  onChange={(event) => enter({ acceptsRequirements: event.target.checked })}
                />
              </Section>
            )}
            {timeZone && (
              <Notice>{termsText(priced.cancellation, priced.cancellation.freeUntil < Date.now())}</Notice>
            )}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
