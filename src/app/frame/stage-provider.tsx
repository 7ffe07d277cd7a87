import { createContext, type ReactNode, use, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { useHost } from '../../runtime/context';
import { emit } from '../../runtime/host';
import { useShellText } from '../../runtime/shell-text';
import { StageContext } from '../../ui/stage';

const ReadyContext = createContext(false);

/** Whether the first screen is usable, after which later ones may be fetched. */
export const useReady = () => use(ReadyContext);

/** Whether the client's last click or focus was in this element, and not elsewhere on the host's page. */
function useAttention(element: HTMLElement) {
  const attended = useRef(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const note = (event: Event) => {
      attended.current = event.composedPath().includes(element);
    };
    for (const type of ['pointerdown', 'focusin']) {
      document.addEventListener(type, note, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [element]);
  return attended;
}

/** Marks each new screen: tells the host, and moves the focus to its heading if the client is here. */
export function StageProvider({ children }: { readonly children: ReactNode }) {
  const { element, popup } = useHost();
  const isClosed = popup === 'closed';
  const words = useShellText();
  const attended = useAttention(element);
  const [layer, setLayer] = useState<HTMLElement | null>(null);
  const [ready, setReady] = useState(false);
  const announced = useRef(false);

  const onScreen = useCallback(
    (heading: HTMLElement, step?: string) => {
      if (attended.current && !isClosed) {
        heading.focus({ preventScroll: true });
        // A field that has gone leaves its caret behind, and Orca would read on from there.
        getSelection()?.empty();
        const { top, bottom } = heading.getBoundingClientRect();
        // In a pop-up the element is only the launcher.
        const edge = popup ? 0 : element.getBoundingClientRect().top;
        const hidden = top < Math.max(80, edge) || bottom > innerHeight;
        if (hidden) heading.scrollIntoView({ block: 'start' });
      }
      if (!step) return;
      if (!announced.current) {
        announced.current = true;
        emit(element, 'wellness-ready', null);
        // What waits for this can also wait for the paint, which comes between the frame and the task.
        requestAnimationFrame(() => setTimeout(setReady, 0, true));
      }
      if (!isClosed) emit(element, 'wellness-step', { step });
    },
    [element, attended, popup, isClosed],
  );

  return (
    <StageContext value={{ words, layer: isClosed ? null : layer, onScreen }}>
      {/* A closed dialog leaves the caret here. With nothing after it, Orca would miss the next focus. */}
      <div ref={setLayer} />
      <ReadyContext value={ready}>{children}</ReadyContext>
    </StageContext>
  );
}
