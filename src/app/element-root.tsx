import { type ReactNode, useDeferredValue, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { HostContext, useHost, useSession, useWidgetState, WidgetContext } from '../runtime/context';
import type { Host } from '../runtime/host';
import { createScope, ScopeContext } from '../runtime/scope';
import { useShellText } from '../runtime/shell-text';
import { LanguageContext } from '../runtime/text';
import { OpenFailure } from './dead-ends';
import { Dock } from './dock';
import { ErrorBoundary } from './error-boundary';
import { languageFor } from './first-screen';
import { StageProvider } from './stage-provider';
import { Themed } from './themed';
import { useOpenedWidget } from './use-opened-widget';

interface Parent {
  readonly children: ReactNode;
}

function Localized({ children }: Parent) {
  const host = useHost();
  const { standalone } = host;
  const saved = useWidgetState((state) => state.language);
  const wanted = languageFor(host, saved);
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

function Opened({ children }: Parent) {
  const { widget, failure } = useOpenedWidget(useHost());
  const epoch = useStore(useSession(), (session) => session.epoch);
  // Until the words and the reply are both here, nothing is rendered and the element's skeleton stays.
  useShellText();
  if (!widget && !failure) return null;

  return (
    <Themed color={widget?.business.color}>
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

/** What every tag has around its screens: language, the business, the theme, and what to show without them. */
export function ElementRoot({ host, children }: Parent & { readonly host: Host }) {
  return (
    <ErrorBoundary fallback={() => null} onError={host.fail}>
      <HostContext value={host}>
        <Localized>
          <Opened>{children}</Opened>
        </Localized>
      </HostContext>
    </ErrorBoundary>
  );
}
