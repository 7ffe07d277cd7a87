import { useState } from 'react';
import { useAddressLabels } from '../../../blocks/address/use-address-labels';
import { BillTable } from '../../../blocks/bill/bill-table';
import { selectionOf } from '../../../blocks/booking-draft/selection';
import { GoButton } from '../../../blocks/navigation/go-button';
import { cardName } from '../../../blocks/payment/card-name';
import { QueryFailure } from '../../../blocks/query/loaded';
import { Objection, readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { ApiError } from '../../../client/api-error';
import type { Calendar } from '../../../contract/desk/calendar';
import { getDeskClient } from '../../../contract/desk/clients';
import { deskPaths } from '../../../contract/desk/paths';
import { bookForClient, priceForClient } from '../../../contract/desk/phone-booking';
import { typedAddress } from '../../../contract/inputs';
import { depositByCard } from '../../../domain/cancellation';
import { CALL_OUTS } from '../../../domain/catalog/business-file';
import { useWidget } from '../../../runtime/context';
import { ifRefused, useIdempotentSend } from '../../../runtime/use-idempotent';
import { refresh, useQuery } from '../../../runtime/use-query';
import { SelectField, TextField } from '../../../ui/field';
import { namedOptions } from '../../../ui/options';
import { changing } from '../booking/changing';
import { useDoseOverride } from '../booking/doses';
import { ClientNotices } from '../clients/note-notices';
import { PlaceFields } from '../clients/place-fields';
import { useBookingButton } from '../clients/use-booking-button';
import { useClinicTime, useDesk } from '../context';
import { useText } from '../text';
import { ClientSearch } from './client-search';
import { useTell } from './news';
import { Panel, PanelForm, Picked, WithMenu } from './panel';
import { addable, ServiceSearch, useServiceMatch } from './service-search';
import { type Slot, startOfWhen } from './slot';
import { useCalendarText } from './text';
import { useLeeway, WhenFields } from './when-fields';

interface BookPanelProps {
  readonly calendar: Calendar;
  /** It is the screen's, so that pressing another time keeps the client and the services. */
  readonly slot: Slot;
  onChange(slot: Slot): void;
  onBooked(date: string): void;
  onClose(): void;
}

export function BookPanel({ onClose, ...props }: BookPanelProps) {
  const t = useText();
  return (
    <Panel title={t('book.title')} onClose={onClose}>
      <WithMenu>
        <BookForm {...props} />
      </WithMenu>
    </Panel>
  );
}

/** One person's visit at a set time. Groups, codes and credits are for the full form. */
function BookForm({ calendar, slot, onChange, onBooked }: Omit<BookPanelProps, 'onClose'>) {
  const t = useText();
  const words = useCalendarText();
  const bookingText = useBookingButton();
  const time = useClinicTime();
  const widget = useWidget();
  const send = useIdempotentSend();
  const tell = useTell();
  const { run, form } = useSubmit(useAddressLabels());
  const [clientId, setClientId] = useState<string>();
  const [serviceIds, setServiceIds] = useState<string[]>([]);
  const [cardId, setCardId] = useState('');
  const [zip, setZip] = useState('');
  const [tried, setTried] = useState<Slot>();
  const start = startOfWhen(slot, useDesk().business.timeZone);
  const { leeway, box, explain } = useLeeway(start, slot.isOutsideHours);
  const { offer, noteRefusal } = useDoseOverride(start);
  const client = useQuery(getDeskClient, clientId ? { id: clientId } : null).data;

  const placeId = slot.placeId ?? widget.facilities[0]?.id ?? CALL_OUTS;
  const facilityId = placeId === CALL_OUTS ? undefined : placeId;
  const { visit, kind, lines, services } = selectionOf(
    widget,
    {
      facilityId,
      kind: facilityId ? 'facility' : 'mobile',
      providerId: slot.providerId || undefined,
      lines: serviceIds.map((id) => ({ id, quantity: 1 })),
    },
    // Only the ZIP code decides the price. The rest of the address is read on booking.
    {
      address: /^\d{5}/.test(zip)
        ? { line1: '', line2: '', city: '', state: '', placeId: '', zip: zip.slice(0, 5) }
        : undefined,
    },
  );
  const matchOf = useServiceMatch(kind);
  const chosen = lines.map(({ service }) => service);
  const provider = calendar.providers.find(({ id }) => id === slot.providerId);
  const room = chosen.length === 0 ? calendar.rooms.find(({ id }) => id === slot.roomId) : undefined;
  const offered = addable(services, chosen).filter(({ id }) =>
    [provider, room].every((each) => each?.serviceIds.includes(id) ?? true),
  );
  const order = client && visit && start ? { clientId: client.id, visit, start, useMembership: true } : null;
  const quote = useQuery(priceForClient, order, { once: true });
  const bill = quote.data?.bill;
  const card = client?.cards.find(({ id }) => id === cardId);
  const deposit = (card && quote.data?.cancellation.deposit) || 0;

  const soFar = new URLSearchParams([
    ['place', placeId],
    ['provider', slot.providerId],
    ['near', String(start ?? '')],
    ...chosen.map(({ id }) => ['service', id]),
  ]);

  const book = (values: Record<string, FormDataEntryValue>) =>
    run(async () => {
      setTried(slot);
      const missing = [
        !client && { field: 'client', message: words('book.noClient') },
        chosen.length === 0 && { field: 'service', message: t('book.noService') },
        !start && {
          field: slot.time ? 'date' : 'time',
          message: t(slot.time ? 'hours.noDate' : 'book.noTime'),
        },
      ].filter((problem) => problem !== false);
      if (missing.length > 0) throw new Objection(...missing);
      const address = facilityId ? undefined : readForm(typedAddress, values);
      if (!order || !bill) return explain(new ApiError(quote.error ?? 'service.notFound'));
      const { note, who, doseReason = '' } = values;
      const input = {
        ...order,
        address,
        leeway,
        expectedTotal: bill.total,
        expectedDue: bill.due,
        expectedDeposit: deposit,
        expectedPackageUses: quote.data?.packageUses,
        attendees: who ? chosen.map(({ id }) => ({ serviceId: id, personId: String(who) })) : [],
        note: String(note),
        doseReason: String(doseReason),
        payment: card ? { method: 'card' as const, cardId } : { method: 'atVisit' as const },
      };
      const booked = await changing(send(bookForClient, input))
        .catch(ifRefused(() => refresh(priceForClient)))
        .catch(noteRefusal)
        .catch(explain);
      tell({
        text: words('book.done', {
          name: booked.client.name,
          time: time(start, 'moment'),
          provider: booked.provider.name,
        }),
      });
      onBooked(slot.date);
    });

  return (
    <PanelForm
      action={bookingText(bill, bill ? depositByCard(deposit, bill) : 0) ?? words('book.action')}
      // What was wrong with one time says nothing of the next.
      problems={tried === slot ? form.problems : undefined}
      busy={form.busy || quote.loading}
      onSubmit={book}
    >
      {client ? (
        <>
          <Picked
            title={client.name}
            detail={client.phone || client.email}
            onRemove={() => setClientId(undefined)}
          />
          <ClientNotices clientId={client.id} />
        </>
      ) : (
        <ClientSearch onPick={setClientId} />
      )}
      {client && client.people.length > 1 && (
        <SelectField name="who" label={t('booking.people')}>
          {namedOptions(client.people)}
        </SelectField>
      )}
      {/* The key gives it the focus once a client is picked. */}
      <ServiceSearch
        key={clientId}
        name="service"
        autoFocus={!!clientId}
        services={offered}
        kind={kind}
        onPick={(id) => setServiceIds([...serviceIds, id])}
      />
      {chosen.map(matchOf).map(({ id, ...match }) => (
        <Picked
          key={id}
          {...match}
          onRemove={() => setServiceIds(serviceIds.filter((each) => each !== id))}
        />
      ))}
      <WhenFields
        takesAnyone
        when={slot}
        providers={calendar.providers}
        placeId={placeId}
        serviceIds={chosen.map(({ id }) => id)}
        onChange={(change) => onChange({ ...slot, ...change, isOutsideHours: false })}
      />
      {box}
      {offer}
      <PlaceFields
        facilityId={facilityId}
        onZip={setZip}
        onPlace={(id) => onChange({ ...slot, placeId: id ?? CALL_OUTS })}
      />
      {!!client?.cards.length && (
        <SelectField
          name="card"
          label={t('book.payment')}
          value={cardId}
          onChange={({ target }) => setCardId(target.value)}
        >
          <option value="">{t('money.method.atVisit')}</option>
          {client.cards.map((each) => (
            <option key={each.id} value={each.id}>
              {cardName(each)}
            </option>
          ))}
        </SelectField>
      )}
      <TextField
        name="note"
        label={t('fields.note')}
        hint={t('book.noteHint')}
        optional
        maxLength={1000}
        autoComplete="off"
      />
      {bill && <BillTable bill={bill} />}
      <QueryFailure query={quote} />
      {client && (
        <GoButton
          look="link"
          css={{ alignSelf: 'flex-start' }}
          to={`${deskPaths.bookFor(client.id)}?${soFar}`}
        >
          {words('book.full')}
        </GoButton>
      )}
    </PanelForm>
  );
}
