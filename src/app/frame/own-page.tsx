import { type ReactNode, useDeferredValue, useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { firstLanguage, type Language } from '../../domain/language';
import { HostContext } from '../../runtime/context';
import { hostOf } from '../../runtime/host';
import { sessionFor } from '../../runtime/session';
import { LanguageContext } from '../../runtime/text';
import { Scoped } from './element-root';
import { ScreenBoundary } from './screen-boundary';
import { StageProvider } from './stage-provider';
import { Themed } from './themed';

interface OwnPageProps {
  readonly element: HTMLElement;
  /** Sign-ins are kept by this. An empty one means this origin too, with a sign-in apart from a client's. */
  readonly api: string;
  readonly code: string;
  readonly color: string | undefined;
  /** The reader's choice, if they have made one. */
  readonly language: Language | undefined;
  readonly children: ReactNode;
}

/** What the desk and the builder have around their screens, in place of an element's shell and root. */
export function OwnPage({ element, api, code, color, language: chosen, children }: OwnPageProps) {
  const language = useDeferredValue(firstLanguage([chosen, ...navigator.languages]));
  const epoch = useStore(sessionFor(api), (session) => session.epoch);
  const host = useMemo(() => {
    const reload = () => location.reload();
    const link = { element, api, code, reply: undefined, retry: reload, fail: reload, connect() {} };
    return { ...hostOf(link), standalone: true, theme: 'auto' };
  }, [element, api, code]);

  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <HostContext value={host}>
      <LanguageContext value={language}>
        <Themed color={color}>
          <StageProvider>
            {/* What is cached belongs to one business and one account. */}
            <Scoped key={`${code} ${epoch}`}>
              <ScreenBoundary>{children}</ScreenBoundary>
            </Scoped>
          </StageProvider>
        </Themed>
      </LanguageContext>
    </HostContext>
  );
}
