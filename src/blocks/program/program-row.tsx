import type { ReactNode } from 'react';
import type { ProgramSummary } from '../../contract/program-shapes';
import { useFormat } from '../../runtime/format';
import { CardButton } from '../../ui/choice';
import { Icon, rightIcon } from '../../ui/icon';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { ProgramBadge } from './program-badge';

interface ProgramRowProps {
  readonly program: ProgramSummary;
  /** Goes before the name of the program. */
  readonly client?: string | undefined;
  /** What happens next, in the reader's terms. */
  readonly next: string;
  /** Goes under the status. */
  readonly children?: ReactNode;
  onOpen(): void;
}

/** A program in a list. */
export function ProgramRow({ program, client, next, children, onOpen }: ProgramRowProps) {
  const format = useFormat();
  return (
    <li>
      <CardButton type="button" part="choice" pickable onClick={onOpen}>
        <Stack as="span" gap={0} grow>
          <Text as="span" strong>
            {[client, format.text(program.name)].filter(Boolean).join(' · ')}
          </Text>
          <Text as="span" size="small">
            {next}
          </Text>
          <Row as="span" gap={2} wraps css={{ marginTop: '$2' }}>
            <ProgramBadge program={program} />
            <Hint as="span">{program.reference}</Hint>
          </Row>
          {children}
        </Stack>
        <Icon path={rightIcon} />
      </CardButton>
    </li>
  );
}
