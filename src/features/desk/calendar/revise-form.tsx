import { type FormEvent, useState } from 'react';
import * as v from 'valibot';
import { useAddressLabels } from '../../../blocks/address/use-address-labels';
import { BillTable } from '../../../blocks/bill/bill-table';
import { priceOf } from '../../../blocks/booking-draft/selection';
import { QueryFailure } from '../../../blocks/query/loaded';
import { Objection, readForm, useSubmit } from '../../../blocks/submit/use-submit';
import { ApiError } from '../../../client/api-error';
import type { DeskBooking } from '../../../contract/desk/booking-shapes';
import type { Calendar } from '../../../contract/desk/calendar';
import { priceRevision, reviseVisit } from '../../../contract/desk/calendar';
import { typedAddress } from '../../../contract/inputs';
import { CALL_OUTS } from '../../../domain/catalog/business-file';
import { useWidget } from '../../../runtime/context';
import { formatAddress, useFormat } from '../../../runtime/format';
import { ifRefused, useIdempotentSend } from '../../../runtime/use-idempotent';
import { discard, useQuery } from '../../../runtime/use-query';
import { Hint, Stack } from '../../../ui/layout';
import { useSettled } from '../../../ui/use-settled';
import { changing } from '../booking/changing';
import { useDoseOverride } from '../booking/doses';
import { NoEmailNotice } from '../clients/contact-lines';
import { PlaceFields } from '../clients/place-fields';
import { useDesk } from '../context';
import { useText } from '../text';
import { useTell } from './news';
import { PanelForm, Picked } from './panel';
import { addable, ServiceSearch, useServiceMatch } from './service-search';
import { startOfWhen, whenOf } from './slot';
import { useCalendarText } from './text';
import { useLeeway, WhenFields } from './when-fields';

interface Seated {
  id: string;
  personId: string;
}

const without = (list: Seated[], others: Seated[]) =>
  list.filter(({ id, personId }) => !others.some((other) => other.id === id && other.personId === personId));

/** A visit's services, place, provider and time, with the bill that they come to. */
export function ReviseForm({
  calendar,
  booking,
  onDone,
}: {
  calendar: Calendar;
  booking: DeskBooking;
  onDone(): void;
}) {
  const t = useText();
  const words = useCalendarText();
  const format = useFormat();
  const widget = useWidget();
  const send = useIdempotentSend();
  const tell = useTell();
  const { timeZone } = useDesk().business;
  const { run, form } = useSubmit(useAddressLabels());
  // Only what is changed here is sent, so a colleague's change meanwhile is not undone.
  const [opened] = useState(booking);
  const { id: bookingId, attendees } = opened;
  const before = attendees.flatMap(({ id: personId, serviceIds }) =>
    serviceIds.map((id) => ({ id, personId })),
  );
  const [seated, setSeated] = useState(before);
  const [facilityId, setFacilityId] = useState(opened.facility?.id);
  const [typed, setTyped] = useState('');
  const [when, setWhen] = useState(() => whenOf(opened, timeZone));
  const start = startOfWhen(when, timeZone);
  const { leeway, box, explain } = useLeeway(start);
  const { offer, noteRefusal } = useDoseOverride(start);

  const kind = facilityId ? 'facility' : 'mobile';
  const matchOf = useServiceMatch(kind);
  const settled = useSettled(typed);
  const address = facilityId || !settled ? undefined : v.safeParse(typedAddress, JSON.parse(settled));
  const typedWhole = address?.success ? address.output : undefined;
  const isElsewhere =
    facilityId !== opened.facility?.id ||
    (!!address && (!typedWhole || formatAddress(typedWhole) !== formatAddress(opened.address)));
  const revision = {
    bookingId,
    add: without(seated, before),
    remove: without(before, seated),
    place: isElsewhere ? { facilityId, address: typedWhole } : undefined,
    providerId: when.providerId === opened.provider.id ? undefined : when.providerId,
  };
  const isWhole = seated.length > 0 && (!isElsewhere || !!facilityId || !!typedWhole);
  const quote = useQuery(priceRevision, isWhole ? revision : null, { once: true });
  const bill = quote.data?.bill;
  const provider = calendar.providers.find(({ id }) => id === when.providerId);
  const services = widget.services.filter(
    (service) => priceOf(service, kind) !== null && provider?.serviceIds.includes(service.id),
  );

  function noteAddress({ currentTarget }: FormEvent<HTMLFormElement>) {
    const { line1, line2, city, state, zip } = Object.fromEntries(new FormData(currentTarget));
    setTyped(line1 === undefined ? '' : JSON.stringify({ line1, line2, city, state, zip }));
  }

  const save = (values: Record<string, FormDataEntryValue>) =>
    run(async () => {
      if (seated.length === 0) throw new Objection({ field: 'service', message: t('book.noService') });
      if (!start)
        throw new Objection({
          field: when.time ? 'date' : 'time',
          message: t(when.time ? 'hours.noDate' : 'book.noTime'),
        });
      if (!facilityId) readForm(typedAddress, values);
      if (!bill) return explain(new ApiError(quote.error ?? 'request.failed'));
      const { add, remove, place, providerId } = revision;
      const isMoved = start !== startOfWhen(whenOf(opened, timeZone), timeZone);
      if (isMoved || place || providerId || add.length + remove.length > 0) {
        const { doseReason = '' } = values;
        const input = {
          ...revision,
          leeway,
          start: isMoved ? start : undefined,
          expectedTotal: bill.total,
          doseReason: String(doseReason),
        };
        const { client } = await changing(send(reviseVisit, input))
          .catch(ifRefused(() => discard(priceRevision)))
          .catch(noteRefusal)
          .catch(explain);
        tell({ text: words(client.email ? 'revise.done' : 'revise.doneUntold') });
      }
      onDone();
    });

  return (
    <PanelForm
      action={words('revise.action')}
      problems={form.problems}
      busy={form.busy || quote.loading || typed !== settled}
      onInput={noteAddress}
      onSubmit={save}
    >
      {attendees.map(({ id: personId, name }, index) => {
        const theirs = seated.filter((each) => each.personId === personId);
        const chosen = widget.services.filter(({ id }) => theirs.some((each) => each.id === id));
        return (
          <Stack key={personId} gap={2} role="group" aria-label={name}>
            <h3>{name}</h3>
            {theirs.map((each) => {
              const service = chosen.find(({ id }) => id === each.id);
              const title = format.text(
                service?.name ?? opened.lines.find(({ id }) => id === each.id)?.name ?? '',
              );
              return (
                <Picked
                  key={each.id}
                  title={title}
                  detail={service ? matchOf(service).detail : ''}
                  onRemove={() => setSeated(without(seated, [each]))}
                />
              );
            })}
            <ServiceSearch
              name={`service.${index}`}
              services={addable(services, chosen)}
              kind={kind}
              onPick={(id) => setSeated([...seated, { id, personId }])}
            />
          </Stack>
        );
      })}
      <PlaceFields
        facilityId={facilityId}
        address={opened.facility ? undefined : opened.address}
        onPlace={setFacilityId}
      />
      <WhenFields
        when={when}
        providers={calendar.providers}
        placeId={facilityId ?? CALL_OUTS}
        serviceIds={seated.map(({ id }) => id)}
        onChange={(change) => setWhen({ ...when, ...change })}
      />
      {box}
      {offer}
      {bill && <BillTable bill={bill} />}
      {bill && bill.total !== opened.total && (
        <Hint>{words('revise.was', { amount: format.money(opened.total) })}</Hint>
      )}
      <QueryFailure query={quote} />
      {!opened.client.email && <NoEmailNotice />}
    </PanelForm>
  );
}
