import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { keyframes, styled } from '../../styles/stitches';
import { useScope } from '../runtime/scope';
import { useShellText } from '../runtime/shell-text';
import { useLanguage } from '../runtime/text';
import { IconButton } from '../ui/button';

const SCROLLED_FAR = 300;

const slide = keyframes({ from: { translate: '-100%' }, to: { translate: '250%' } });

const LoadingBar = styled('div', {
  position: 'absolute',
  top: 0,
  zIndex: 2,
  width: '40%',
  height: 3,
  background: '$text',
  opacity: 0.45,
  // It starts out of sight, so a quick call shows nothing.
  animation: `${slide} 1.1s .15s ease-in-out infinite backwards`,
});

/** Has no height. What it holds floats above the action bar, in whatever part of the widget is in view. */
const Anchor = styled('div', { position: 'sticky', bottom: 'var(--unseen-below, 0px)', zIndex: 2 });

const Floating = styled('div', {
  position: 'absolute',
  inset: 'auto $space$4 84px',
  display: 'grid',
  justifyItems: 'center',
  gap: '$2',
  pointerEvents: 'none',
  p: {
    padding: '$3 $4',
    borderRadius: '$control',
    background: '$text',
    color: '$surface',
    fontSize: '$small',
  },
  '> button': {
    justifySelf: 'end',
    borderColor: '$border',
    borderRadius: '50%',
    '&, &:hover:not(:disabled)': { background: '$surface' },
    boxShadow: '0 2px 8px #0002',
    pointerEvents: 'auto',
  },
});

/** The loading bar, the toast and the scroll-to-top button. */
export function Dock() {
  const t = useShellText();
  const language = useLanguage();
  const { activity } = useScope();
  const { calls, toast } = useStore(activity);
  const topZone = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(false);

  // A toast comes worded, and so goes with its language.
  useEffect(() => () => activity.setState({ toast: '' }), [activity, language]);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      for (const { isIntersecting, boundingClientRect } of entries) {
        setScrolled(!isIntersecting && boundingClientRect.top < 0);
      }
    });
    if (topZone.current) observer.observe(topZone.current);
    return () => observer.disconnect();
  }, []);

  function scrollToTop() {
    const base = topZone.current?.parentElement;
    // The button is about to go, and the focus must not go with it.
    base?.querySelector<HTMLElement>('h2[tabindex]')?.focus({ preventScroll: true });
    base?.scrollIntoView();
  }

  return (
    <>
      <div ref={topZone} style={{ position: 'absolute', top: 0, height: SCROLLED_FAR }} />
      {calls > 0 && <LoadingBar role="progressbar" aria-label={t('loading')} />}
      <Anchor>
        <Floating>
          <div role="status">{toast && <p>{toast}</p>}</div>
          {scrolled && (
            <IconButton icon="M12 19V5M6 11l6-6l6 6" label={t('scrollToTop')} onClick={scrollToTop} />
          )}
        </Floating>
      </Anchor>
    </>
  );
}
