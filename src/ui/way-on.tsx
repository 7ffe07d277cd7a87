import type { ReactNode } from 'react';
import { Emblem } from './alert-screen';
import { CardButton, firstPress, pickPart } from './choice';
import { Icon, rightIcon } from './icon';
import { Hint, Stack, Text } from './layout';

interface WayOnProps {
  readonly part?: string;
  readonly icon: string;
  readonly title: string;
  readonly hint: ReactNode;
  /** It is what the client chose before coming back. */
  readonly selected?: boolean;
  readonly busy?: boolean;
  onPress(): void;
}

/** One of a screen's choices, as a card whose press moves on. */
export function WayOn({ part = 'choice', icon, title, hint, selected, busy, onPress }: WayOnProps) {
  return (
    <CardButton
      type="button"
      part={pickPart(part, selected)}
      pickable
      selected={selected}
      aria-current={selected || undefined}
      aria-busy={busy || undefined}
      onClick={firstPress(onPress)}
    >
      <Emblem>
        <Icon path={icon} size={24} />
      </Emblem>
      <Stack as="span" gap={0} grow>
        <Text as="span" strong>
          {title}
        </Text>
        <Hint as="span">{hint}</Hint>
      </Stack>
      <Icon path={rightIcon} />
    </CardButton>
  );
}
