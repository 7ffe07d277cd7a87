import type { ReactNode } from 'react';
import { hairline, styled } from '../../../styles/stitches';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/choice';
import { IconLine } from '../../ui/icon-line';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { checkIcon } from '../../ui/more-icons';

export const Shelf = styled('ul', {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 260px), 1fr))',
  '> :only-child': { maxWidth: 420 },
  gap: '$4',
});

const Box = styled('li', Card, {
  display: 'flex',
  flexDirection: 'column',
  overflow: 'hidden',
  h4: { fontSize: '$large', fontWeight: 600 },
});

const Photo = styled('img', { width: '100%', height: 184, background: '$wash', objectFit: 'cover' });

export function Includes({ lines }: { readonly lines: string[] }) {
  return (
    <Stack gap={1}>
      {lines.map((line) => (
        <IconLine key={line} icon={checkIcon}>
          {line}
        </IconLine>
      ))}
    </Stack>
  );
}

interface OfferCardProps {
  readonly name: string;
  readonly description: string;
  readonly photo?: string | undefined;
  readonly includes: string[];
  readonly price: string;
  /** What stands under the price, such as "a month". */
  readonly terms: string;
  readonly badge?: string | false;
  /** Its button. */
  readonly children: ReactNode;
}

export function OfferCard({
  name,
  description,
  photo,
  includes,
  price,
  terms,
  badge,
  children,
}: OfferCardProps) {
  return (
    <Box part="choice">
      {photo && <Photo src={photo} alt="" loading="lazy" />}
      <Stack gap={3} grow css={{ padding: '$4' }}>
        <Stack gap={1}>
          <Row spread top>
            <h4>{name}</h4>
            {badge && <Badge tone="accent">{badge}</Badge>}
          </Row>
          {description && <Hint>{description}</Hint>}
        </Stack>
        <Includes lines={includes} />
        <Row spread css={{ marginTop: 'auto', paddingTop: '$3', borderTop: hairline }}>
          <Stack gap={0}>
            <Text size="large" strong figures>
              {price}
            </Text>
            {terms && <Hint>{terms}</Hint>}
          </Stack>
          {children}
        </Row>
      </Stack>
    </Box>
  );
}
