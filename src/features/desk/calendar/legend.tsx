import type { ReactNode } from 'react';
import { hairline, styled } from '../../../../styles/stitches';
import type { Calendar } from '../../../contract/desk/calendar';
import { useFormat } from '../../../runtime/format';
import { hueOf, MarkIcon } from './marks';
import { useCalendarText } from './text';

const Strip = styled('div', {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '0 $4',
  flex: 'none',
  minHeight: 30,
  padding: '2px $3',
  borderTop: hairline,
  color: '$muted',
  fontSize: 12,
  '> *, li': { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '0 10px' },
  li: { gap: '$1' },
  '& button': { minHeight: 24, margin: 0, padding: 0, fontSize: 12 },
});

const Swatch = styled('span', { width: 9, height: 9, borderRadius: 2, forcedColorAdjust: 'none' });

/** The day's figures, and what the grid's colors and marks mean. */
export function Legend({
  calendar,
  explains,
  children,
}: {
  calendar: Calendar;
  explains: boolean;
  children: ReactNode;
}) {
  const words = useCalendarText();
  const format = useFormat();
  const { categories, visits } = calendar;
  return (
    <Strip>
      <div>{children}</div>
      {explains && (
        <ul aria-label={words('legend')}>
          {categories
            .filter(({ id }) => visits.some(({ categoryId }) => categoryId === id))
            .map(({ id, name }) => (
              <li key={id}>
                <Swatch style={{ background: hueOf(categories, id) }} />
                {format.text(name)}
              </li>
            ))}
          {(['alert', 'forms', 'confirmed', 'arrived', 'unpaid'] as const).map((mark) => (
            <li key={mark}>
              <MarkIcon mark={mark} />
              {words(`marks.${mark}`)}
            </li>
          ))}
        </ul>
      )}
    </Strip>
  );
}
