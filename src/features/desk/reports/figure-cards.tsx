import { hairline, styled } from '../../../../styles/stitches';
import type { Report } from '../../../contract/desk/report-shapes';
import { Hint } from '../../../ui/layout';
import { useText } from './text';
import { useCellText } from './use-cell-text';

const Cards = styled('dl', {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(200px, 100%), 1fr))',
  gap: '$3',
  margin: 0,
  '> div': { padding: '$3 $4', border: hairline, borderRadius: '$control' },
  dt: { fontSize: '$small', fontWeight: 500 },
  dd: { margin: 0 },
  'dt + dd': { fontSize: '$title', fontWeight: 600, fontVariantNumeric: 'tabular-nums' },
});

/** Each with a line on what it counts. */
export function FigureCards({ figures }: Pick<Report, 'figures'>) {
  const t = useText();
  const textOf = useCellText();
  return (
    <Cards>
      {figures.map(({ key, value }) => (
        <div key={key}>
          <dt>{t(`measures.${key}`)}</dt>
          <dd>{textOf(value, key)}</dd>
          <Hint as="dd">{t(`counts.${key}`)}</Hint>
        </div>
      ))}
    </Cards>
  );
}
