import { type ReactNode, useId } from 'react';
import { hairline, styled } from '../../styles/stitches';
import { Row, Stack } from './layout';

const Box = styled('section', Stack, { paddingTop: '$5', borderTop: hairline });

interface SectionProps {
  readonly title: string;
  /** A link-sized button beside the title. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

export function Section({ title, action, children }: SectionProps) {
  const id = useId();
  return (
    <Box gap={3} role="group" aria-labelledby={id}>
      <Row spread>
        <h3 id={id}>{title}</h3>
        {action}
      </Row>
      {children}
    </Box>
  );
}
