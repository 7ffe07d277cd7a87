import { Redirect, Route, Switch, useLocation, useSearchParams } from 'wouter';
import { deskPaths as paths } from '../../contract/desk/paths';
import { paths as widgetPaths } from '../../contract/paths';
import { BookingScreen } from '../../features/desk/booking/booking-screen';
import { MoveScreen } from '../../features/desk/booking/move-screen';
import { DeskSeriesScreen } from '../../features/desk/booking/series';
import { CalendarScreen } from '../../features/desk/calendar/calendar-screen';
import { ChartDocumentScreen } from '../../features/desk/chart/document-screen';
import { TreatmentNoteScreen } from '../../features/desk/chart/notes/note-screen';
import { RecordScreen } from '../../features/desk/chart/record-screen';
import { ScreeningScreen } from '../../features/desk/chart/screening-screen';
import { CheckOutScreen } from '../../features/desk/check-out/check-out-screen';
import { ClientScreen } from '../../features/desk/clients/client-screen';
import { EraseScreen } from '../../features/desk/clients/erase-screen';
import { ClientListScreen } from '../../features/desk/clients/list-screen';
import { MergeScreen } from '../../features/desk/clients/merge-screen';
import { PhoneBooking } from '../../features/desk/clients/phone-booking';
import { SearchScreen } from '../../features/desk/clients/search-screen';
import { CommissionScreen } from '../../features/desk/commission/commission-screen';
import { PayoutsScreen } from '../../features/desk/commission/payouts-screen';
import { ConsultationScreen } from '../../features/desk/consultations/consultation-screen';
import { QueueScreen } from '../../features/desk/consultations/queue-screen';
import { GiftCardsScreen } from '../../features/desk/gift-cards/gift-cards-screen';
import { HoursScreen } from '../../features/desk/hours/hours-screen';
import { ActionItemsScreen } from '../../features/desk/lists/action-items-screen';
import { AuditScreen } from '../../features/desk/lists/audit-screen';
import { DeskProgramScreen } from '../../features/desk/programs/program-screen';
import { ProgramsScreen } from '../../features/desk/programs/programs-screen';
import { SupportScreen } from '../../features/desk/support/support-screen';
import { OfferScreen } from '../../features/desk/waitlist/offer-screen';
import { WaitlistScreen } from '../../features/desk/waitlist/waitlist-screen';
import { VideoRoom } from '../../features/video/video-room';
import { lazyPart } from '../../runtime/lazy-part';
import { useGoBack } from '../../runtime/use-go-back';
import { DeadEnd } from '../frame/dead-ends';
import { ScreenBoundary } from '../frame/screen-boundary';

const SettingsScreen = lazyPart(
  async () => (await import('../../features/desk/settings/settings-screen')).SettingsScreen,
);

const SetupGuide = lazyPart(async () => (await import('../../features/desk/setup/setup-guide')).SetupGuide);

const ReportsScreen = lazyPart(
  async () => (await import('../../features/desk/reports/reports-screen')).ReportsScreen,
);

type Ids = { id: string; itemId: string };

export function DeskRoutes() {
  const [path, navigate] = useLocation();
  const goBack = useGoBack();
  const [search] = useSearchParams();
  return (
    <ScreenBoundary key={path}>
      <Switch>
        <Route path={paths.day} component={CalendarScreen} />
        <Route path={paths.search}>
          <SearchScreen />
        </Route>
        <Route path={paths.newBooking}>
          <SearchScreen toBook />
        </Route>
        <Route path={paths.actionItems} component={ActionItemsScreen} />
        <Route path={paths.hours} component={HoursScreen} />
        <Route path={paths.waitlist} component={WaitlistScreen} />
        <Route<Ids> path={paths.offerTime(':id')}>{({ id }) => <OfferScreen id={id} />}</Route>
        <Route path={paths.giftCards} component={GiftCardsScreen} />
        <Route path={paths.commission} component={CommissionScreen} />
        <Route path={paths.payouts} component={PayoutsScreen} />
        <Route path={paths.reports}>
          <ReportsScreen />
        </Route>
        <Route path={paths.support} component={SupportScreen} />
        <Route<{ step?: string }> path="/desk/setup/:step?">{({ step }) => <SetupGuide step={step} />}</Route>
        <Route path={paths.audit} component={AuditScreen} />
        <Route<{ page?: string }> path={`${paths.allSettings}/:page?`}>
          {({ page }) => <SettingsScreen page={page} />}
        </Route>
        <Route<Ids> path={paths.booking(':id')}>{({ id }) => <BookingScreen id={id} />}</Route>
        <Route<Ids> path={paths.checkOut(':id')}>
          {({ id }) => (
            <CheckOutScreen
              bookingId={id}
              onClose={() => goBack(search.has('from') ? paths.day : paths.booking(id))}
            />
          )}
        </Route>
        <Route<Ids> path={paths.move(':id')}>{({ id }) => <MoveScreen id={id} />}</Route>
        <Route<Ids> path={paths.series(':id', ':itemId')}>
          {({ id, itemId }) => <DeskSeriesScreen id={id} act={itemId} />}
        </Route>
        <Route<Ids> path={paths.record(':id', ':itemId')}>
          {({ id, itemId }) => <RecordScreen bookingId={id} recordId={itemId} />}
        </Route>
        <Route<Ids> path={paths.document(':id', ':itemId')}>
          {({ id, itemId }) => <ChartDocumentScreen bookingId={id} documentId={itemId} />}
        </Route>
        <Route<Ids> path={paths.treatmentNote(':id', ':itemId')}>
          {({ id, itemId }) => <TreatmentNoteScreen bookingId={id} noteId={itemId} />}
        </Route>
        <Route<Ids> path={paths.screening(':id')}>{({ id }) => <ScreeningScreen recordId={id} />}</Route>
        <Route path={paths.clients} component={ClientListScreen} />
        <Route<Ids> path={paths.mergeClient(':id')}>{({ id }) => <MergeScreen id={id} />}</Route>
        <Route<Ids> path={paths.eraseClient(':id')}>{({ id }) => <EraseScreen id={id} />}</Route>
        <Route<Ids> path={paths.client(':id')}>{({ id }) => <ClientScreen id={id} />}</Route>
        <Route<Ids> path={paths.bookFor(':id')}>{({ id }) => <PhoneBooking clientId={id} />}</Route>
        <Route path={paths.consultations} component={QueueScreen} />
        <Route<Ids> path={paths.consultation(':id')}>{({ id }) => <ConsultationScreen id={id} />}</Route>
        <Route<Ids> path={paths.video(':id')}>
          {({ id }) => (
            <VideoRoom consultationId={id} side="doctor" onLeave={() => goBack(paths.consultation(id))} />
          )}
        </Route>
        <Route path={paths.programs} component={ProgramsScreen} />
        <Route<Ids> path={paths.program(':id')}>{({ id }) => <DeskProgramScreen id={id} />}</Route>
        <Route path={`${paths.programs}/*`}>
          <Redirect to={paths.programs} replace />
        </Route>
        {/* Where a screen that is shared with the widget sends somebody home. */}
        <Route path={widgetPaths.home}>
          <Redirect to={paths.day} replace />
        </Route>
        <Route>
          <DeadEnd kind="deadEnd" onHome={() => navigate(paths.day)} />
        </Route>
      </Switch>
    </ScreenBoundary>
  );
}
