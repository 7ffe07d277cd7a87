import { hairline, styled } from '../../../styles/stitches';
import { WithAccountDetails } from '../../blocks/account/with-account-details';
import { EstimateHint } from '../../blocks/bill/bill-table';
import { usePricesText } from '../../blocks/bill/prices-text';
import { useTermsText } from '../../blocks/bill/use-terms-text';
import type { StepProps } from '../../blocks/booking-draft/steps';
import { useProviders } from '../../blocks/booking-draft/use-providers';
import { type Order, useQuote } from '../../blocks/booking-draft/use-quote';
import { useGoToStep, useSelection } from '../../blocks/booking-draft/use-selection';
import { ReservationNotice } from '../../blocks/checkout/reservation-notice';
import { useText } from '../../blocks/checkout/text';
import { BankApproval } from '../../blocks/payment/bank-approval';
import { PaymentChoices } from '../../blocks/payment/payment-choices';
import { usePayment } from '../../blocks/payment/use-payment';
import { Loaded, QueryFailure } from '../../blocks/query/loaded';
import { Objection, useSubmit } from '../../blocks/submit/use-submit';
import type { FailureCode } from '../../client/api-error';
import { ApiError } from '../../client/api-error';
import type { Quote } from '../../contract/checkout';
import { depositByCard } from '../../domain/cancellation';
import { useErrorText } from '../../runtime/error-text';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import type { Query } from '../../runtime/use-query';
import { AlertScreen } from '../../ui/alert-screen';
import { Button } from '../../ui/button';
import { CheckField } from '../../ui/field';
import { Hint, Stack } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { CheckoutReads } from './checkout-reads';
import { Extras } from './extras';
import { useNote } from './note';
import { Total } from './total';
import { useBook } from './use-book';
import { useCharges } from './use-charges';
import { useVisitReservation } from './use-visit-reservation';

/** Refusals that nothing on this screen can mend. */
const BARS: FailureCode[] = [
  'business.testMode',
  'business.inactive',
  'account.testMode',
  'account.inactive',
  'account.tooManyVisits',
];

const Requirements = styled('div', {
  marginBottom: '-$2',
  paddingTop: '$3',
  borderTop: hairline,
  fontSize: '$small',
  ul: { paddingLeft: '$4', color: '$muted', listStyle: 'disc' },
  label: { alignItems: 'center', fontWeight: 500 },
});

export function CheckoutStep({ onBack }: StepProps) {
  const { order, quote } = useQuote();
  const services = useSelection().lines.map(({ service }) => service);
  return (
    <>
      <CheckoutReads />
      <BankApproval />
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
  const { draft, lines, entries, enter } = useSelection();
  const reservation = useVisitReservation(order);
  const quote = query.data;
  const deposit = quote ? depositByCard(quote.cancellation.deposit, quote.bill) : 0;
  const payment = usePayment(
    entries.payment,
    (key) => enter({ payment: key }),
    false,
    deposit > 0 || quote?.cardOnFile,
  );
  const book = useBook();
  const note = useNote();
  const goTo = useGoToStep();
  const { run, form } = useSubmit();
  const timeZone = useProviders(order.visit).data?.timeZone;
  const charges = useCharges(timeZone);
  const prices = usePricesText();
  const termsText = useTermsText(timeZone);

  const toApprove = lines.find(({ service }) => service.needsConsultation)?.service;
  const options = payment.options.data;
  // After a try with no reply, the visit in the way may be the one that it made. Booking again finds out.
  const problem = draft.idempotencyKey ? null : quote?.problem;
  const requirements = options?.requirements.map(format.text) ?? [];
  const due = Math.max(quote?.bill.due ?? 0, deposit);
  const chosen = payment.chosen === 'newCard' ? 'card' : payment.ways.get(payment.chosen ?? '')?.method;
  const mayDefer =
    chosen === 'card' && !!options?.atVisit && !quote?.cardOnFile && deposit > 0 && due > deposit;
  const defers = mayDefer && !!entries.paysRestAtVisit;
  const method = defers || (chosen === 'card' && quote?.cardOnFile) ? 'atVisit' : chosen;
  const summary = quote && charges.summary(quote, method);

  const submit = ({ unapplied }: Record<string, unknown>) =>
    run(async () => {
      if (!quote) return;
      if (problem) throw new Objection({ message: errorText(problem) });
      if (note.text === undefined) throw new ApiError(note.query.error ?? 'request.failed');
      if (unapplied) throw new Objection({ field: String(unapplied), message: t('unapplied') });
      if (requirements.length > 0 && !entries.acceptsRequirements) {
        throw new Objection({ field: 'requirements', message: t('requirements.missing') });
      }
      const way = due > 0 ? await payment.settle() : { method: 'atVisit' as const };
      if (way) await book(order, quote, defers ? { ...way, method: 'atVisit' } : way, note.text);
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
      dense
      title={t('title')}
      action={quote && options && charges.action(quote, method)}
      onBack={onBack}
      onSubmit={submit}
      problems={form.problems}
      busy={form.busy || query.loading || note.query.loading}
    >
      <ReservationNotice {...reservation} />
      {toApprove && (
        <Notice>
          {t('needsConsultation')}{' '}
          {!!toApprove.consultationFee &&
            t('consultationFee', { fee: format.money(toApprove.consultationFee, 'tag') })}
        </Notice>
      )}
      <Loaded query={query} heights={[30, 100, 72, 140]}>
        {(priced) => (
          <>
            {problem && (
              <Notice
                tone="danger"
                action={
                  <Button look="link" onClick={() => goTo(problem === 'form.underAge' ? 'services' : 'time')}>
                    {shell('change')}
                  </Button>
                }
              >
                {errorText(problem)}
              </Notice>
            )}
            <QueryFailure query={query} />
            <Total bill={priced.bill} />
            {(due > 0 || !options) && (
              <Stack gap={2} role="group" aria-label={t('payment.title')}>
                <PaymentChoices payment={payment} folds>
                  {mayDefer && (
                    <CheckField
                      name="paysRestAtVisit"
                      label={prices('restAtVisit')}
                      checked={defers}
                      onChange={({ target }) => enter({ paysRestAtVisit: target.checked })}
                    />
                  )}
                </PaymentChoices>
                {summary && <Hint>{summary}</Hint>}
              </Stack>
            )}
            {due === 0 && <EstimateHint bill={priced.bill} />}
            <Extras order={order} quote={priced} note={note} takesTips={!!options?.takesTips} />
            {requirements.length > 0 && (
              <Requirements role="group" aria-label={t('requirements.title')}>
                <ul>
                  {requirements.map((text) => (
                    <li key={text}>{text}</li>
                  ))}
                </ul>
                <CheckField
                  name="requirements"
                  label={t('requirements.accept')}
                  checked={!!entries.acceptsRequirements}
                  onChange={(event) => enter({ acceptsRequirements: event.target.checked })}
                />
              </Requirements>
            )}
            {timeZone && (
              <Hint>{termsText(priced.cancellation, priced.cancellation.freeUntil < Date.now())}</Hint>
            )}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
