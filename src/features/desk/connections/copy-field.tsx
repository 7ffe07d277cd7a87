import { useState } from 'react';
import { Button } from '../../../ui/button';
import { Field } from '../../../ui/field';
import { Input } from '../../../ui/input';
import { Row } from '../../../ui/layout';
import { useConnectionText } from './text';

export function CopyButton({ value }: { readonly value: string }) {
  const t = useConnectionText();
  const [tried, setTried] = useState<{ value: string; outcome: 'copied' | 'notCopied' }>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setTried({ value, outcome: 'copied' });
    } catch {
      setTried({ value, outcome: 'notCopied' });
    }
  }
  return (
    <Button aria-live="polite" onClick={copy}>
      {t(tried?.value === value ? tried.outcome : 'copy')}
    </Button>
  );
}

interface CopyFieldProps {
  readonly name: string;
  readonly label: string;
  readonly hint: string;
  readonly value: string;
}

/** An address that is to be pasted somewhere else. */
export function CopyField({ value, ...field }: CopyFieldProps) {
  return (
    <Field {...field}>
      {(control) => (
        <Row gap={2} wraps>
          <Input
            {...control}
            readOnly
            css={{ flex: '1 1 160px' }}
            value={value}
            onFocus={({ target }) => target.select()}
          />
          <CopyButton value={value} />
        </Row>
      )}
    </Field>
  );
}
