import { createContext, type ReactNode, useEffect, useState } from 'react';
import { styled } from '../../../../styles/stitches';
import { useProvided } from '../../../runtime/context';
import { useScope } from '../../../runtime/scope';
import { useShellText } from '../../../runtime/shell-text';
import { Button, IconButton } from '../../../ui/button';
import { alertIcon, closeIcon, Icon } from '../../../ui/icon';
import { besideSideBar } from '../window-sizes';
import { PANEL_WIDTH } from './grid-styles';
import { useCalendarText } from './text';

/** What an act has just done, or why it could not. */
interface News {
  text: string;
  isFailure?: boolean;
  undo?(): unknown;
}

/** Well within the time for which the server keeps a move to itself. */
const LIFETIME = 15_000;

const TellContext = createContext<((news: News) => void) | null>(null);

export const useTell = () => useProvided(TellContext);

const Floating = styled('div', {
  position: 'fixed',
  inset: 'auto $space$4 80px',
  zIndex: 9,
  display: 'flex',
  justifyContent: 'center',
  pointerEvents: 'none',
  // Clear of the side panel's buttons.
  [besideSideBar]: { bottom: 36, ':has(aside) + &': { right: PANEL_WIDTH + 16 } },
  '> div': {
    display: 'flex',
    alignItems: 'center',
    gap: '$2',
    maxWidth: 560,
    paddingLeft: '$4',
    border: '1px solid transparent',
    borderRadius: '$control',
    background: '$text',
    boxShadow: '0 8px 24px #0004',
    color: '$surface',
    fontSize: '$small',
    pointerEvents: 'auto',
  },
  p: { paddingBlock: '$2' },
  button: {
    flex: 'none',
    fontWeight: 600,
    '&:focus-visible': { outlineColor: 'currentColor', outlineOffset: -4 },
  },
});

/** Shows the latest news of what is inside, with a way to undo it. Ctrl+Z does the same. */
export function NewsProvider({ children }: { readonly children: ReactNode }) {
  const words = useCalendarText();
  const shell = useShellText();
  const [news, tell] = useState<News>();
  const { activity } = useScope();

  // A toast shows in the same place, and is newer.
  useEffect(
    () => activity.subscribe(({ toast }, before) => toast && toast !== before.toast && tell(undefined)),
    [activity],
  );

  useEffect(() => {
    if (!news) return;
    const timer = setTimeout(tell, news.undo || news.isFailure ? LIFETIME : LIFETIME / 3, undefined);
    function onKey(event: KeyboardEvent) {
      const isTyping = event.target instanceof Element && event.target.closest('input, textarea, dialog');
      if (event.key !== 'z' || !(event.ctrlKey || event.metaKey) || isTyping || !news?.undo) return;
      tell(undefined);
      news.undo();
    }
    addEventListener('keydown', onKey);
    return () => {
      clearTimeout(timer);
      removeEventListener('keydown', onKey);
    };
  }, [news]);

  function undo() {
    tell(undefined);
    news?.undo?.();
  }

  return (
    <TellContext value={tell}>
      {children}
      <Floating role="status">
        {news && (
          <div>
            {news.isFailure && <Icon path={alertIcon} />}
            <p>{news.text}</p>
            {news.undo && (
              <Button look="quiet" onClick={undo}>
                {words('undo')}
              </Button>
            )}
            <IconButton icon={closeIcon} label={shell('close')} onClick={() => tell(undefined)} />
          </div>
        )}
      </Floating>
    </TellContext>
  );
}
