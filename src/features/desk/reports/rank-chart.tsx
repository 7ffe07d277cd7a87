import { Fragment } from 'react';
import { styled } from '../../../../styles/stitches';

const Grid = styled('div', {
  display: 'grid',
  gridTemplateColumns: 'fit-content(40%) 1fr auto',
  alignItems: 'center',
  gap: '$2 $3',
  fontSize: '$small',
  span: { overflowWrap: 'anywhere', lineHeight: 1.25 },
  b: { fontWeight: 400, color: '$muted', textAlign: 'end', fontVariantNumeric: 'tabular-nums' },
  rect: { fill: '$colors$link', '&[data-negative=true]': { fill: '$colors$danger' } },
  '@media (forced-colors: active)': { rect: { fill: 'CanvasText' } },
});

interface RankChartProps {
  /** What it shows, for those who cannot see it. A table should follow. */
  readonly label: string;
  readonly bars: { name: string; value: number }[];
  /** What a bar of the full length stands for, unless one is longer. */
  readonly full: number;
  format(value: number): string;
}

/** Bars that lie on their side, so that each has room for its name. */
export function RankChart({ label, bars, full, format }: RankChartProps) {
  const longest = Math.max(full, ...bars.map(({ value }) => Math.abs(value)));
  return (
    <Grid role="img" aria-label={label}>
      {bars.map(({ name, value }, index) => (
        <Fragment key={index}>
          <span>{name}</span>
          <svg aria-hidden="true" width="100%" height={14}>
            <rect
              data-negative={value < 0}
              width={`${(100 * Math.abs(value)) / longest}%`}
              height={14}
              rx={2}
            />
          </svg>
          <b>{format(value)}</b>
        </Fragment>
      ))}
    </Grid>
  );
}
