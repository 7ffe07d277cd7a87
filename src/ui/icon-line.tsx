import type { ReactNode } from 'react';
import { styled } from '../../styles/stitches';
import { Icon } from './icon';

const Line = styled('div', {
  display: 'flex',
  alignItems: 'flex-start',
  gap: '$3',
  fontSize: '$small',
  '> svg': { marginTop: 1, color: '$muted' },
  '> div': { flex: 1, minWidth: 0 },
  '> button': { marginBlock: -12 },
});

/** One fact, with an icon before it and perhaps a link-sized button after. */
export function IconLine({
  icon,
  action,
  children,
}: {
  icon: string;
  action?: ReactNode;
  children: ReactNode;
}) {
  return (
    <Line>
      <Icon path={icon} size={18} />
      <div>{children}</div>
      {action}
    </Line>
  );
}
