import type { ReactNode } from 'react';
import { styled } from '../../styles/stitches';
import { alertIcon, Icon, infoIcon } from './icon';

const Box = styled('div', {
  display: 'flex',
  alignItems: 'flex-start',
  gap: '$3',
  padding: '$3 $4',
  borderRadius: '$control',
  fontSize: '$small',
  '> div': { flex: 1, minWidth: 0 },
  variants: {
    tone: {
      plain: { background: '$wash', '> svg': { color: '$muted' } },
      accent: { background: '$tint', '> svg': { color: '$link' } },
      danger: { background: 'color-mix(in srgb, $danger 8%, $surface)', '> svg': { color: '$danger' } },
    },
  },
});

interface NoticeProps {
  readonly tone?: 'plain' | 'accent' | 'danger';
  readonly icon?: string;
  /** A link-sized button at the end. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

/** A remark within a screen. */
export function Notice({ tone = 'plain', icon, action, children }: NoticeProps) {
  return (
    <Box tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon path={icon ?? (tone === 'danger' ? alertIcon : infoIcon)} />
      <div>{children}</div>
      {action}
    </Box>
  );
}
