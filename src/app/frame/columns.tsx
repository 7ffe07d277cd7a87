import type { ReactNode } from 'react';
import { hairline, styled, wide } from '../../../styles/stitches';
import { BusinessDetails } from '../../blocks/business/business-details';
import { useShellText } from '../../runtime/shell-text';
import { Stack } from '../../ui/layout';

const Grid = styled('div', {
  display: 'flex',
  flexDirection: 'column',
  flex: 1,
  [wide]: { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) 280px' },
});

const Main = styled('div', {
  display: 'flex',
  flexDirection: 'column',
  flex: 1,
  minWidth: 0,
  gridArea: '1 / 1',
});

const Side = styled('div', {
  [wide]: {
    gridArea: '1 / 2',
    borderLeft: hairline,
    background: '$wash',
    '> div': { position: 'sticky', top: 0 },
  },
});

const About = styled('section', Stack, {
  display: 'none',
  padding: '$6 $5',
  variants: { always: { true: { display: 'flex', padding: '$4', borderBottom: hairline } } },
  [wide]: { '&&': { display: 'flex', padding: '$6 $5', borderBottom: 0 } },
});

interface ColumnsProps {
  /** Goes at the top of the side panel, or above the screen where there is no room for one. */
  readonly summary?: ReactNode;
  /** Shows the business's details even there. */
  readonly alwaysAbout?: boolean;
  readonly children: ReactNode;
}

/** A screen, and beside it the side panel. */
export function Columns({ summary, alwaysAbout, children }: ColumnsProps) {
  const t = useShellText();
  return (
    <Grid>
      <Side>
        <div>
          {summary}
          <About gap={3} always={alwaysAbout}>
            <h2>{t('about')}</h2>
            <BusinessDetails />
          </About>
        </div>
      </Side>
      <Main>{children}</Main>
    </Grid>
  );
}
