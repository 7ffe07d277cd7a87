import { Route, Switch } from 'wouter';
import { waitlistPaths } from '../../../contract/waitlist-paths';
import { EntriesScreen } from '../../../features/waitlist/entries-screen';
import { JoinScreen } from '../../../features/waitlist/join-screen';
import { ForClients } from './sign-in-routes';

export function WaitlistRoutes() {
  return (
    <ForClients>
      <Switch>
        <Route path={waitlistPaths.join} component={JoinScreen} />
        <Route component={EntriesScreen} />
      </Switch>
    </ForClients>
  );
}
