import { hairline, styled } from '../../styles/stitches';
import { IconButton } from './button';
import { minusIcon, plusIcon } from './icon';

const Box = styled('div', {
  display: 'inline-flex',
  alignItems: 'center',
  border: hairline,
  borderRadius: '$control',
  background: '$surface',
  output: { minWidth: 28, textAlign: 'center', fontWeight: 600, fontVariantNumeric: 'tabular-nums' },
});

interface StepperProps {
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly fewerLabel: string;
  readonly moreLabel: string;
  onChange(value: number): void;
}

export function Stepper({ value, least, most, fewerLabel, moreLabel, onChange }: StepperProps) {
  return (
    <Box>
      <IconButton
        icon={minusIcon}
        label={fewerLabel}
        spent={value <= least}
        onClick={() => onChange(value - 1)}
      />
      <output>{value}</output>
      <IconButton
        icon={plusIcon}
        label={moreLabel}
        spent={value >= most}
        onClick={() => onChange(value + 1)}
      />
    </Box>
  );
}
