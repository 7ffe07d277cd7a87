import { useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { useAddressLabels } from '../../../blocks/address/use-address-labels';
import { BillTable, EstimateHint } from '../../../blocks/bill/bill-table';
import { selectionOf } from '../../../blocks/booking-draft/selection';
import { cardName } from '../../../blocks/payment/card-name';
import { Loaded } from '../../../blocks/query/loaded';
import { Objection, readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { monthsOf } from '../../../blocks/time-picker/months';
import { TimePicker } from '../../../blocks/time-picker/time-picker';
import type { DeskBooking } from '../../../contract/desk/booking-shapes';
import { getDeskBooking } from '../../../contract/desk/bookings';
import type { DeskClient } from '../../../contract/desk/clients';
import { getDeskMenu, listDeskProviders } from '../../../contract/desk/menu';
import { deskPaths } from '../../../contract/desk/paths';
import { bookForClient, listDeskTimes, priceForClient } from '../../../contract/desk/phone-booking';
import { typedAddress } from '../../../contract/inputs';
import { depositByCard } from '../../../domain/cancellation';
import { useWidget, WidgetContext } from '../../../runtime/context';
import type { Draft } from '../../../runtime/draft';
import { useErrorText } from '../../../runtime/error-text';
import { useFormat } from '../../../runtime/format';
import { useGoBack } from '../../../runtime/use-go-back';
import { ifRefused, useIdempotentSend } from '../../../runtime/use-idempotent';
import { discard, refresh, useQuery } from '../../../runtime/use-query';
import { SelectField, TextAreaField, TextField } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { namedOptions } from '../../../ui/options';
import { Screen } from '../../../ui/screen';
import { Section } from '../../../ui/section';
import { useSettled } from '../../../ui/use-settled';
import { changing } from '../booking/changing';
import { useDoseOverride } from '../booking/doses';
import { useText } from '../text';
import { DepositNotice } from './deposit-notice';
import { LoadedClient } from './loaded-client';
import { MembershipFields } from './membership-fields';
import { UnpaidMembership } from './membership-section';
import { useBookingButton } from './use-booking-button';
import { VisitFields } from './visit-fields';

export function PhoneBooking({ clientId }: { readonly clientId: string }) {
  const menu = useQuery(getDeskMenu, {});
  const likeId = useSearchParams()[0].get('like');
  const like = useQuery(getDeskBooking, likeId ? { id: likeId } : null);
  return (
    <LoadedClient id={clientId} heights={[56, 69, 69]}>
      {(client) => (
        <Loaded query={menu} screen heights={[56, 69, 69]}>
          {(widget) => (
            <WidgetContext value={widget}>
              {likeId ? (
                <Loaded query={like} screen heights={[56, 69, 69]}>
                  {(booking) => (
                    <BookingForm
                      client={client}
                      like={booking.client.id === clientId ? booking : undefined}
                    />
                  )}
                </Loaded>
              ) : (
                <BookingForm client={client} />
              )}
            </WidgetContext>
          )}
        </Loaded>
      )}
    </LoadedClient>
  );
}

/** A whole booking on one screen, since the client is waiting on the phone. It starts `like` an earlier one, or from what the calendar's panel had. */
function BookingForm({
  client,
  like,
}: {
  readonly client: DeskClient;
  readonly like?: DeskBooking | undefined;
}) {
  const t = useText();
  const format = useFormat();
  const errorText = useErrorText();
  const widget = useWidget();
  const send = useIdempotentSend();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const { run, form, forget } = useSubmit(useAddressLabels());
  const [asked] = useSearchParams();
  const placeId = asked.get('place');
  const facility = widget.facilities.find(({ id }) => id === placeId);
  const [draft, setDraft] = useState<Draft>({
    kind: like?.kind ?? (facility ? 'facility' : placeId ? 'mobile' : widget.kinds[0]),
    facilityId: like?.facility?.id ?? (facility ?? widget.facilities[0])?.id,
    providerId: like?.provider.id ?? (asked.get('provider') || undefined),
    lines:
      like?.lines.map(({ id, quantity }) => ({ id, quantity })) ??
      asked.getAll('service').map((id) => ({ id, quantity: 1 })),
  });
  const { offer, noteRefusal } = useDoseOverride(draft.start);
  const [use, setUse] = useState({ useMembership: true, usePackages: true, credits: 0 });
  const home = like?.kind === 'mobile' ? like.address : undefined;
  const [zip, setZip] = useState(home?.zip ?? '');
  const [cardId, setCardId] = useState('');
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const bookingText = useBookingButton();
  const [typedCodes, setTypedCodes] = useState('');
  const pricedCodes = useSettled(typedCodes);
  const codes = pricedCodes.split(/[\s,]+/).filter(Boolean);

  // Only the ZIP code decides the times. The rest of the address is read on booking.
  const address = /^\d{5}/.test(zip)
    ? { line1: '', line2: '', city: '', state: '', placeId: '', zip: zip.slice(0, 5) }
    : undefined;
  const selection = selectionOf(widget, draft, { address });
  const { visit, lines, kind } = selection;
  const providers =
    useQuery(listDeskProviders, visit && { visit: { ...visit, providerId: undefined } }).data ?? [];
  const order =
    visit && draft.start ? { clientId: client.id, visit, start: draft.start, codes, ...use } : null;
  const quote = useQuery(priceForClient, order, { once: true, keepPreviousData: true });
  const bill = order && quote.data?.bill;
  const deposit = (bill && cardId && quote.data?.cancellation.deposit) || 0;
  const chargedNow = bill ? depositByCard(deposit, bill) : 0;
  const canName = lines.every(({ quantity }) => quantity <= client.people.length);
  const places = lines.flatMap(({ service, quantity }) =>
    Array.from({ length: quantity }, (_, index) => ({
      serviceId: service.id,
      name: `who:${service.id}:${index}`,
      label: format.text(service.name),
      had: like?.attendees.filter(({ serviceIds }) => serviceIds.includes(service.id))[index]?.id,
      index,
    })),
  );

  const asksWho = canName && client.people.length > 1;
  const whoHas = ({ name, had, index }: (typeof places)[number]) =>
    chosen[name] ?? (client.people.find(({ id }) => id === had) ?? client.people[index] ?? client).id;
  const attendees = asksWho
    ? places.map((place) => ({ serviceId: place.serviceId, personId: whoHas(place) }))
    : [];

  const useMonth = monthsOf(listDeskTimes, visit && { visit, clientId: client.id, attendees });

  function changeUse(next: typeof use) {
    setUse(next);
    // A refusal speaks of the bill as it was.
    forget();
  }

  const book = (values: Record<string, FormDataEntryValue>) =>
    run(async () => {
      const whole = kind === 'mobile' ? readForm(typedAddress, values) : undefined;
      if (!visit) throw new Objection({ field: 'service', message: t('book.noService') });
      if (!order || !bill) throw new Objection({ field: 'start', message: t('book.noTime') });
      const { note, doseReason = '' } = values;
      const input = {
        ...order,
        address: whole,
        expectedTotal: bill.total,
        expectedDue: bill.due,
        expectedPackageUses: quote.data?.packageUses,
        expectedDeposit: deposit,
        attendees,
        note: String(note),
        doseReason: String(doseReason),
        payment: cardId ? { method: 'card' as const, cardId } : { method: 'atVisit' as const },
      };
      const { id } = await changing(send(bookForClient, input))
        .catch(ifRefused(() => refresh(listDeskTimes, priceForClient)))
        .catch(noteRefusal);
      void discard(listDeskTimes);
      navigate(deskPaths.booking(id), { replace: true });
    });

  return (
    <Screen
      name="phone-booking"
      prose
      title={t('book.for', { name: client.name })}
      action={bookingText(bill, chargedNow) ?? t('book.title')}
      onBack={() => goBack(deskPaths.client(client.id))}
      onSubmit={book}
      problems={form.problems}
      // Nothing is booked until the bill on screen has the codes that were typed.
      busy={form.busy || quote.loading || typedCodes !== pricedCodes}
    >
      <VisitFields
        selection={selection}
        address={home}
        onZip={setZip}
        onChange={(change) => setDraft({ ...draft, ...change, providerId: undefined, start: undefined })}
      />
      {!canName && <Notice>{t('book.unnamed')}</Notice>}
      {asksWho &&
        places.map((place) => (
          <SelectField
            key={place.name}
            name={place.name}
            label={t('book.whoHas', { service: place.label })}
            value={whoHas(place)}
            onChange={({ target }) => setChosen({ ...chosen, [place.name]: target.value })}
          >
            {namedOptions(client.people)}
          </SelectField>
        ))}
      {visit && (
        <Section title={t('book.time')}>
          <SelectField
            name="provider"
            label={t('fields.provider')}
            value={draft.providerId ?? ''}
            onChange={({ target }) =>
              setDraft({ ...draft, providerId: target.value || undefined, start: undefined })
            }
          >
            {namedOptions([{ id: '', name: t('book.anyProvider') }, ...providers])}
          </SelectField>
          {offer}
          <TimePicker
            useMonth={useMonth}
            start={draft.start}
            near={Number(asked.get('near')) || undefined}
            onPick={(start) => setDraft({ ...draft, start })}
          />
        </Section>
      )}
      <Section title={t('money.title')}>
        {order && (
          <Loaded query={quote} heights={[64]}>
            {(priced) => (
              <>
                <BillTable bill={priced.bill} />
                <EstimateHint bill={priced.bill} />
              </>
            )}
          </Loaded>
        )}
        <UnpaidMembership clientId={client.id} />
        {order && quote.data && <MembershipFields quote={quote.data} use={use} onChange={changeUse} />}
        <TextField
          name="codes"
          label={t('book.codes')}
          optional
          autoComplete="off"
          maxLength={80}
          onChange={({ target }) => setTypedCodes(target.value)}
        />
        {order &&
          quote.data?.codes.map(
            ({ code, problem }) =>
              problem && <Notice key={code} tone="danger">{`${code} · ${errorText(problem)}`}</Notice>,
          )}
        <SelectField
          name="card"
          label={t('book.payment')}
          value={cardId}
          onChange={({ target }) => setCardId(target.value)}
        >
          {namedOptions([
            { id: '', name: t('money.method.atVisit') },
            ...client.cards.map((card) => ({ id: card.id, name: cardName(card) })),
          ])}
        </SelectField>
        {order && quote.data && <DepositNotice quote={quote.data} hasCard={!!cardId} />}
        <TextAreaField
          name="note"
          label={t('fields.note')}
          hint={t('book.noteHint')}
          optional
          maxLength={1000}
        />
      </Section>
    </Screen>
  );
}
