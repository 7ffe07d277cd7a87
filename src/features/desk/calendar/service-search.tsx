import { useState } from 'react';
import { usePricesText } from '../../../blocks/bill/prices-text';
import { isAddOn, priceOf, takes } from '../../../blocks/booking-draft/selection';
import { usePriceTag } from '../../../blocks/booking-draft/use-price-tag';
import type { Service } from '../../../contract/widget';
import type { VisitKind } from '../../../domain/visit';
import { useFormat } from '../../../runtime/format';
import { useText } from '../text';
import { type Match, SearchField } from './search-field';
import { useCalendarText } from './text';

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export function useServiceMatch(kind: VisitKind | undefined) {
  const words = useCalendarText();
  const format = useFormat();
  const prices = usePricesText();
  const priceTag = usePriceTag((price) => prices('from', { price }));
  return (service: Service): Match => ({
    id: service.id,
    title: format.text(service.name),
    detail: [
      service.duration > 0 && words('minutes', { count: service.duration }),
      priceTag(service, [priceOf(service, kind) ?? 0]),
    ]
      .filter(Boolean)
      .join(' · '),
  });
}

/** Those that could join the chosen ones. An add-on needs a service that takes it. */
export const addable = (services: Service[], chosen: Service[]) =>
  services.filter(
    (service) =>
      !chosen.includes(service) && (!isAddOn(service) || chosen.some((each) => takes(each, service))),
  );

interface ServiceSearchProps {
  readonly name: string;
  readonly services: Service[];
  readonly kind: VisitKind | undefined;
  readonly autoFocus?: boolean;
  onPick(id: string): void;
}

/** Finds a service by any words of its name, whatever their case and accents. */
export function ServiceSearch({ name, services, kind, autoFocus, onPick }: ServiceSearchProps) {
  const t = useText();
  const words = useCalendarText();
  const matchOf = useServiceMatch(kind);
  const [typed, setTyped] = useState('');
  const sought = plain(typed).split(/\s+/);
  const matches = services
    .map(matchOf)
    .filter(({ title }) => sought.every((word) => plain(title).includes(word)));
  return (
    <SearchField
      {...{ name, typed, matches, autoFocus, onPick }}
      label={t('book.addService')}
      empty={words('book.noService')}
      onType={setTyped}
    />
  );
}
