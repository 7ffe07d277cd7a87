import { useAddressLabels } from '../../../blocks/address/use-address-labels';
import type { Address } from '../../../contract/shapes';
import { useWidget } from '../../../runtime/context';
import { FieldRow, SelectField, TextField } from '../../../ui/field';
import { namedOptions } from '../../../ui/options';
import { useText } from '../text';

interface PlaceFieldsProps {
  /** Left out for a call-out. */
  readonly facilityId: string | undefined;
  /** To begin with. */
  readonly address?: Address | undefined;
  onPlace(facilityId: string | undefined): void;
  onZip?(zip: string): void;
}

/** A facility, or the address of a call-out. */
export function PlaceFields({ facilityId, address, onPlace, onZip }: PlaceFieldsProps) {
  const t = useText();
  const labels = useAddressLabels();
  const { facilities, kinds } = useWidget();
  const addressField = (name: keyof Address) => ({
    name,
    label: labels[name],
    autoComplete: 'off',
    defaultValue: address?.[name],
  });
  return (
    <>
      <SelectField
        name="place"
        label={t('fields.place')}
        value={facilityId ?? ''}
        onChange={({ target }) => onPlace(target.value || undefined)}
      >
        {namedOptions(facilities)}
        {kinds.includes('mobile') && <option value="">{t('callOuts')}</option>}
      </SelectField>
      {!facilityId && (
        <>
          <TextField {...addressField('line1')} />
          <TextField {...addressField('line2')} optional />
          <FieldRow>
            <TextField {...addressField('city')} />
            <TextField {...addressField('state')} maxLength={2} />
            <TextField
              {...addressField('zip')}
              inputMode="numeric"
              onChange={({ target }) => onZip?.(target.value)}
            />
          </FieldRow>
        </>
      )}
    </>
  );
}
