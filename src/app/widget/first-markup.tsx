// The one door through which the server reaches browser code: it renders a booking's first step, which an
// element shows until its script arrives. `elements/early.ts` shows it, and `elements/take-over.ts` replaces it.

// The Node build of React's renderer calls `require`, which the bundled server does not have.
import { renderToStaticMarkup } from 'react-dom/server.edge';
import { Router } from 'wouter';
import { createStore } from 'zustand';
import { applyReset } from '../../../styles/reset';
import { getCssText } from '../../../styles/stitches';
import { preselection, selectionOf } from '../../blocks/booking-draft/selection';
import { stepsOf, stepToShow } from '../../blocks/booking-draft/steps';
import { paths } from '../../contract/paths';
import type { Widget } from '../../contract/widget';
import type { Language } from '../../domain/language';
import { HostContext, WidgetContext } from '../../runtime/context';
import type { Host } from '../../runtime/host';
import { createScope, ScopeContext } from '../../runtime/scope';
import { createSession } from '../../runtime/session';
import { blankState, type WidgetState } from '../../runtime/store';
import { LanguageContext, preloadTexts } from '../../runtime/text';
import { StageProvider } from '../frame/stage-provider';
import { Themed } from '../frame/themed';
import { BookingFlow } from './booking-flow';
import { Header } from './header';

type Look = Pick<Host, 'code' | 'theme' | 'serviceId' | 'facilityId' | 'noHeader' | 'standalone'> & {
  language: Language;
};

/** The steps whose code is in the first download, and which need nothing but the catalog. */
const FIRST_STEPS = ['kind', 'facility', 'services'];

/** A strict CSP refuses `style` attributes in markup, and lets a constructed sheet through. */
function withoutStyleAttributes(markup: string) {
  const rules: string[] = [];
  const html = markup
    .replace(/<link [^>]*>/g, '')
    .replace(/(<[a-z][^<>]*) style="([^"]*)"/g, (_, tag: string, style: string) => {
      const place = rules.push(
        `[data-style="${rules.length}"]{${style.replaceAll(';', '!important;')}!important}`,
      );
      return `${tag} data-style="${place - 1}"`;
    });
  return { html, css: getCssText() + rules.join('') };
}

/** What a visitor with no draft and no sign-in sees first. It is nothing if that screen needs a script. */
export async function renderFirstScreen(widget: Widget, look: Look): Promise<Widget['markup']> {
  const blank = blankState();
  const draft = { ...blank.draft, ...preselection(widget, blank.draft, look.serviceId, look.facilityId) };
  const steps = stepsOf(draft, selectionOf(widget, draft, {}), false);
  const step = stepToShow(steps, undefined);
  const isOpen = widget.business.status === 'live' && widget.kinds.length > 0 && widget.children.length === 0;
  if (!isOpen || !widget.originAllowed || !FIRST_STEPS.includes(step)) return undefined;

  const { language } = look;
  const store = createStore<WidgetState>(() => ({ ...blank, draft }));
  // The rest of a host is the browser's, and only effects and handlers use it.
  const host = { ...look, api: '', store, session: createSession() } as Host;
  await preloadTexts(language);
  applyReset();

  const markup = renderToStaticMarkup(
    <HostContext value={host}>
      <LanguageContext value={language}>
        <Themed color={widget.business.color}>
          <StageProvider>
            <WidgetContext value={widget}>
              <ScopeContext value={createScope()}>
                <Router ssrPath={`${paths.business(look.code)}/${step}`}>
                  {!look.noHeader && <Header slim={step !== steps[0]?.name} />}
                  <BookingFlow wanted={step} />
                </Router>
              </ScopeContext>
            </WidgetContext>
          </StageProvider>
        </Themed>
      </LanguageContext>
    </HostContext>,
  );
  return { ...withoutStyleAttributes(markup), language };
}
