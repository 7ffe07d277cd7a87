import {
  type KeyboardEvent,
  type ReactNode,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { DEFAULT_COLOR, fromHex, palette, schemeOn } from '../../../styles/palette';
import { hairline, styled, theme } from '../../../styles/stitches';
import { TRANSPARENT, toRgb } from '../../../styles/to-rgb';
import { useHost } from '../../runtime/context';
import { useLanguage } from '../../runtime/text';

const Wrapper = styled('div', {
  // Nothing is inherited from the host, whose styles are unknown. Custom properties are exempt.
  all: 'initial',
  direction: 'ltr',
  display: 'block',
  maxHeight: '100%',
  containerType: 'inline-size',
  color: '$text',
  font: '400 16px/1.5 $fonts$body',
  overflowWrap: 'anywhere',
  textSizeAdjust: '100%',
  WebkitFontSmoothing: 'antialiased',
  // These two draw nothing. They mirror the host's colors, and their transition reports any change.
  outlineColor: 'var(--wellness-accent, transparent)',
  textDecorationColor: 'var(--wellness-surface, transparent)',
  transition: 'outline-color 1ms, text-decoration-color 1ms',
});

const Base = styled('div', {
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  minHeight: 640,
  border: hairline,
  borderRadius: '$card',
  background: '$surface',
  // `hidden` would make a scroll container, and the action bar would stick to that instead of the page.
  overflow: 'clip',
  variants: {
    small: { true: { minHeight: 0, border: 0, borderRadius: 0, background: 'none', overflow: 'visible' } },
    filling: { true: { minHeight: '100%', border: 0, borderRadius: 0 } },
    page: {
      true: {
        maxWidth: 'var(--page-width, 1080px)',
        marginInline: 'auto',
        '@media (max-width: 1119px)': { maxWidth: 'none', minHeight: '100dvh', border: 0, borderRadius: 0 },
      },
    },
  },
});

const ownPage = {
  minHeight: '100dvh',
  maxHeight: 'none',
  boxSizing: 'border-box',
  background: '$wash',
  '@media (min-width: 1120px)': { padding: '32px 20px' },
} as const;

const inPopup = { height: '100%', overscrollBehavior: 'contain' } as const;

const darkQuery = () => matchMedia('(prefers-color-scheme: dark)');

function onSchemeChange(notify: () => void) {
  const query = darkQuery();
  query.addEventListener('change', notify);
  return () => query.removeEventListener('change', notify);
}

/** To the host, a key pressed in a shadow root comes from the element, so its shortcuts would fire. */
function keepTyping(event: KeyboardEvent) {
  const typing = (event.target as Element).matches('input, textarea, select');
  if (typing && event.key?.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}

/** The widget's outer box: cut off from the host's styles, and colored from the business's banner color. */
export function Themed({
  color = DEFAULT_COLOR,
  isSmall = false,
  children,
}: {
  color?: string | undefined;
  isSmall?: boolean | undefined;
  children: ReactNode;
}) {
  const host = useHost();
  const wrapper = useRef<HTMLDivElement>(null);
  const [hostAccent, setHostAccent] = useState(TRANSPARENT);
  const [hostSurface, setHostSurface] = useState(TRANSPARENT);
  const [scrolls, setScrolls] = useState(false);
  const prefersDark = useSyncExternalStore(
    onSchemeChange,
    () => darkQuery().matches,
    () => false,
  );
  const asked = host.theme === 'dark' || (host.theme === 'auto' && prefersDark) ? 'dark' : 'light';

  const style = useMemo(() => {
    const surface = toRgb(hostSurface);
    // The host's own surface decides, or dark text could land on it when it is dark too.
    const colorScheme = surface ? schemeOn(surface) : asked;
    const colors = Object.entries(palette(toRgb(hostAccent) ?? fromHex(color), colorScheme, surface));
    return {
      ...Object.fromEntries(colors.map(([name, value]) => [`--derived-${name}`, value])),
      colorScheme,
    };
  }, [color, asked, hostAccent, hostSurface]);

  function readHostColors() {
    if (!wrapper.current) return;
    const { outlineColor, textDecorationColor } = getComputedStyle(wrapper.current);
    setHostAccent(outlineColor);
    setHostSurface(textDecorationColor);
  }

  // There are no transitions in a closed pop-up.
  useLayoutEffect(readHostColors, [host.popup]);

  // The widget scrolls by itself only where the host has given it less height than it needs.
  useLayoutEffect(() => {
    const box = wrapper.current;
    const base = box?.firstElementChild;
    if (!box || !base) return;
    const observer = new ResizeObserver(() => setScrolls(base.clientHeight > box.clientHeight));
    observer.observe(box);
    observer.observe(base);
    return () => observer.disconnect();
  }, []);

  return (
    <Wrapper
      ref={wrapper}
      className={theme.className}
      lang={useLanguage()}
      css={host.standalone ? ownPage : host.popup ? inPopup : {}}
      style={{ ...style, overflowY: scrolls ? 'auto' : undefined }}
      onTransitionEnd={(event) => event.target === event.currentTarget && readHostColors()}
      // A host's smooth scrolling would take these, and move the page instead.
      onWheel={(event) => scrolls && event.stopPropagation()}
      onKeyDown={keepTyping}
      onKeyPress={keepTyping}
      onKeyUp={keepTyping}
    >
      <Base
        part="base"
        small={isSmall}
        filling={!!host.popup}
        page={host.standalone}
        role={host.standalone ? 'main' : undefined}
      >
        {children}
      </Base>
    </Wrapper>
  );
}
