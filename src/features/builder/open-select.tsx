import { useState } from 'react';
import { SelectField, TextField } from '../../ui/field';

const OTHER = '…';

interface OpenSelectProps {
  readonly name: string;
  readonly label: string;
  readonly options: readonly (readonly [value: string, label: string])[];
  readonly value: string;
  /** The words of the last option, and of the field that it reveals. */
  readonly other: { option: string; label: string; hint: string; problem?: string | undefined };
  onChange(value: string): void;
}

/** A list whose last option lets any other value be typed. */
export function OpenSelect({ name, label, options, value, other, onChange }: OpenSelectProps) {
  const [typing, setTyping] = useState(() => !options.some(([listed]) => listed === value));

  function pick(picked: string) {
    setTyping(picked === OTHER);
    onChange(picked === OTHER ? '' : picked);
  }

  return (
    <>
      <SelectField
        name={name}
        label={label}
        value={typing ? OTHER : value}
        onChange={({ target }) => pick(target.value)}
      >
        {options.map(([listed, text]) => (
          <option key={listed} value={listed}>
            {text}
          </option>
        ))}
        <option value={OTHER}>{other.option}</option>
      </SelectField>
      {typing && (
        <TextField
          name={`${name}.other`}
          label={other.label}
          hint={other.hint}
          problem={other.problem}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </>
  );
}
