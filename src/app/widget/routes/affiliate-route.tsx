import { AffiliateDashboard } from '../../../features/affiliate/dashboard';
import { ForAccounts } from './sign-in-routes';

export const AffiliateRoute = () => (
  <ForAccounts>
    <AffiliateDashboard />
  </ForAccounts>
);
