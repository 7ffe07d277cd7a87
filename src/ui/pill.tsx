import type { ComponentProps, ReactNode } from 'react';
import { focusRing, forcedColors, hairline, styled } from '../../styles/stitches';
import { firstPress, pickPart } from './choice';

/** For a radio that lies over its label, and takes its presses and the focus. */
export const unseenInput = {
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  margin: 0,
  opacity: 0,
  cursor: 'pointer',
} as const;

const Label = styled('label', {
  position: 'relative',
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  minHeight: 44,
  padding: '0 $3',
  border: hairline,
  borderRadius: '$control',
  fontSize: '$small',
  fontWeight: 500,
  fontVariantNumeric: 'tabular-nums',
  textAlign: 'center',
  cursor: 'pointer',
  '&:hover': { borderColor: '$edge' },
  '&:has(:focus-visible)': focusRing,
  input: unseenInput,
  variants: {
    selected: {
      true: {
        '&, &:hover': { borderColor: '$link', background: '$tint' },
        boxShadow: '0 0 0 1px $colors$link',
        [forcedColors]: { '&, &:hover': { border: '3px solid Highlight' } },
      },
    },
  },
});

/** A radio that looks like a small button: one tab stop for its whole group, and arrow keys within it. */
export function Pill({ part, children, ...input }: Omit<ComponentProps<'input'>, 'ref'>) {
  return (
    <Label selected={input.checked} part={part && pickPart(part, input.checked)}>
      <input type="radio" {...input} />
      {children}
    </Label>
  );
}

const Pressable = styled('button', Label, {
  background: 'none',
  '&:hover': { borderColor: '$link', color: '$link' },
});

interface PillButtonProps {
  readonly part: string;
  readonly selected: boolean;
  readonly children: ReactNode;
  onPress(): void;
}

/** A pill whose press moves on, which a radio's arrow keys must not do. */
export function PillButton({ part, selected, onPress, ...button }: PillButtonProps) {
  return (
    <Pressable
      type="button"
      part={pickPart(part, selected)}
      selected={selected}
      aria-current={selected || undefined}
      onClick={firstPress(onPress)}
      {...button}
    />
  );
}
