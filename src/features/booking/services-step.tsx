import { Fragment, useCallback, useState } from 'react';
import { styled } from '../../../styles/stitches';
import { useText } from '../../blocks/booking-draft/booking-text';
import { isAddOn, priceOf, selectionOf, takes } from '../../blocks/booking-draft/selection';
import type { StepProps } from '../../blocks/booking-draft/steps';
import { changeVisit, useSelection } from '../../blocks/booking-draft/use-selection';
import type { Service } from '../../contract/widget';
import type { LocalizedText } from '../../domain/language';
import { plainText } from '../../domain/plain-text';
import { useWidget, useWidgetStore } from '../../runtime/context';
import { useFormat } from '../../runtime/format';
import { useShellText } from '../../runtime/shell-text';
import { Button } from '../../ui/button';
import { Input } from '../../ui/input';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { Pill } from '../../ui/pill';
import { Screen } from '../../ui/screen';
import { ServiceCard } from './service-card';

/** A menu longer than this gets a search box. */
const SHORT_MENU = 12;
/** So many cards are drawn at a time, which keeps a menu of hundreds quick. */
const PAGE = 30;

const AddOns = styled(Stack, {
  margin: '0 0 $2 $4',
  paddingLeft: '$3',
  borderLeft: '2px solid $border',
  fontSize: '$small',
  label: { paddingBlock: '$2' },
});

export function ServicesStep({ onBack, onNext, total }: StepProps) {
  const t = useText();
  const shell = useShellText();
  const format = useFormat();
  const widget = useWidget();
  const store = useWidgetStore();
  const { categories, groupDiscount } = widget;
  const { given, kind, facility, services, lines, visit, choose } = useSelection();
  const [filter, setFilter] = useState('');
  const [search, setSearch] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const [tried, setTried] = useState(false);

  const quantityOf = (id: string) => lines.find(({ service }) => service.id === id)?.quantity ?? 0;
  const menu = given ? [given] : services.filter((each) => !isAddOn(each));
  const groups = categories.filter(({ id }) => menu.some(({ categoryId }) => categoryId === id));
  // "b-12" finds "B12".
  const bare = (text: string) => plainText(text).replaceAll('-', '');
  const matches = (service: Service, category: LocalizedText) => {
    const texts = search ? [service.name, service.description, category] : [];
    const text = bare(texts.map(format.text).join(' '));
    return bare(search)
      .split(' ')
      .every((word) => text.includes(word));
  };
  const found = groups
    .filter(({ id }) => !filter || id === filter)
    .flatMap(({ id, name }) => menu.filter((each) => each.categoryId === id && matches(each, name)));
  const shown = found.filter(({ id }, place) => place < limit || quantityOf(id) > 0);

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

  const card = (service: Service) => (
    <ServiceCard
      key={service.id}
      service={service}
      price={priceOf(service, kind) ?? 0}
      quantity={quantityOf(service.id)}
      onQuantity={setQuantity}
    />
  );

  /** An add-on is booked once, so it shows under the first chosen service that takes it. */
  function addOnsUnder(service: Service) {
    if (quantityOf(service.id) === 0) return null;
    const chosen = shown.filter(({ id }) => quantityOf(id) > 0);
    const addOns = services.filter(
      (each) => isAddOn(each) && chosen.find((one) => takes(one, each)) === service,
    );
    return (
      addOns.length > 0 && (
        <AddOns gap={2} role="group" aria-label={t('services.addOns')}>
          <Hint aria-hidden="true">{t('services.addOns')}</Hint>
          {addOns.map(card)}
        </AddOns>
      )
    );
  }

  return (
    <Screen
      name="services"
      title={t('services.title')}
      lead={!given && (groupDiscount ? t('services.groupDiscount', groupDiscount) : t('services.lead'))}
      action={shell('next')}
      aside={lines.length > 0 && (total || ' ')}
      problems={tried && !visit ? [{ field: 'service', message: t('services.missing') }] : []}
      onBack={onBack}
      onSubmit={() => (visit ? onNext() : setTried(true))}
    >
      {menu.length > SHORT_MENU && (
        <Input
          part="input"
          type="search"
          autoComplete="off"
          aria-label={t('services.search')}
          placeholder={t('services.search')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          // The form's button is Next, which a search must not press.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      {groups.length > 1 && (
        <Row gap={2} wraps role="radiogroup" aria-label={t('services.categories')}>
          {[{ id: '', name: t('services.all') }, ...groups].map(({ id, name }) => (
            <Pill key={id} name="category" checked={id === filter} onChange={() => setFilter(id)}>
              {format.text(name)}
            </Pill>
          ))}
        </Row>
      )}
      {groups.map(({ id, name }) => {
        const members = shown.filter(({ categoryId }) => categoryId === id);
        return (
          members.length > 0 && (
            <Stack key={id} gap={3} role="group" aria-label={format.text(name)}>
              {!given && <h3>{format.text(name)}</h3>}
              {members.map((service) => (
                <Fragment key={service.id}>
                  {card(service)}
                  {addOnsUnder(service)}
                </Fragment>
              ))}
            </Stack>
          )
        );
      })}
      {shown.length < found.length && (
        <Button onClick={() => setLimit(limit + PAGE)}>
          {t('services.showMore', { rest: found.length - shown.length })}
        </Button>
      )}
      {given && (
        <Button onClick={() => choose({ givenServiceId: undefined, kind, facilityId: facility?.id })}>
          {t('services.seeAll')}
        </Button>
      )}
      <Text role="status" tone="muted">
        {found.length === 0 && t('services.noMatch', { search })}
      </Text>
    </Screen>
  );
}
