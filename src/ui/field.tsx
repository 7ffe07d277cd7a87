import { type ComponentProps, type ReactNode, useId } from 'react';
import { styled } from '../../styles/stitches';
import { Tick } from './choice';
import { useFieldProblem } from './form';
import { Input } from './input';
import { Hint, Stack, Text } from './layout';
import { selectArrow } from './select-arrow';
import { useStage } from './stage';

interface Labeled {
  readonly name: string;
  readonly label: string;
  readonly hint?: string | undefined;
  readonly optional?: boolean | undefined;
  /** A problem of the field's own, which no error summary announces. */
  readonly problem?: string | undefined;
}

const Label = styled('label', {
  fontSize: '$small',
  fontWeight: 500,
  span: { color: '$muted', fontWeight: 400 },
});

/** A field's label, hint and error, and the attributes that tie its control to them. */
function useCaption({ name, label, hint, optional, problem: own }: Labeled) {
  const id = useId();
  const { words } = useStage();
  const problem = useFieldProblem(name) ?? own;
  return {
    id,
    problem,
    describedBy: [hint && `${id}hint`, problem && `${id}problem`].filter(Boolean).join(' ') || undefined,
    label: (
      <>
        {label} {optional && <span>({words('optional')})</span>}
      </>
    ),
    notes: (
      <>
        {hint && <Hint id={`${id}hint`}>{hint}</Hint>}
        {problem && (
          <Text id={`${id}problem`} role={own && 'alert'} size="small" tone="danger" strong>
            {problem}
          </Text>
        )}
      </>
    ),
  };
}

type ControlProps = Pick<
  ComponentProps<'input'>,
  'id' | 'name' | 'part' | 'aria-invalid' | 'aria-describedby'
>;

export function Field({ children, ...field }: Labeled & { children(control: ControlProps): ReactNode }) {
  const { id, problem, describedBy, label, notes } = useCaption(field);
  return (
    <Stack gap={1} part="field">
      <Label htmlFor={id}>{label}</Label>
      {notes}
      {children({
        id,
        name: field.name,
        part: 'input',
        'aria-invalid': !!problem,
        'aria-describedby': describedBy,
      })}
    </Stack>
  );
}

type FieldProps<Tag extends 'input' | 'textarea' | 'select'> = Omit<Labeled, 'problem'> & ComponentProps<Tag>;

export function TextField({
  name,
  label,
  hint,
  optional,
  problem,
  ...input
}: Labeled & ComponentProps<'input'>) {
  return (
    <Field {...{ name, label, hint, optional, problem }}>
      {(control) => <Input {...control} {...input} />}
    </Field>
  );
}

const TextArea = styled('textarea', Input, { minHeight: 112, resize: 'vertical' });

export function TextAreaField({ name, label, hint, optional, ...input }: FieldProps<'textarea'>) {
  return (
    <Field {...{ name, label, hint, optional }}>{(control) => <TextArea {...control} {...input} />}</Field>
  );
}

const Select = styled('select', Input, { textOverflow: 'ellipsis', ...selectArrow(15, '$colors$surface') });

export function SelectField({ name, label, hint, optional, ...select }: FieldProps<'select'>) {
  return (
    <Field {...{ name, label, hint, optional }}>{(control) => <Select {...control} {...select} />}</Field>
  );
}

/** Several controls under one label. An error summary leads to the first named `{name}` or `{name}.…`. */
export function FieldGroup({ children, ...field }: Labeled & { readonly children: ReactNode }) {
  const { describedBy, label, notes } = useCaption(field);
  return (
    <fieldset part="field" aria-describedby={describedBy}>
      <Label as="legend" css={{ marginBottom: '$1' }}>
        {label}
      </Label>
      <Stack gap={1}>
        {notes}
        {children}
      </Stack>
    </fieldset>
  );
}

const TickLabel = styled('label', { display: 'flex', gap: '$3', paddingBlock: 10, cursor: 'pointer' });

/** `inGroup` leaves a problem with its name to the `FieldGroup` around it. */
export function CheckField(props: FieldProps<'input'> & { readonly inGroup?: boolean }) {
  const { name, label, hint, type = 'checkbox', inGroup, ...input } = props;
  const { problem, describedBy, notes } = useCaption({ name: inGroup ? '' : name, label, hint });
  return (
    <div part="field">
      {notes}
      <TickLabel>
        <Tick type={type} name={name} aria-invalid={!!problem} aria-describedby={describedBy} {...input} />
        {label}
      </TickLabel>
    </div>
  );
}

/** Fields side by side, for as long as each has room. */
export const FieldRow = styled('div', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'flex-end',
  gap: '$4',
  '> *': { flex: '1 1 130px' },
});
