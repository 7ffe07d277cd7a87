import { type ComponentType, useEffect } from 'react';
import { Redirect } from 'wouter';
import { medium, styled } from '../../../styles/stitches';
import { type StepName, type StepProps, stepAfter, stepNames } from '../../blocks/booking-draft/steps';
import { useGoToStep, useSelection, useSteps } from '../../blocks/booking-draft/use-selection';
import { paths } from '../../contract/paths';
import { virtualPaths } from '../../contract/virtual-paths';
import { FacilityStep } from '../../features/booking/facility-step';
import { KindStep } from '../../features/booking/kind-step';
import { ServicesStep } from '../../features/booking/services-step';
import { useClientId, useHost, useWidget } from '../../runtime/context';
import { useShellText } from '../../runtime/shell-text';
import { useLanguage } from '../../runtime/text';
import { useGoBack } from '../../runtime/use-go-back';
import { AlertScreen } from '../../ui/alert-screen';
import { Columns } from '../frame/columns';
import { Optional } from '../frame/error-boundary';
import { ScreenBoundary } from '../frame/screen-boundary';
import { useReady } from '../frame/stage-provider';
import { fetchParts, later, onDemand } from './later';
import { Tasks } from './tasks';

const screens: Record<StepName, ComponentType<StepProps>> = {
  kind: KindStep,
  facility: FacilityStep,
  address: later.AddressStep,
  services: ServicesStep,
  time: later.TimeStep,
  'sign-in': later.SignInStep,
  people: later.PeopleStep,
  consent: onDemand.ConsentStep,
  checkout: later.CheckoutStep,
};

const beforeCheckout: StepName[] = ['time', 'people', 'consent'];

const Progress = styled('div', {
  margin: '$4 $4 0',
  borderRadius: 2,
  background: '$border',
  div: {
    height: 4,
    borderRadius: 2,
    background: '$accentEdge',
    '@media (forced-colors: active)': { background: 'Highlight' },
  },
  [medium]: { margin: '$6 $8 0' },
});

/** Shows the step that is asked for, or the nearest that the draft allows. */
export function BookingFlow({ wanted }: { readonly wanted: string | undefined }) {
  const t = useShellText();
  const widget = useWidget();
  const { code } = useHost();
  const goTo = useGoToStep();
  const goBack = useGoBack();
  const language = useLanguage();
  const ready = useReady();
  const signedIn = !!useClientId();
  const { draft, given, facility, address, lines, checksForms } = useSelection();
  const { steps, step, place } = useSteps(wanted);
  const { status, phone } = widget.business;
  // The server knows which accounts may book in test mode.
  const isOpen = status === 'live' || (status === 'test' && signedIn);

  useEffect(() => {
    if (ready && checksForms) void fetchParts([onDemand.ConsentStep], language);
  }, [ready, checksForms, language]);

  if (isOpen && widget.kinds.length === 0 && widget.hasVirtual)
    return <Redirect to={virtualPaths.services} replace />;
  if (!isOpen || widget.kinds.length === 0) {
    const reason = isOpen ? 'empty' : status;
    return (
      <Columns>
        <AlertScreen title={t(`closed.${reason}`)} text={t('closed.text', { phone })} />
      </Columns>
    );
  }
  if (signedIn && draft.bookingId) return <Redirect to={paths.confirmation(draft.bookingId)} replace />;

  const before = steps[place - 1];
  const Step = screens[step];
  // Steps come and go with the answers, so a count of them would change. A step's place among all does not.
  const percent = (stepNames.indexOf(step) + 1) * 10;

  const summary = ready && (facility || address || lines.length > 0) && (
    <Optional resetKey={step}>
      <later.Summary steps={steps} step={step} />
    </Optional>
  );

  return (
    <Columns
      summary={
        <>
          {place === 0 && <Tasks />}
          {summary}
        </>
      }
    >
      {step !== wanted && (
        <Redirect key={`${wanted} ${step}`} to={`${paths.business(code)}/${step}`} replace />
      )}
      {signedIn && place === 0 && !given && (
        <Optional>
          <later.UsualVisit />
        </Optional>
      )}
      <Progress role="progressbar" aria-label={t('progressBar')} aria-valuenow={percent}>
        <div style={{ width: `${percent}%` }} />
      </Progress>
      {signedIn && beforeCheckout.includes(step) && (
        <Optional>
          <later.CheckoutReads />
        </Optional>
      )}
      <ScreenBoundary resetKey={step}>
        <Step
          onBack={before && (() => goBack(`${paths.business(code)}/${before.name}`))}
          total={
            ready && (
              <Optional>
                <later.RunningTotal />
              </Optional>
            )
          }
          onNext={() => goTo(stepAfter(step))}
        />
      </ScreenBoundary>
    </Columns>
  );
}
