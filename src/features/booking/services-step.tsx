import { useCallback, useDeferredValue, useState } from 'react';
import { isAddOn, priceOf, selectionOf } from '../../blocks/visit/selection';
import type { StepProps } from '../../blocks/visit/steps';
import { changeVisit, useSelection } from '../../blocks/visit/use-selection';
import { useWidget, useWidgetStore } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { Row, Stack } from '../../ui/layout';
import { Pill } from '../../ui/pill';
import { Screen } from '../../ui/screen';
import { ServiceCard } from './service-card';
import { useText } from './text';

const SCREENFUL = 4;

export function ServicesStep({ onBack, onNext }: StepProps) {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const widget = useWidget();
  const store = useWidgetStore();
  const { categories, groupDiscount } = widget;
  const { kind, services, lines, visit } = useSelection();
  const [filter, setFilter] = useState('');
  const [tried, setTried] = useState(false);
  // The top of the list answers the press at once, however long the catalog is. The rest follows.
  const isWhole = useDeferredValue(true, false);

  const groups = categories
    .map(({ id, name }) => ({
      id,
      name: format.text(name),
      members: services.filter((each) => each.categoryId === id),
    }))
    .filter(({ members }) => members.length > 0);
  const addOns = { id: '', name: t('services.addOns'), members: services.filter(isAddOn) };
  const listed = [
    ...groups.filter(({ id }) => !filter || id === filter),
    ...(addOns.members.length ? [addOns] : []),
  ];
  const shown = isWhole
    ? listed
    : listed.slice(0, 1).map((group) => ({ ...group, members: group.members.slice(0, SCREENFUL) }));
  const quantityOf = (id: string) => lines.find(({ service }) => service.id === id)?.quantity ?? 0;

  // It stays the same function, so that a press redraws its own card alone.
  const setQuantity = useCallback(
    (id: string, quantity: number) => {
      const { draft, entries } = store.getState();
      const others = selectionOf(widget, draft, entries)
        .lines.map((line) => ({ id: line.service.id, quantity: line.quantity }))
        .filter((line) => line.id !== id);
      setTried(false);
      changeVisit(store, { lines: quantity > 0 ? [...others, { id, quantity }] : others });
    },
    [store, widget],
  );

  const problem = t(lines.length > 0 ? 'services.addOnAlone' : 'services.missing');

  return (
    <Screen
      name="services"
      title={t('services.title')}
      lead={groupDiscount ? t('services.groupDiscount', groupDiscount) : t('services.lead')}
      action={shell('next')}
      problems={tried && !visit ? [{ field: 'service', message: problem }] : []}
      onBack={onBack}
      onSubmit={() => (visit ? onNext() : setTried(true))}
    >
      {groups.length > 1 && (
        <Row gap={2} wraps role="radiogroup" aria-label={t('services.categories')}>
          {[{ id: '', name: t('services.all') }, ...groups].map(({ id, name }) => (
            <Pill key={id} name="category" checked={id === filter} onChange={() => setFilter(id)}>
              {name}
            </Pill>
          ))}
        </Row>
      )}
      {shown.map(({ id, name, members }) => (
        <Stack key={id} gap={3} role="group" aria-label={name}>
          <h3>{name}</h3>
          {members.map((service) => (
            <ServiceCard
              key={service.id}
              service={service}
              price={priceOf(service, kind) ?? 0}
              quantity={quantityOf(service.id)}
              onQuantity={setQuantity}
            />
          ))}
        </Stack>
      ))}
    </Screen>
  );
}
