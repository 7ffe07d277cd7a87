import { createContext, type FormEvent, type ReactNode, use, useEffect, useState } from 'react';
import { styled } from '../../styles/stitches';
import { useStage } from './stage';

export interface Problem {
  message: string;
  /** The `name` of the control at fault. */
  field?: string | undefined;
  /** Its label, for a message that does not say which field it means. */
  label?: string | undefined;
}

const FormContext = createContext<{ problems: readonly Problem[]; attempts: number }>({
  problems: [],
  attempts: 0,
});

export const useFieldProblem = (name: string | undefined) =>
  use(FormContext).problems.find((problem) => name && problem.field === name)?.message;

export type FormValues = Record<string, FormDataEntryValue>;

export interface FormProps {
  readonly problems?: readonly Problem[] | undefined;
  readonly busy?: boolean | undefined;
  /**
   * Values are read from the page, so those that a password manager fills in are never missed.
   * The button that submitted is among them, if it has a `name`.
   */
  onSubmit?(values: FormValues): void;
  onInput?(event: FormEvent<HTMLFormElement>): void;
  readonly children?: ReactNode;
}

export function Form({
  problems = [],
  busy,
  onSubmit,
  onInput,
  children,
  className,
}: FormProps & { className?: string }) {
  const [attempts, setAttempts] = useState(0);

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    // React would carry a dialog's submit on to the screen that opened it.
    event.stopPropagation();
    if (busy) return;
    setAttempts(attempts + 1);
    onSubmit?.(
      Object.fromEntries(new FormData(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter)),
    );
  }

  return (
    <form noValidate className={className} onSubmit={submit} onInput={onInput}>
      <FormContext value={{ problems, attempts }}>{children}</FormContext>
    </form>
  );
}

const Box = styled('div', {
  display: 'grid',
  gap: '$1',
  padding: '$3 $4',
  border: '1px solid $danger',
  borderRadius: '$control',
  background: 'color-mix(in srgb, $danger 6%, $surface)',
  scrollMarginBlock: 112,
  fontSize: '$small',
  h3: { fontSize: '$body' },
  button: {
    minHeight: 28,
    padding: 0,
    border: 0,
    background: 'none',
    color: '$danger',
    textAlign: 'start',
    textDecoration: 'underline',
    cursor: 'pointer',
  },
});

/** Lists a form's problems in the order of its fields, takes the focus after each failed attempt, and leads to each field. */
export function ErrorSummary() {
  const { problems, attempts } = use(FormContext);
  const { words } = useStage();
  const [box, setBox] = useState<HTMLDivElement | null>(null);
  const failedAttempt = problems.length > 0 && attempts + 1;

  useEffect(() => {
    if (failedAttempt) box?.focus();
  }, [failedAttempt, box]);

  const controls = () => [...(box?.closest('form')?.elements ?? [])] as HTMLInputElement[];
  const placeOf = (field: string | undefined) =>
    controls().findIndex(({ name }) => `${name}.`.startsWith(`${field}.`));
  const listed = [...problems].sort((a, b) => placeOf(a.field) - placeOf(b.field));

  function reveal(field: string) {
    const control = controls()[placeOf(field)];
    // The label comes into view too, which focusing alone would leave above the edge.
    (control?.labels?.[0] ?? control)?.scrollIntoView({ block: 'center' });
    control?.focus({ preventScroll: true });
  }

  if (!failedAttempt) return null;
  return (
    // Taking the focus cuts the alert short, and then only its heading and description are read.
    <Box ref={setBox} role="alert" tabIndex={-1} aria-description={listed[0]?.message}>
      <h3>{words('problem')}</h3>
      {listed.map(({ field, label, message }) =>
        field ? (
          <button key={field} type="button" onClick={() => reveal(field)}>
            {label ? `${label}: ${message}` : message}
          </button>
        ) : (
          <p key={message}>{message}</p>
        ),
      )}
    </Box>
  );
}
