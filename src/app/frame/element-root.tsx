import { type ReactNode, useDeferredValue, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { LANGUAGE_PARAMETER, languageOf } from '../../domain/language';
import { HostContext, useHost, useSession, useWidgetState, WidgetContext } from '../../runtime/context';
import type { Host } from '../../runtime/host';
import { languageFor } from '../../runtime/page-hints';
import { createScope, ScopeContext } from '../../runtime/scope';
import { useShellText } from '../../runtime/shell-text';
import { LanguageContext } from '../../runtime/text';
import { OpenFailure } from './dead-ends';
import { Dock } from './dock';
import { ErrorBoundary } from './error-boundary';
import { StageProvider } from './stage-provider';
import { Themed } from './themed';
import { useOpenedWidget } from './use-opened-widget';

interface Parent {
  readonly children: ReactNode;
}

function Localized({ children }: Parent) {
  const { element, page, store, standalone, language: asked } = useHost();
  const { search } = page.address();
  const wanted = useWidgetState((saved) => languageFor(element, page.address().search, saved));
  const askedBefore = useRef(asked);

  useEffect(() => {
    const language = languageOf(new URLSearchParams(search).get(LANGUAGE_PARAMETER));
    if (language) store.setState({ language, languageOver: asked ?? '' });
    // A host that changes the attribute has a language switch of its own, which the client has just used.
    const isOverruled = asked !== askedBefore.current && store.getState().languageOver !== undefined;
    if (isOverruled) store.setState({ languageOver: undefined });
    askedBefore.current = asked;
  }, [store, search, asked]);

  useEffect(() => {
    if (standalone) document.documentElement.lang = wanted;
  }, [standalone, wanted]);

  // Deferred, so that the old words stay up while the new ones load.
  return <LanguageContext value={useDeferredValue(wanted)}>{children}</LanguageContext>;
}

export function Scoped({ children }: Parent) {
  const [scope] = useState(createScope);
  useEffect(() => scope.end, [scope]);
  return (
    <ScopeContext value={scope}>
      {children}
      <Dock />
    </ScopeContext>
  );
}

function Opened({ isSmall, children }: Parent & { readonly isSmall: boolean | undefined }) {
  const { widget, failure } = useOpenedWidget(useHost());
  const epoch = useStore(useSession(), (session) => session.epoch);
  // Until the words and the reply are both here, nothing is rendered and the element's skeleton stays.
  useShellText();
  if (!widget && !failure) return null;

  return (
    <Themed color={widget?.business.color} isSmall={isSmall}>
      <StageProvider>
        {failure && <OpenFailure failure={failure} />}
        {widget && (
          <WidgetContext value={widget}>
            <Scoped key={epoch}>{children}</Scoped>
          </WidgetContext>
        )}
      </StageProvider>
    </Themed>
  );
}

interface RootProps extends Parent {
  readonly host: Host;
  /** As tall as its content, with no card around it. */
  readonly isSmall?: boolean;
}

/** What every tag has around its screens: language, the business, the theme, and what to show without them. */
export function ElementRoot({ host, isSmall, children }: RootProps) {
  return (
    <ErrorBoundary fallback={() => null} onError={host.fail}>
      <HostContext value={host}>
        <Localized>
          <Opened isSmall={isSmall}>{children}</Opened>
        </Localized>
      </HostContext>
    </ErrorBoundary>
  );
}
