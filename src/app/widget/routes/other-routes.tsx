import type { ComponentType, ReactNode } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { BankApproval } from '../../../blocks/payment/bank-approval';
import { accountPaths } from '../../../contract/account-paths';
import { APPROVAL_PATH } from '../../../contract/challenges';
import { laterPaths } from '../../../contract/later-paths';
import { paths } from '../../../contract/paths';
import { seriesPath } from '../../../contract/series-paths';
import { virtualPaths } from '../../../contract/virtual-paths';
import { listWaitlistEntries } from '../../../contract/waitlist';
import { waitlistPaths } from '../../../contract/waitlist-paths';
import { AppointmentDetail } from '../../../features/appointments/appointment-detail';
import { AppointmentList } from '../../../features/appointments/appointment-list';
import { CancelAppointment } from '../../../features/appointments/cancel-appointment';
import { RescheduleAppointment } from '../../../features/appointments/reschedule-appointment';
import { BenefitsScreen } from '../../../features/benefits/benefits-screen';
import { CallOutEntry } from '../../../features/booking/call-out-entry';
import { Confirmation } from '../../../features/checkout/confirmation';
import { OtherTimes } from '../../../features/providers/other-times';
import { ProviderProfile } from '../../../features/providers/provider-profile';
import { ProviderReviews } from '../../../features/providers/provider-reviews';
import { SwitchState } from '../../../features/state-picker/switch-state';
import { useHost, useWidget } from '../../../runtime/context';
import { lazyPart } from '../../../runtime/lazy-part';
import { useGoBack } from '../../../runtime/use-go-back';
import { useQuery } from '../../../runtime/use-query';
import { DeadEnd, deadEnds } from '../../frame/dead-ends';
import { Optional } from '../../frame/error-boundary';
import { ForClients, SignInRoute, Unauthorized } from './sign-in-routes';

const SCOPED = '/widget-business/:code/my-Appointments';

type RecordScreen = ComponentType<{ id: string }>;

const publicRecords: [path: string, screen: RecordScreen][] = [
  [laterPaths.provider(':id'), ProviderProfile],
  [laterPaths.reviews(':id'), ProviderReviews],
  [laterPaths.otherTimes(':id'), OtherTimes],
];

const OwnSeries = lazyPart(async () => (await import('../../../features/series/own-series')).OwnSeries);
const SeriesScreen = lazyPart(
  async () => (await import('../../../features/series/series-screen')).SeriesScreen,
);

/** Each is given a word on the booking's series. */
const clientRecords: [
  path: string,
  screen: ComponentType<{ id: string; series: ReactNode }>,
  act?: 'move' | 'cancel',
][] = [
  [paths.confirmation(':id'), Confirmation],
  [paths.appointment(':id'), AppointmentDetail],
  [laterPaths.cancel(':id'), CancelAppointment, 'cancel'],
  [laterPaths.reschedule(':id'), RescheduleAppointment, 'move'],
];

const LinkedVisit = lazyPart(
  async () => (await import('../../../features/appointments/linked-visit')).LinkedVisit,
);

const WaitlistLink = lazyPart(
  async () => (await import('../../../features/waitlist/waitlist-link')).WaitlistLink,
);

function Waiting() {
  const entries = useQuery(listWaitlistEntries, {}).data ?? [];
  return <Optional>{entries.length > 0 && <WaitlistLink entries={entries} />}</Optional>;
}
const PayScreen = lazyPart(async () => (await import('../../../features/pay-link/pay-screen')).PayScreen);

/** Routes that load their code only when one of them is opened. */
const sections: [screens: ComponentType, paths: string[]][] = [
  [lazyPart(async () => (await import('./waitlist-routes')).WaitlistRoutes), Object.values(waitlistPaths)],
  [
    lazyPart(async () => (await import('../../../features/checkout/approval-screen')).ApprovalScreen),
    [APPROVAL_PATH],
  ],
  [
    lazyPart(async () => (await import('./account-routes')).AccountRoutes),
    [accountPaths.profile, accountPaths.editProfile, `${accountPaths.support}/:topic?`],
  ],
  [lazyPart(async () => (await import('./shop-routes')).ShopRoutes), [`${paths.shop}/*?`]],
  [
    lazyPart(async () => (await import('./affiliate-route')).AffiliateRoute),
    [accountPaths.affiliateDashboard],
  ],
  [
    lazyPart(async () => (await import('./paperwork-routes')).PaperworkRoutes),
    [
      paths.form('*'),
      paths.medicalForm,
      paths.formRecord(':id'),
      laterPaths.procedures(':id'),
      paths.documents,
      laterPaths.addDocuments,
      paths.document(':id'),
    ],
  ],
  [
    lazyPart(async () => (await import('./consultation-routes')).ConsultationRoutes),
    [
      `${virtualPaths.services}/*?`,
      virtualPaths.consultations,
      virtualPaths.video(':id'),
      `${SCOPED}/consultation-detail/:type/:id`,
    ],
  ],
  [
    lazyPart(async () => (await import('./program-routes')).ProgramRoutes),
    [
      virtualPaths.programOffer(':id'),
      virtualPaths.programs,
      virtualPaths.orderMedication(':id'),
      `${SCOPED}/psf-booking-detail/:id`,
    ].map((path) => `${path}/*?`),
  ],
];

/** Every route but the steps of a booking. */
export const OtherRoutes = () => (
  <>
    <BankApproval />
    <Routes />
  </>
);

function Routes() {
  const { code } = useHost();
  const { children, parentCode } = useWidget();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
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
      {clientRecords.map(([path, Screen, act]) => (
        <Route<{ id: string }> key={path} path={path}>
          {({ id }) => (
            <ForClients>
              <Screen
                key={id}
                id={id}
                series={
                  <Optional>
                    <OwnSeries id={id} act={act} />
                  </Optional>
                }
              />
            </ForClients>
          )}
        </Route>
      ))}
      <Route<{ id: string; act: string }> path={seriesPath(':id', ':act')}>
        {({ id, act }) => (
          <ForClients>
            <SeriesScreen key={id} id={id} act={act} />
          </ForClients>
        )}
      </Route>
      <Route path={`${paths.appointments}/booking-list`}>
        <Redirect to={paths.appointments} replace />
      </Route>
      <Route path={paths.appointments}>
        <ForClients>
          <AppointmentList>
            <Waiting />
          </AppointmentList>
        </ForClients>
      </Route>
      {sections.flatMap(([screens, routes]) =>
        routes.map((path) => <Route key={path} path={path} component={screens} />),
      )}
      {['consultation-detail', 'psf-booking-detail'].map((detail) => (
        <Route<{ '*': string }> key={detail} path={`${paths.appointments}/${detail}/*`}>
          {(rest) => (
            <Redirect to={`${paths.business(code)}/my-Appointments/${detail}/${rest['*']}`} replace />
          )}
        </Route>
      ))}
      <Route path={paths.visitLink('pay')}>
        <PayScreen />
      </Route>
      <Route<{ act?: string }> path={paths.visitLink(':act?')}>
        {({ act }) => <LinkedVisit act={act} />}
      </Route>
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
          <SwitchState parentCode={parentCode} onStay={() => goBack(paths.home)} />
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
