import { type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { keyframes, styled } from '../../styles/stitches';
import { IconButton } from './button';
import { closeIcon } from './icon';
import { Row, Stack, Text } from './layout';
import { useStage } from './stage';

const rise = keyframes({ from: { opacity: 0, translate: '0 16px' } });

const above = 'var(--unseen-above, 0px)';
const below = 'var(--unseen-below, 0px)';

// A modal dialog is in the top layer, above any ancestor that clips or transforms, so it follows the window.
const Box = styled('dialog', {
  width: 480,
  // In an isolated element the window is its frame, of which the host's page may show only a part.
  insetBlock: `${above} ${below}`,
  maxHeight: `calc((100dvh - ${above} - ${below}) * .9)`,
  padding: 0,
  border: '1px solid transparent',
  borderRadius: '$card',
  background: '$surface',
  color: '$text',
  boxShadow: '0 16px 48px #0004',
  overscrollBehavior: 'contain',
  animation: `${rise} .18s ease-out`,
  '&::backdrop': { background: '#0b0f1480' },
  '> div': { padding: '$3 $6 $6' },
  '@media (max-width: 767px)': {
    width: '100%',
    maxWidth: 'none',
    margin: 'auto 0 0',
    borderRadius: '$card $card 0 0',
    '> div': { paddingInline: '$4' },
  },
});

/** The browser would let Tab out of a modal dialog, into its own bars or the page around a frame. */
function keepFocusInside(event: KeyboardEvent<HTMLDialogElement>) {
  if (event.key !== 'Tab') return;
  const stops = [
    ...event.currentTarget.querySelectorAll<HTMLElement>(
      'a[href], iframe, :is(button, input, select, textarea):enabled',
    ),
  ];
  if (event.shiftKey) stops.reverse();
  if (event.target !== stops.at(-1)) return;
  event.preventDefault();
  stops[0]?.focus();
}

interface DialogProps {
  readonly title: string;
  onClose(): void;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. On a phone it is a bottom sheet. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const { words, layer } = useStage();
  const titleId = useId();
  const box = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = layer && box.current;
    dialog?.showModal();
    // Closing, unlike removing, hands the focus back to what opened it.
    return () => dialog?.close();
  }, [layer]);

  if (!layer) return null;
  return createPortal(
    <Box
      ref={box}
      part="dialog"
      aria-labelledby={titleId}
      // React passes these up to the dialogs around this one, and a file input fires `cancel` too.
      onCancel={(event) => event.target === event.currentTarget && onClose()}
      // A dialog that changes size can leave the second half of a double click on its backdrop,
      // and a stray press must not throw away what was typed.
      onMouseDown={(event) =>
        event.target === event.currentTarget &&
        event.detail < 2 &&
        !event.currentTarget.querySelector('form') &&
        onClose()
      }
      onKeyDown={keepFocusInside}
      // A host's smooth scrolling would take these, and move the page behind.
      onWheel={(event) => event.stopPropagation()}
      onTouchMove={(event) => event.stopPropagation()}
    >
      <Stack>
        <Row spread>
          <Text as="h2" id={titleId} size="large">
            {title}
          </Text>
          {/* It takes the focus, and Orca says nothing of the dialog around it. */}
          <IconButton
            aria-describedby={titleId}
            icon={closeIcon}
            label={words('close')}
            css={{ marginRight: '-$3' }}
            onClick={onClose}
          />
        </Row>
        {children}
      </Stack>
    </Box>,
    layer,
  );
}
