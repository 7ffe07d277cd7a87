import { type ComponentProps, useState } from 'react';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { Row } from '../../ui/layout';
import { useSubmit } from '../submit/use-submit';
import { useText } from './text';

interface ApplyFieldProps extends Pick<ComponentProps<'input'>, 'inputMode' | 'maxLength' | 'defaultValue'> {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
  /** Empties the field once its value is applied. */
  readonly clears?: boolean;
  /** What it throws is shown beside the field. */
  onApply(typed: string): unknown;
}

/**
 * A field that changes the bill by itself, without submitting the checkout around it. While it holds something
 * that is not on the bill, its name is the form's `unapplied` value.
 */
export function ApplyField({ name, label, hint, clears, onApply, defaultValue, ...input }: ApplyFieldProps) {
  const t = useText();
  const { run, form } = useSubmit();
  const [typed, setTyped] = useState(String(defaultValue ?? ''));
  const [applied, setApplied] = useState(typed);

  const apply = () =>
    run(async () => {
      await onApply(typed.trim());
      if (clears) setTyped('');
      else setApplied(typed);
    });

  return (
    <Field name={name} label={label} hint={hint} problem={form.problems?.[0]?.message}>
      {(control) => (
        <Row gap={2}>
          <Input
            {...control}
            {...input}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            autoComplete="off"
            spellCheck={false}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              void apply();
            }}
          />
          {typed.trim() !== applied.trim() && <input type="hidden" name="unapplied" value={name} />}
          <Button
            css={{ flex: 'none' }}
            aria-label={`${t('apply')} (${label})`}
            busy={form.busy}
            onClick={apply}
          >
            {t('apply')}
          </Button>
        </Row>
      )}
    </Field>
  );
}
