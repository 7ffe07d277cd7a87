import type { ComponentType } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { AppointmentDetail } from '../features/appointments/appointment-detail';
import { AppointmentList } from '../features/appointments/appointment-list';
import { CancelAppointment } from '../features/appointments/cancel-appointment';
import { RescheduleAppointment } from '../features/appointments/reschedule-appointment';
import { BenefitsScreen } from '../features/benefits/benefits-screen';
import { CallOutEntry } from '../features/booking/call-out-entry';
import { Confirmation } from '../features/checkout/confirmation';
import { OtherTimes } from '../features/providers/other-times';
import { ProviderProfile } from '../features/providers/provider-profile';
import { ProviderReviews } from '../features/providers/provider-reviews';
import { SwitchState } from '../features/state-picker/switch-state';
import { useHost, useWidget } from '../runtime/context';
import { lazyPart } from '../runtime/lazy-part';
import { paths } from '../runtime/paths';
import { DeadEnd, deadEnds } from './dead-ends';
import { ForClients, SignInRoute, Unauthorized } from './sign-in-routes';

type RecordScreen = ComponentType<{ id: string }>;

const publicRecords: [path: string, screen: RecordScreen][] = [
  [paths.provider(':id'), ProviderProfile],
  [paths.reviews(':id'), ProviderReviews],
  [paths.otherTimes(':id'), OtherTimes],
];

const clientRecords: [path: string, screen: RecordScreen][] = [
  [paths.confirmation(':id'), Confirmation],
  [paths.appointment(':id'), AppointmentDetail],
  [paths.cancel(':id'), CancelAppointment],
  [paths.reschedule(':id'), RescheduleAppointment],
];

const paperwork = [
  paths.form('*'),
  paths.medicalForm,
  paths.formRecord(':id'),
  paths.procedures(':id'),
  paths.documents,
  paths.addDocuments,
  paths.document(':id'),
];

const Paperwork = lazyPart(async () => (await import('./paperwork-routes')).PaperworkRoutes);

/** Every route but the steps of a booking. */
export function OtherRoutes() {
  const { code } = useHost();
  const { children, parentCode } = useWidget();
  const [, navigate] = useLocation();
  const goHome = () => navigate(paths.home);

  // A parent takes no bookings of its own.
  if (children.length > 0) return <SwitchState parentCode={code} />;

  return (
    <Switch>
      {publicRecords.map(([path, Screen]) => (
        <Route<{ id: string }> key={path} path={path}>
          {({ id }) => <Screen key={id} id={id} />}
        </Route>
      ))}
      {clientRecords.map(([path, Screen]) => (
        <Route<{ id: string }> key={path} path={path}>
          {({ id }) => (
            <ForClients>
              <Screen key={id} id={id} />
            </ForClients>
          )}
        </Route>
      ))}
      <Route path={`${paths.appointments}/booking-list`}>
        <Redirect to={paths.appointments} replace />
      </Route>
      <Route path={paths.appointments}>
        <ForClients>
          <AppointmentList />
        </ForClients>
      </Route>
      {paperwork.map((path) => (
        <Route key={path} path={path} component={Paperwork} />
      ))}
      <Route path={paths.benefits} component={BenefitsScreen} />
      <Route path={paths.login}>
        <SignInRoute key="login" />
      </Route>
      <Route path={paths.signUp}>
        <SignInRoute key="sign-up" isNew />
      </Route>
      <Route path="/widget/paymentPage">
        <Redirect to={`${paths.business(code)}/checkout`} replace />
      </Route>
      <Route path="/widget-verifyMobileMedIvBusiness/:code/:serviceId?">
        {({ serviceId }) => <CallOutEntry serviceId={serviceId} />}
      </Route>
      {parentCode && (
        <Route path="/b/:code">
          <SwitchState parentCode={parentCode} onStay={goHome} />
        </Route>
      )}
      <Route path={paths.unauthorized}>
        <Unauthorized then={paths.home} />
      </Route>
      {Object.entries(deadEnds).map(([path, kind]) => (
        <Route key={path} path={path}>
          <DeadEnd key={kind} kind={kind} onHome={goHome} />
        </Route>
      ))}
      <Route>
        <Redirect to={paths.brokenLink} replace />
      </Route>
    </Switch>
  );
}
