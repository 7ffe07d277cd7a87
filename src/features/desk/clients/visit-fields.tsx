import { useAddressLabels } from '../../../blocks/address/use-address-labels';
import { usePricesText } from '../../../blocks/bill/prices-text';
import { priceOf, type Selection } from '../../../blocks/booking-draft/selection';
import { usePriceTag } from '../../../blocks/booking-draft/use-price-tag';
import type { Address } from '../../../contract/shapes';
import { MAX_PARTY_SIZE } from '../../../domain/visit';
import { useWidget } from '../../../runtime/context';
import type { Draft } from '../../../runtime/draft';
import { useFormat } from '../../../runtime/format';
import { FieldRow, SelectField, TextField } from '../../../ui/field';
import { Row, Text } from '../../../ui/layout';
import { Stepper } from '../../../ui/stepper';
import { useText } from '../text';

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
  const labels = useAddressLabels();
  const { facilities, kinds } = useWidget();
  const chosen = lines.map(({ service, quantity }) => ({ id: service.id, quantity }));
  const addressField = (name: keyof typeof labels) => ({
    name,
    label: labels[name],
    autoComplete: 'off',
    defaultValue: address?.[name],
  });

  function setQuantity(id: string, quantity: number) {
    onChange({
      lines: [...chosen.filter((line) => line.id !== id), ...(quantity > 0 ? [{ id, quantity }] : [])],
    });
  }

  return (
    <>
      <SelectField
        name="place"
        label={t('fields.place')}
        value={facility?.id ?? ''}
        onChange={({ target }) =>
          onChange({ kind: target.value ? 'facility' : 'mobile', facilityId: target.value })
        }
      >
        {facilities.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        {kinds.includes('mobile') && <option value="">{t('callOuts')}</option>}
      </SelectField>
      {kind === 'mobile' && (
        <>
          <TextField {...addressField('line1')} />
          <TextField {...addressField('line2')} optional />
          <FieldRow>
            <TextField {...addressField('city')} />
            <TextField {...addressField('state')} maxLength={2} />
            <TextField
              {...addressField('zip')}
              inputMode="numeric"
              onChange={({ target }) => onZip(target.value)}
            />
          </FieldRow>
        </>
      )}
      <SelectField
        name="service"
        label={t('book.addService')}
        value=""
        onChange={({ target }) => setQuantity(target.value, 1)}
      >
        <option value="" />
        {services
          .filter((service) => !chosen.some(({ id }) => id === service.id))
          .map((service) => (
            <option key={service.id} value={service.id}>
              {format.text(service.name)} · {priceTag(service, [priceOf(service, kind) ?? 0])}
            </option>
          ))}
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
