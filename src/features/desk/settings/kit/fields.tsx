import { type ComponentProps, useId, useState } from 'react';
import { styled } from '../../../../../styles/stitches';
import { readAmount } from '../../../../blocks/submit/read-amount';
import { CheckField, Field, FieldGroup, SelectField, TextAreaField, TextField } from '../../../../ui/field';
import { Input } from '../../../../ui/input';
import { Hint, Row } from '../../../../ui/layout';
import { useText } from '../text';
import { type SettingProps, useDraftBusiness, useSettingField } from './draft';

type InputProps = Pick<ComponentProps<'input'>, 'type' | 'inputMode' | 'placeholder' | 'readOnly'>;

export function TextSetting({
  at,
  label,
  hint,
  optional,
  onType,
  ...input
}: SettingProps & InputProps & { onType?(text: string): void }) {
  const { value = '', set, field } = useSettingField<string | number>({ at, label, hint, optional });
  function type(text: string) {
    set(text || undefined);
    onType?.(text);
  }
  return (
    <TextField
      {...field}
      {...input}
      autoComplete="off"
      style={input.readOnly ? { borderStyle: 'dashed', background: '#8881' } : undefined}
      value={value}
      onChange={({ target }) => type(target.value)}
    />
  );
}

interface FigureProps extends SettingProps {
  read(typed: string): number | undefined;
  show(value: number): string;
}

/** What cannot be read is kept as it was typed, for the server's check to name. */
function Figure({ read, show, ...props }: FigureProps) {
  const { value = '', otherwise, set, field } = useSettingField<number | string>(props);
  const [typed, setTyped] = useState(typeof value === 'number' ? show(value) : value);
  function type(text: string) {
    setTyped(text);
    set(text.trim() ? (read(text) ?? text) : undefined);
  }
  return (
    <TextField
      {...field}
      inputMode="decimal"
      autoComplete="off"
      placeholder={otherwise?.toString()}
      value={typed}
      onChange={({ target }) => type(target.value)}
    />
  );
}

/** Three digits after a comma could be thousands or a fraction, and are refused. */
function readFigure(typed: string): number | undefined {
  const text = typed.replace(/[%\s]/g, '');
  return /^-?(\d+(\.\d+|,\d\d?)?|\.\d+)$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}

export const NumberSetting = (props: SettingProps) => <Figure {...props} read={readFigure} show={String} />;

/** One number, or several with commas between. */
export function NumbersSetting(props: SettingProps) {
  const { value = [], set, field } = useSettingField<number | string | number[]>(props);
  const [typed, setTyped] = useState([value].flat().join(', '));

  function type(text: string) {
    setTyped(text);
    const numbers = text.match(/[^\s,;]+/g)?.map(Number) ?? [];
    set(numbers.some((each) => !Number.isFinite(each)) ? text : numbers.length > 1 ? numbers : numbers[0]);
  }

  return (
    <TextField {...field} autoComplete="off" value={typed} onChange={({ target }) => type(target.value)} />
  );
}

function readDollars(typed: string): number | undefined {
  const cents = readAmount(typed.replace(/(?<=\d),(?=\d{3}(\.\d\d)?\s*$)/, ''));
  return cents === undefined || !/\d/.test(typed) ? undefined : cents / 100;
}

export function MoneySetting({ label, ...props }: SettingProps) {
  const { currency = 'USD' } = useDraftBusiness();
  return (
    <Figure
      {...props}
      label={`${label} (${currency})`}
      read={readDollars}
      show={(value) => (value % 1 ? value.toFixed(2) : String(value))}
    />
  );
}

const Flag = styled('div', { '> p': { margin: '-8px 0 0 32px' } });

/** A checkbox with its hint beneath it. */
export function Switch({ hint, ...check }: ComponentProps<typeof CheckField>) {
  const id = useId();
  return (
    <Flag>
      <CheckField {...check} {...(hint && { 'aria-describedby': id })} />
      {hint && <Hint id={id}>{hint}</Hint>}
    </Flag>
  );
}

export function FlagSetting(props: SettingProps & { onSwitch?(isOn: boolean): void }) {
  const {
    value = false,
    otherwise = false,
    set,
    field: { optional: _, ...field },
  } = useSettingField<boolean>(props);
  function toggle(isOn: boolean) {
    set(isOn === otherwise ? undefined : isOn);
    props.onSwitch?.(isOn);
  }
  return <Switch {...field} checked={value} onChange={({ target }) => toggle(target.checked)} />;
}

export type Options = readonly (readonly [value: string, label: string])[];

/** A value that is not among the options, as one from a file may be, is offered too. */
export function ChoiceSetting({
  options,
  none = '',
  onChoose,
  ...props
}: SettingProps & {
  readonly options: Options;
  readonly none?: string;
  readonly onChoose?: ((value: string) => void) | undefined;
}) {
  const { value = '', otherwise, set, field } = useSettingField<string>(props);
  const all: Options =
    value && !options.some(([each]) => each === value) ? [[value, value], ...options] : options;
  function choose(chosen: string) {
    set(chosen || undefined);
    onChoose?.(chosen);
  }
  return (
    <SelectField {...field} value={value} onChange={({ target }) => choose(target.value)}>
      {!otherwise && <option value="">{none}</option>}
      {all.map(([each, label]) => (
        <option key={each} value={each}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}

const Ticks = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))',
  columnGap: '$4',
  maxHeight: 330,
  paddingInline: 4,
  marginInline: -4,
  overflowY: 'auto',
});

interface ChoicesProps extends SettingProps {
  readonly options: Options;
  /** The words for leaving the list out, which means every one. */
  readonly all?: string;
  /** An empty list means every one too. */
  readonly noneIsAll?: boolean;
}

export function ChoicesSetting({ options, all, noneIsAll, ...props }: ChoicesProps) {
  const t = useText();
  const { value, set, field } = useSettingField<string[]>(props);
  const chosen = value ?? [];
  const strays = chosen
    .filter((key) => !options.some(([each]) => each === key))
    .map((key) => [key, key] as const);
  const toggle = (key: string, isOn: boolean) =>
    set(isOn ? [...chosen, key] : chosen.filter((each) => each !== key));
  return (
    <FieldGroup {...field} optional={false}>
      {all && (
        <CheckField
          inGroup
          name={field.name}
          label={all}
          checked={noneIsAll ? chosen.length === 0 : !value}
          onChange={({ target }) => set(target.checked || noneIsAll ? undefined : [])}
        />
      )}
      {(value || !all || noneIsAll) && (
        <Ticks>
          {[...options, ...strays].map(([key, label]) => (
            <CheckField
              inGroup
              key={key}
              name={field.name}
              label={label}
              checked={chosen.includes(key)}
              onChange={({ target }) => toggle(key, target.checked)}
            />
          ))}
          {options.length === 0 && <Hint>{t('form.noOptions')}</Hint>}
        </Ticks>
      )}
    </FieldGroup>
  );
}

interface LinesProps extends SettingProps {
  /** What ends an entry, besides a line. */
  readonly separator?: RegExp;
  tidy?(entry: string): string;
}

/** A list of short texts, one to a line. */
export function LinesSetting({ separator = /\n/, tidy = String, ...props }: LinesProps) {
  const { value = [], set, field } = useSettingField<(string | number)[]>(props);
  const [typed, setTyped] = useState(value.join('\n'));
  function type(text: string) {
    setTyped(text);
    const entries = text
      .split(separator)
      .map((each) => each.trim())
      .filter(Boolean)
      .map((each) => tidy(each));
    set(entries.length > 0 ? [...new Set(entries)] : undefined);
  }
  return (
    <TextAreaField
      {...field}
      spellCheck={false}
      autoCapitalize="off"
      value={typed}
      onChange={({ target }) => type(target.value)}
    />
  );
}

export function ColorSetting(props: SettingProps) {
  const t = useText();
  const { value = '', set, field } = useSettingField<string>(props);
  return (
    <Field {...field}>
      {(control) => (
        <Row gap={2}>
          <Input
            type="color"
            aria-label={t('form.pickColor')}
            css={{ flex: 'none', width: 56, height: 44, padding: 4 }}
            value={/^#[0-9a-f]{6}$/i.test(value) ? value : '#ffffff'}
            onChange={({ target }) => set(target.value)}
          />
          <Input
            {...control}
            css={{ maxWidth: 140 }}
            autoComplete="off"
            value={value}
            onChange={({ target }) => set(target.value.trim().replace(/^(?=[0-9a-f]{6}$)/i, '#'))}
          />
        </Row>
      )}
    </Field>
  );
}
