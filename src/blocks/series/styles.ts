import { hairline, styled } from '../../../styles/stitches';

export const Dates = styled('ul', {
  margin: 0,
  padding: 0,
  listStyle: 'none',
  borderBottom: hairline,
  fontSize: '$small',
  '> li': { paddingBlock: 10, borderTop: hairline },
});
