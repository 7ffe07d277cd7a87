import type { ComponentProps, MouseEvent } from 'react';
import { forcedColors, keyframes, styled } from '../../styles/stitches';
import { Icon } from './icon';

const spin = keyframes({ to: { rotate: '1turn' } });

export const spinner = {
  content: '""',
  flex: 'none',
  width: 16,
  height: 16,
  border: '2px solid',
  borderRightColor: 'transparent',
  borderRadius: '50%',
  animation: `${spin} .8s linear infinite`,
};

const ButtonBase = styled('button', {
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '$2',
  minHeight: 44,
  padding: '$2 $4',
  border: '1px solid transparent',
  borderRadius: '$control',
  background: 'none',
  color: 'inherit',
  fontWeight: 500,
  lineHeight: 1.25,
  textDecoration: 'none',
  overflowWrap: 'break-word',
  cursor: 'pointer',
  '&:disabled, &[aria-disabled=true]': { opacity: 0.45, cursor: 'not-allowed' },
  // The focus ring fades with the button.
  '&[aria-disabled=true]:focus-visible': { opacity: 0.8 },
  '&[aria-busy=true]::before': spinner,
  variants: {
    look: {
      primary: {
        paddingInline: '$6',
        background: '$action',
        borderColor: 'var(--derived-action, $colors$accentEdge)',
        color: '$onAction',
        fontWeight: 600,
        // Not a darker shade, which would cost some accents their contrast.
        '&:hover:not(:disabled)': { boxShadow: '0 2px 8px #0003' },
      },
      outline: { borderColor: '$border', background: '$surface', '&:hover': { background: '$wash' } },
      quiet: { paddingInline: '$3', '&:hover': { background: '#8882' } },
      // The negative margin lets it sit in a line of text and still be a thumb-sized target.
      link: {
        flex: 'none',
        margin: '-10px -$2',
        paddingInline: '$2',
        color: '$link',
        fontSize: '$small',
        '&:hover': { textDecoration: 'underline' },
        [forcedColors]: { border: 0, textDecoration: 'underline' },
      },
      icon: { flex: 'none', width: 44, padding: 0, '&:hover:not(:disabled)': { background: '#8882' } },
    },
  },
});

type ButtonProps = ComponentProps<typeof ButtonBase> & { readonly busy?: boolean };

/** A busy button ignores presses but is not disabled, which would throw the focus out of the widget. */
export function Button({ look = 'outline', busy, onClick, ...props }: ButtonProps) {
  return (
    <ButtonBase
      type="button"
      part={look === 'primary' ? 'button primary' : 'button'}
      look={look}
      aria-busy={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}

interface IconButtonProps extends ButtonProps {
  readonly icon: string;
  readonly label: string;
  /** At the end of its range. Like a busy button, it stays focusable. */
  readonly spent?: boolean;
}

export function IconButton({ icon, label, spent, onClick, ...props }: IconButtonProps) {
  return (
    <Button
      look="icon"
      aria-label={label}
      aria-disabled={spent}
      onClick={spent ? undefined : onClick}
      {...props}
    >
      <Icon path={icon} />
    </Button>
  );
}

/** The second half of a double click would land on the next screen, or answer a question only just raised. */
export const ignoreSecondClick = (event: MouseEvent) => event.detail > 1 && event.preventDefault();
