import { type ComponentProps, useRef } from 'react';
import { useSubmit } from '../../blocks/form/use-submit';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { Row } from '../../ui/layout';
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

/** A field that changes the bill by itself, without submitting the checkout around it. */
export function ApplyField({ name, label, hint, clears, onApply, ...input }: ApplyFieldProps) {
  const t = useText();
  const box = useRef<HTMLInputElement>(null);
  const { run, form } = useSubmit();

  const apply = () =>
    run(async () => {
      await onApply(box.current?.value.trim() ?? '');
      if (clears && box.current) box.current.value = '';
    });

  return (
    <Field name={name} label={label} hint={hint} problem={form.problems?.[0]?.message}>
      {(control) => (
        <Row gap={2}>
          <Input
            ref={box}
            {...control}
            {...input}
            autoComplete="off"
            spellCheck={false}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              void apply();
            }}
          />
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
