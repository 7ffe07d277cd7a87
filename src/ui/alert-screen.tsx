import type { ReactNode } from 'react';
import { styled } from '../../styles/stitches';
import { Button } from './button';
import { alertIcon, Icon } from './icon';
import { Text } from './layout';
import { Title, useScreenHeading } from './screen';

export const Centered = styled('div', {
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  gap: '$3',
  maxWidth: 480,
  margin: 'auto',
  padding: '$8 $6',
  textAlign: 'center',
});

export const Emblem = styled('span', {
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: 48,
  height: 48,
  borderRadius: '50%',
  background: '$tint',
  color: '$link',
  variants: { plain: { true: { background: '$wash', color: '$muted' } } },
});

interface AlertScreenProps {
  readonly title: string;
  readonly text?: string | undefined;
  readonly action?: string | undefined;
  readonly onAction?: (() => void) | undefined;
  readonly children?: ReactNode;
}

/** Stands in for a screen that cannot be shown, and offers a way on where there is one. */
export function AlertScreen({ title, text, action, onAction, children }: AlertScreenProps) {
  return (
    <Centered role="alert">
      <Emblem plain>
        <Icon path={alertIcon} size={24} />
      </Emblem>
      <Title ref={useScreenHeading()} tabIndex={-1}>
        {title}
      </Title>
      {text && <Text tone="muted">{text}</Text>}
      {action && (
        <Button look="primary" css={{ marginTop: '$2' }} onClick={onAction}>
          {action}
        </Button>
      )}
      {children}
    </Centered>
  );
}
