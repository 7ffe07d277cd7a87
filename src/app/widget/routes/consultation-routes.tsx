import { Redirect, Route, Switch, useLocation } from 'wouter';
import { paths } from '../../../contract/paths';
import { virtualPaths } from '../../../contract/virtual-paths';
import { BookConsultation } from '../../../features/consultations/book-consultation';
import { ConsultationDetail } from '../../../features/consultations/consultation-detail';
import { ConsultationList } from '../../../features/consultations/consultation-list';
import { useChoices } from '../../../features/consultations/use-choices';
import { VirtualServices } from '../../../features/consultations/virtual-services';
import { AddPersonDialog } from '../../../features/people/add-person-dialog';
import { ProviderProfile } from '../../../features/providers/provider-profile';
import { useHost } from '../../../runtime/context';
import { lazyPart } from '../../../runtime/lazy-part';
import { useGoBack } from '../../../runtime/use-go-back';
import { ForClients } from './sign-in-routes';

const VideoRoom = lazyPart(async () => (await import('../../../features/video/video-room')).VideoRoom);

type Id = { id: string };

export function ConsultationRoutes() {
  const { code, popup } = useHost();
  const [, navigate] = useLocation();
  const goBack = useGoBack();
  const { about, pathWith } = useChoices();

  return (
    <Switch>
      <Route path={virtualPaths.services}>
        {about ? (
          <BookConsultation key={about.id} about={about} AddPerson={AddPersonDialog} />
        ) : (
          <VirtualServices />
        )}
      </Route>
      <Route<Id> path={virtualPaths.doctor(':id')}>
        {({ id }) => (
          <ProviderProfile
            id={id}
            onBack={() => goBack(pathWith({}))}
            onTimes={() => navigate(pathWith({ doctor: id }))}
          />
        )}
      </Route>
      <Route<Id> path={`${virtualPaths.services}/otherTimeSlot/:id`}>
        {({ id }) => <Redirect to={pathWith({ doctor: id, start: null })} replace />}
      </Route>
      {/* The rest are for choosing who it is for: on a consultation's summary, or on a visit's own step. */}
      <Route path={`${virtualPaths.services}/:step`}>
        <Redirect to={about ? pathWith({}) : `${paths.business(code)}/people`} replace />
      </Route>
      <Route>
        <ForClients>
          <Route path={virtualPaths.consultations} component={ConsultationList} />
          <Route<Id> path="/widget-business/:code/my-Appointments/consultation-detail/:type/:id">
            {({ id }) => <ConsultationDetail key={id} id={id} />}
          </Route>
          {/* A closed pop-up keeps its screen, which must not keep the camera. */}
          <Route<Id> path={virtualPaths.video(':id')}>
            {({ id }) =>
              popup !== 'closed' && (
                <VideoRoom
                  key={id}
                  consultationId={id}
                  side="client"
                  onLeave={() => goBack(virtualPaths.consultation(code, { type: 'service', id }))}
                />
              )
            }
          </Route>
        </ForClients>
      </Route>
    </Switch>
  );
}
