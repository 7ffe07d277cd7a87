import { useState } from 'react';
import * as v from 'valibot';
import { useLocation } from 'wouter';
import { AmountList } from '../../blocks/bill/bill-table';
import { useCodeEntries } from '../../blocks/bill/code-entries';
import { useTermsText } from '../../blocks/bill/use-terms-text';
import { AppliedCodes, CodeField, goodCodes, useRequireApplied } from '../../blocks/checkout/codes';
import { useKeptCodes } from '../../blocks/checkout/use-kept-codes';
import { ConsultationFacts } from '../../blocks/consultation/consultation-facts';
import { NeededForms } from '../../blocks/consultation/needed-forms';
import { PaymentChoices } from '../../blocks/payment/payment-choices';
import { usePayment } from '../../blocks/payment/use-payment';
import { Loaded, QueryFailure } from '../../blocks/query/loaded';
import { Objection, useSubmit } from '../../blocks/submit/use-submit';
import { failureCode } from '../../client/api-error';
import {
  type About,
  bookConsultation,
  type ConsultationOffer,
  type ConsultationQuote,
  listDoctors,
  moveConsultation,
  priceConsultation,
} from '../../contract/consultations';
import { virtualPaths } from '../../contract/virtual-paths';
import { useHost, useWidget } from '../../runtime/context';
import { useErrorText } from '../../runtime/error-text';
import { useFormat } from '../../runtime/format';
import { emit } from '../../runtime/host';
import { useScope } from '../../runtime/scope';
import { useLanguage } from '../../runtime/text';
import { ifRefused, useIdempotentSend } from '../../runtime/use-idempotent';
import { refresh, useQuery } from '../../runtime/use-query';
import { useSend } from '../../runtime/use-send';
import { useTabDraft } from '../../runtime/use-tab-draft';
import { useTimeFormat } from '../../runtime/use-time-format';
import { TextAreaField } from '../../ui/field';
import { Hint } from '../../ui/layout';
import { Notice } from '../../ui/notice';
import { Screen } from '../../ui/screen';
import { Section } from '../../ui/section';
import { CallReservation, TimeProblem } from './call-reservation';
import { changing } from './changing';
import { type AddPerson, PatientField } from './patient-field';
import { useText } from './text';
import { useChoices, viewerZone } from './use-choices';

const noteText = v.string();

interface SummaryStepProps {
  readonly about: About;
  readonly state: string;
  readonly offer: ConsultationOffer;
  readonly AddPerson: AddPerson;
  onBack(): void;
}

/** Shows the fee, and books. For a consultation that is being moved, it only confirms the new time. */
export function SummaryStep({ about, state, offer, AddPerson, onBack }: SummaryStepProps) {
  const t = useText();
  const errorText = useErrorText();
  const language = useLanguage();
  const { money } = useFormat();
  const time = useTimeFormat();
  const termsText = useTermsText(undefined);
  const send = useSend();
  const { code, element } = useHost();
  const { toast } = useScope();
  const { currency } = useWidget().business;
  const [, navigate] = useLocation();
  const { doctorId, start, personId } = useChoices();
  const sendOnce = useIdempotentSend(`consultation ${about.id}`);
  const isMove = about.kind === 'consultation';
  const kept = useKeptCodes(isMove ? null : `consultation ${about.id}`);
  const { codes } = kept;
  const noteDraft = useTabDraft(`consultation ${about.id}`, noteText);
  const requireApplied = useRequireApplied();
  const codeEntries = useCodeEntries();
  const query = useQuery(
    priceConsultation,
    { about, start, personId, codes },
    { once: true, keepPreviousData: true },
  );
  const doctor = useQuery(listDoctors, doctorId ? { about, state } : null).data?.doctors.find(
    ({ id }) => id === doctorId,
  );
  const payment = usePayment(...useState<string>(), true);
  const { run, form, formFor } = useSubmit();
  // By way of `run`, which clears a complaint about the bill as it was.
  const changeCodes = (wanted: string[]) => run(() => kept.change(wanted));
  const choices = { state, doctorId, start, timeZone: viewerZone() };

  /** An earlier try has booked something else, which one more press here would book a second time. */
  function showEarlier(error: unknown): undefined {
    if (failureCode(error) !== 'request.changed') throw error;
    toast(errorText('request.changed'));
    navigate(virtualPaths.consultations, { replace: true });
  }

  async function book(quote: ConsultationQuote, note: string) {
    const { fee, due, hold, paysBy, forms, problem } = quote;
    // What is in the way may be the call that an earlier try made, and only the server can tell.
    if (problem && !sendOnce.wasTried()) throw new Objection({ message: errorText(problem) });
    if (forms.some(({ status }) => status === 'toSign'))
      throw new Objection({ message: errorText('consultation.formsFirst') });
    const way = paysBy === 'card' ? await payment.settle() : undefined;
    if (way === null) return undefined;
    const cardId = way?.method === 'card' ? way.cardId : undefined;
    const input = {
      ...choices,
      about,
      personId,
      note,
      cardId,
      language,
      codes: goodCodes(quote.codes),
      expectedFee: fee,
      expectedDue: due,
      expectedHold: hold,
    };
    const booked = await sendOnce(bookConsultation, input)
      .catch(showEarlier)
      .catch(ifRefused(() => refresh(priceConsultation)));
    if (!booked) return undefined;
    kept.spent(input.codes);
    noteDraft.drop();
    if (booked.status !== 'confirming')
      emit(element, 'wellness-booked', { bookingId: booked.id, total: fee, currency });
    return booked;
  }

  async function confirm({ note = '', ...values }: Record<string, FormDataEntryValue>) {
    if (!query.data) return;
    requireApplied(values);
    const made = await changing(
      isMove
        ? send(moveConsultation, { ...choices, consultationId: about.id })
        : book(query.data, String(note)),
    );
    if (made) navigate(`${virtualPaths.consultation(code, made)}?booked`, { replace: true });
  }

  const due = query.data?.due;
  return (
    <Screen
      name="consultation-summary"
      prose
      title={t('summary.title')}
      action={
        due !== undefined && (due > 0 ? t('summary.pay', { amount: money(due) }) : t('summary.confirm'))
      }
      onBack={onBack}
      {...formFor(confirm)}
      busy={form.busy || query.loading}
    >
      {start && !isMove && <CallReservation call={{ about, state, doctorId, start }} onChangeTime={onBack} />}
      <ConsultationFacts
        name={offer.name}
        when={
          start
            ? t('summary.callAt', { time: time(start, 'moment') })
            : t('where.review', { hours: offer.reviewHours })
        }
        doctor={doctor?.name ?? t('doctor.any')}
        aboutDoctor={t('summary.licensed', { state })}
        dependent={about.kind === 'offer' ? null : query.data?.dependent}
      />
      {about.kind === 'offer' && <PatientField AddPerson={AddPerson} />}
      <Loaded query={noteDraft.pending ?? query} heights={[120, 260]}>
        {(quote) => (
          <>
            {quote.problem && <TimeProblem problem={quote.problem} onChangeTime={onBack} />}
            <QueryFailure query={query} />
            {quote.forms.length > 0 && (
              <Section title={t('summary.forms')}>
                <NeededForms forms={quote.forms} personId={quote.dependent?.id} />
              </Section>
            )}
            {!isMove && (
              <TextAreaField
                name="note"
                label={t('summary.note')}
                optional
                maxLength={2000}
                defaultValue={noteDraft.saved}
                onChange={({ target }) => noteDraft.keep(target.value)}
              />
            )}
            {!isMove && (
              <Section title={t('summary.fees')}>
                <AmountList
                  entries={[
                    { label: t('summary.fee'), amount: quote.fee + quote.discount },
                    ...codeEntries.promo(quote.discount),
                    ...codeEntries.toPay(quote.fee, quote.giftCard),
                    ...(quote.hold > 0 ? [{ label: t('summary.hold'), amount: quote.hold }] : []),
                  ]}
                />
                {quote.hold > 0 && (
                  <Hint>
                    {quote.due > 0 && `${t('summary.feeHint', { fee: money(quote.due) })} `}
                    {t('summary.holdHint', { hold: money(quote.hold) })}
                  </Hint>
                )}
                {quote.fee + quote.discount > 0 && (
                  <CodeField
                    codes={quote.codes}
                    price={(wanted) => send(priceConsultation, { about, start, personId, codes: wanted })}
                    onChange={changeCodes}
                  />
                )}
                <AppliedCodes codes={kept.toShow(quote.codes)} onChange={changeCodes} />
                {quote.paysBy === 'desk' && <Hint>{t('summary.atDesk')}</Hint>}
                {quote.paysBy === 'card' && <PaymentChoices payment={payment} />}
              </Section>
            )}
            {quote.cancellation && (
              <Notice>{termsText(quote.cancellation, quote.cancellation.freeUntil < Date.now())}</Notice>
            )}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
