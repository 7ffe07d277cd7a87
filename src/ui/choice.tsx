import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { focusRing, forcedColors, hairline, styled } from '../../styles/stitches';
import { spinner } from './button';

export const Card = styled('div', {
  position: 'relative',
  border: hairline,
  borderRadius: '$control',
  background: '$surface',
  variants: {
    padded: { true: { padding: '$4' } },
    pickable: { true: { cursor: 'pointer', '&:hover': { borderColor: '$edge' } } },
    selected: {
      true: {
        '&, &:hover': { borderColor: '$link', background: '$tint' },
        boxShadow: '0 0 0 1px $colors$link',
        [forcedColors]: { outline: '2px solid Highlight' },
      },
    },
  },
});

export const CardButton = styled('button', Card, {
  display: 'flex',
  alignItems: 'center',
  gap: '$4',
  width: '100%',
  padding: '$4',
  textAlign: 'start',
  '> svg': { color: '$muted' },
  '&[aria-busy=true]': {
    borderColor: '$link',
    background: '$tint',
    '> svg': { display: 'none' },
    '&::after': { ...spinner, margin: 2, color: '$link' },
  },
});

export const Tick = styled('input', {
  flex: 'none',
  width: 20,
  height: 20,
  margin: '2px 0',
  accentColor: '$colors$link',
  cursor: 'pointer',
});

const Label = styled('label', {
  display: 'flex',
  gap: '$3',
  padding: '$4',
  borderRadius: 'inherit',
  cursor: 'pointer',
  '&:has(:focus-visible)': { ...focusRing, outlineOffset: 4, input: { outline: 'none' } },
});

/** The `part` of a thing to pick. */
export const pickPart = (name: string, selected: boolean | undefined) =>
  selected ? `${name} selected` : name;

/** For a choice that moves on: the second half of a double click lands on the next screen, and must not choose there. */
export const firstPress = (choose: () => void) => (event: MouseEvent) => {
  if (event.detail < 2) choose();
};

interface ChoiceProps extends Omit<ComponentProps<'input'>, 'ref'> {
  /** Controls of its own, which cannot sit inside a label. */
  readonly footer?: ReactNode;
}

/** A radio or checkbox whose whole card is its label. */
export function Choice({ part = 'choice', type = 'radio', children, footer, ...input }: ChoiceProps) {
  return (
    <Card pickable selected={input.checked} part={pickPart(part, input.checked)}>
      <Label>
        <Tick type={type} {...input} />
        {children}
      </Label>
      {footer}
    </Card>
  );
}
