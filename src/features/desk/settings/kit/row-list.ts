import { hairline, styled } from '../../../../../styles/stitches';
import { Card } from '../../../../ui/choice';

/** A card of rows, each of which has its own buttons. */
export const RowList = styled(Card, {
  li: { padding: '$3 $4', overflowWrap: 'anywhere' },
  'li + li': { borderTop: hairline },
});
