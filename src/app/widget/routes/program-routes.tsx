import { Redirect, Route, Switch } from 'wouter';
import { WithAccountDetails } from '../../../blocks/account/with-account-details';
import { paths } from '../../../contract/paths';
import { virtualPaths } from '../../../contract/virtual-paths';
import { orderActions } from '../../../domain/programs/vocabulary';
import { FillForm } from '../../../features/forms/fill-form';
import { Assessment, PreAssessment } from '../../../features/programs/assessment';
import { OfferScreen, WithOffer } from '../../../features/programs/offer-screen';
import { OrderScreen } from '../../../features/programs/order-screen';
import { programPaths } from '../../../features/programs/paths';
import { ProgramList } from '../../../features/programs/program-list';
import { ProgramScreen } from '../../../features/programs/program-screen';
import { ProgramStep } from '../../../features/programs/program-step';
import { SessionScreen } from '../../../features/programs/session-screen';
import { useGoBack } from '../../../runtime/use-go-back';
import { ForClients } from './sign-in-routes';

type Id = { id: string };

const PROGRAM = '/widget-business/:code/my-Appointments/psf-booking-detail/:id';

/** Anyone may read about a program; all else is for a client who is signed in. */
export function ProgramRoutes() {
  return (
    <Switch>
      <Route<Id> path={virtualPaths.programOffer(':id')}>
        {({ id }) => <WithOffer id={id}>{(offer) => <OfferScreen offer={offer} />}</WithOffer>}
      </Route>
      <Route>
        <ForClients>
          <ClientRoutes />
        </ForClients>
      </Route>
    </Switch>
  );
}

function ClientRoutes() {
  const goBack = useGoBack();
  return (
    <Switch>
      <Route<Id> path={programPaths.preAssessment(':id')}>
        {({ id }) => (
          <WithAccountDetails onBack={() => goBack(virtualPaths.programOffer(id))}>
            <WithOffer id={id}>
              {(offer) => <PreAssessment key={id} offer={offer} Form={FillForm} />}
            </WithOffer>
          </WithAccountDetails>
        )}
      </Route>
      <Route path={virtualPaths.programs} component={ProgramList} />
      <Route<Id> path={PROGRAM}>{({ id }) => <ProgramScreen key={id} id={id} />}</Route>
      <Route<Id> path={programPaths.assessment(PROGRAM)}>
        {({ id }) => (
          <ProgramStep key={`assessment ${id}`} id={id} does={['preAssess', 'reassess']}>
            {(step) => <Assessment {...step} Form={FillForm} />}
          </ProgramStep>
        )}
      </Route>
      <Route<Id> path={programPaths.session(PROGRAM)}>
        {({ id }) => (
          <ProgramStep key={`session ${id}`} id={id} does={['bookSession']}>
            {(step) => <SessionScreen {...step} />}
          </ProgramStep>
        )}
      </Route>
      <Route<Id> path={virtualPaths.orderMedication(':id')}>
        {({ id }) => (
          <ProgramStep key={`order ${id}`} id={id} does={orderActions}>
            {(step) => <OrderScreen {...step} />}
          </ProgramStep>
        )}
      </Route>
      <Route>
        <Redirect to={paths.brokenLink} replace />
      </Route>
    </Switch>
  );
}
