import { useEffect, useRef, useState } from 'react';
import { styled } from '../../styles/stitches';
import { IconButton } from './button';
import { useStage } from './stage';

const TopZone = styled('div', { position: 'absolute', top: 0, height: 300 });

/** A marker for the top of the widget and, once that is out of sight, a button that leads back to it. */
export function useScrollToTop() {
  const { words } = useStage();
  const topZone = useRef<HTMLDivElement>(null);
  const [isScrolled, setScrolled] = useState(false);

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
    const base = topZone.current?.closest('[part=base]');
    // The button is about to go, and the focus must not go with it.
    base?.querySelector<HTMLElement>('h2[tabindex]')?.focus({ preventScroll: true });
    base?.scrollIntoView();
  }

  return {
    marker: <TopZone ref={topZone} />,
    button: isScrolled && (
      <IconButton icon="M12 19V5M6 11l6-6l6 6" label={words('scrollToTop')} onClick={scrollToTop} />
    ),
  };
}
