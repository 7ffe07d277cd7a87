import { Route, Switch } from 'wouter';
import { accountPaths } from '../../../contract/account-paths';
import { EditProfile } from '../../../features/account/edit-profile';
import { ProfileScreen } from '../../../features/account/profile-screen';
import { PeopleSection } from '../../../features/people/people-section';
import { SupportScreen } from '../../../features/support/support-screen';
import { ForAccounts, ForClients } from './sign-in-routes';

/** The profile, and help, which anyone may ask for. */
export function AccountRoutes() {
  return (
    <Switch>
      <Route path={accountPaths.profile}>
        <ForAccounts>
          <ProfileScreen people={<PeopleSection />} />
        </ForAccounts>
      </Route>
      <Route path={accountPaths.editProfile}>
        <ForClients>
          <EditProfile />
        </ForClients>
      </Route>
      <Route<{ topic?: string }> path={`${accountPaths.support}/:topic?`}>
        {({ topic }) => <SupportScreen key={topic} topic={topic} />}
      </Route>
    </Switch>
  );
}
