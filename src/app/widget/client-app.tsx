import { type ReactNode, useEffect } from 'react';
import { useLocation, useRoute } from 'wouter';
import { useSteps } from '../../blocks/booking-draft/use-selection';
import { paths } from '../../contract/paths';
import { virtualPaths } from '../../contract/virtual-paths';
import { usePreselection } from '../../features/booking/use-preselection';
import { useHost, useWidget } from '../../runtime/context';
import type { Host } from '../../runtime/host';
import { useLanguage } from '../../runtime/text';
import { Columns } from '../frame/columns';
import { ElementRoot } from '../frame/element-root';
import { Optional } from '../frame/error-boundary';
import { ScreenBoundary } from '../frame/screen-boundary';
import { useReady } from '../frame/stage-provider';
import { useControls } from '../frame/use-controls';
import { BookingFlow } from './booking-flow';
import { Header } from './header';
import { AffiliateWelcome, HostedReturn, SignInLapse } from './interruptions';
import { fetchAhead, later, onDemand } from './later';
import { lastCodeFor, Navigation } from './navigation';
import { Tasks } from './tasks';

const lists: string[] = [paths.appointments, virtualPaths.consultations, virtualPaths.programs];

function Pages() {
  const { noHeader } = useHost();
  const isParent = useWidget().children.length > 0;
  const language = useLanguage();
  const ready = useReady();
  const [path, navigate] = useLocation();
  const [inFlow, params] = useRoute('/widget-business/:code/:step?');
  const preselected = usePreselection();
  const isBooking = (inFlow || path === paths.home) && !isParent;
  const { steps, place } = useSteps(params?.step);
  useControls(navigate);

  useEffect(() => {
    if (ready) void fetchAhead(language);
  }, [ready, language]);

  return (
    <>
      {!noHeader && <Header slim={isBooking && place > 0} />}
      <AffiliateWelcome />
      <SignInLapse />
      {ready && (
        <Optional>
          <later.StepCount reached={isBooking && steps.slice(0, place + 1)} />
        </Optional>
      )}
      {isBooking ? (
        preselected && <BookingFlow wanted={params?.step} />
      ) : (
        <Columns summary={lists.includes(path) && <Tasks />}>
          <ScreenBoundary resetKey={path}>
            <later.OtherRoutes />
          </ScreenBoundary>
        </Columns>
      )}
    </>
  );
}

/** The state picker needs no such gate: it makes only public calls. */
function WhereAllowed({ children }: { readonly children: ReactNode }) {
  if (useWidget().originAllowed !== false) return children;
  return (
    <ScreenBoundary>
      <onDemand.NotAllowed />
    </ScreenBoundary>
  );
}

/** The whole client app. */
export function ClientApp({ host }: { readonly host: Host }) {
  const lastCode = lastCodeFor(host);
  useEffect(() => {
    if (lastCode) host.element.setAttribute('code', lastCode);
  }, [host, lastCode]);
  if (lastCode) return null;

  if (host.element.localName === 'wellness-rsvp') {
    return (
      <ElementRoot host={host}>
        <WhereAllowed>
          <ScreenBoundary>
            <onDemand.RsvpElement />
          </ScreenBoundary>
        </WhereAllowed>
      </ElementRoot>
    );
  }
  return (
    <ElementRoot host={host}>
      <WhereAllowed>
        <Navigation>
          <HostedReturn />
          {host.element.localName === 'wellness-form' ? (
            <ScreenBoundary>
              <onDemand.FormElement />
            </ScreenBoundary>
          ) : (
            <Pages />
          )}
        </Navigation>
      </WhereAllowed>
    </ElementRoot>
  );
}
