import { usePricesText } from '../../../blocks/bill/prices-text';
import { priceOf, type Selection } from '../../../blocks/booking-draft/selection';
import { usePriceTag } from '../../../blocks/booking-draft/use-price-tag';
import type { Address } from '../../../contract/shapes';
import { MAX_PARTY_SIZE } from '../../../domain/visit';
import type { Draft } from '../../../runtime/draft';
import { useFormat } from '../../../runtime/format';
import { SelectField } from '../../../ui/field';
import { Row, Text } from '../../../ui/layout';
import { labeledOptions } from '../../../ui/options';
import { Stepper } from '../../../ui/stepper';
import { useText } from '../text';
import { PlaceFields } from './place-fields';

interface VisitFieldsProps {
  readonly selection: Selection;
  readonly address?: Address | undefined;
  onChange(change: Partial<Draft>): void;
  onZip(zip: string): void;
}

/** Where a visit is, and what is in it. */
export function VisitFields({
  selection: { kind, facility, services, lines },
  address,
  onChange,
  onZip,
}: VisitFieldsProps) {
  const t = useText();
  const format = useFormat();
  const prices = usePricesText();
  const priceTag = usePriceTag((price) => prices('from', { price }));
  const chosen = lines.map(({ service, quantity }) => ({ id: service.id, quantity }));

  function setQuantity(id: string, quantity: number) {
    onChange({
      lines: [...chosen.filter((line) => line.id !== id), ...(quantity > 0 ? [{ id, quantity }] : [])],
    });
  }

  return (
    <>
      <PlaceFields
        facilityId={facility?.id}
        address={address}
        onZip={onZip}
        onPlace={(facilityId) => onChange({ kind: facilityId ? 'facility' : 'mobile', facilityId })}
      />
      <SelectField
        name="service"
        label={t('book.addService')}
        value=""
        onChange={({ target }) => setQuantity(target.value, 1)}
      >
        <option value="" />
        {labeledOptions(
          services.filter((service) => !chosen.some(({ id }) => id === service.id)),
          (service) => `${format.text(service.name)} · ${priceTag(service, [priceOf(service, kind) ?? 0])}`,
        )}
      </SelectField>
      {lines.map(({ service, quantity }) => {
        const name = format.text(service.name);
        return (
          <Row key={service.id} spread>
            <Text strong>{name}</Text>
            <Stepper
              value={quantity}
              least={0}
              most={MAX_PARTY_SIZE}
              fewerLabel={t('book.fewer', { name })}
              moreLabel={t('book.more', { name })}
              onChange={(next) => setQuantity(service.id, next)}
            />
          </Row>
        );
      })}
    </>
  );
}
