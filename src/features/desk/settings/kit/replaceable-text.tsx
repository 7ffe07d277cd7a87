import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../../../ui/button';
import { Hint, Row, Stack, Text } from '../../../../ui/layout';
import { useDraft } from './draft';

interface ReplaceableTextProps {
  readonly label: string;
  readonly original: string | undefined;
  readonly isReplaced: boolean;
  readonly actions: { change: string; putBack: string };
  onChange(): void;
  onPutBack(): void;
  /** The field, and what stands under it. */
  readonly children: ReactNode;
}

/** A text that comes with the product: as it reads now, or in a field once it is replaced. */
export function ReplaceableText(props: ReplaceableTextProps) {
  const { label, original, isReplaced, actions, onChange, onPutBack, children } = props;
  const { tab, forgetFindings } = useDraft();
  // It stays a field while it is emptied to be typed anew.
  const [isOpen, setOpen] = useState(isReplaced);
  const box = useRef<HTMLDivElement>(null);

  /** The button that was pressed goes away, so what takes its place takes the focus. */
  function show(asField: boolean) {
    flushSync(() => setOpen(asField));
    box.current?.querySelector<HTMLElement>('input, textarea, button')?.focus();
  }

  function open() {
    onChange();
    show(true);
  }

  function putBack() {
    onPutBack();
    forgetFindings();
    show(false);
  }

  if (!isOpen) {
    return (
      <Row ref={box} spread css={{ alignItems: 'flex-start' }}>
        <Stack grow gap={0}>
          <Hint>{label}</Hint>
          <Text size="small" lang={tab} css={{ whiteSpace: 'pre-line' }}>
            {original}
          </Text>
        </Stack>
        <Button
          look="link"
          aria-label={`${actions.change}: ${original?.slice(0, 80) ?? label}`}
          onClick={open}
        >
          {actions.change}
        </Button>
      </Row>
    );
  }
  return (
    <Stack
      ref={box}
      gap={2}
      css={{
        textarea: { fieldSizing: 'content', maxHeight: 420 },
        button: { alignSelf: 'flex-start', textAlign: 'start' },
      }}
    >
      {children}
      <Button look="link" onClick={putBack}>
        {actions.putBack}
      </Button>
    </Stack>
  );
}
