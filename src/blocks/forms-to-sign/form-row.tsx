import type { ReactNode } from 'react';
import type { PersonsForms } from '../../contract/required-forms';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/choice';
import { Hint, Row, Stack, Text } from '../../ui/layout';
import { useText } from './text';

type Status = PersonsForms['forms'][number]['status'];

const tones = {
  toSign: 'plain',
  private: 'plain',
  signed: 'accent',
  consultationAdvised: 'plain',
  notEligible: 'danger',
} as const;

interface FormRowProps {
  readonly title: string;
  readonly status: Status;
  readonly detail?: ReactNode;
  readonly onOpen: (() => void) | undefined;
}

/** One form in a list: where it stands, and a way into it. */
export function FormRow({ title, status, detail, onOpen }: FormRowProps) {
  const t = useText();
  const action = t(status === 'toSign' ? 'readNow' : 'view');
  return (
    <Card as="li" padded>
      <Row>
        <Stack gap={1} grow start>
          <Text strong>{title}</Text>
          {detail && <Hint>{detail}</Hint>}
          <Badge tone={tones[status]}>{t(`status.${status}`)}</Badge>
        </Stack>
        {onOpen && (
          <Button
            aria-label={`${action} (${title})`}
            css={{ flex: 'none', maxWidth: '45%' }}
            onClick={onOpen}
          >
            {action}
          </Button>
        )}
      </Row>
    </Card>
  );
}
