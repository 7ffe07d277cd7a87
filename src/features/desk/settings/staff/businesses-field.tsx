import { CheckField, FieldGroup } from '../../../../ui/field';
import { useDesk } from '../../context';
import { useStaffText } from './text';

export const toggled = <Item,>(list: Item[], item: Item) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

interface BusinessesFieldProps {
  readonly name: string;
  readonly label: string;
  readonly worksEverywhere: boolean;
  /** Null for every business. */
  readonly value: string[] | null;
  onChange(codes: string[] | null): void;
}

/** Where a colleague or a key works. It is left out where there is nothing to choose. */
export function BusinessesField({ worksEverywhere, value, onChange, ...field }: BusinessesFieldProps) {
  const t = useStaffText();
  const { business, businesses } = useDesk();
  if (!worksEverywhere && businesses.length === 1 && value?.length === 1) return null;
  return (
    <FieldGroup {...field}>
      {worksEverywhere && (
        <CheckField
          inGroup
          name={field.name}
          label={t('everywhere')}
          checked={!value}
          onChange={() => onChange(value ? null : [business.code])}
        />
      )}
      {value &&
        businesses.map(({ code, name }) => (
          <CheckField
            key={code}
            inGroup
            name={field.name}
            label={name}
            checked={value.includes(code)}
            onChange={() => onChange(toggled(value, code))}
          />
        ))}
    </FieldGroup>
  );
}
