import * as contract from '../../../contract/white-label';
import { serving } from '../../platform/api/endpoint';
import { topicsOf } from '../support/topics';

export const whiteLabelHandlers = serving(contract, {
  getWhiteLabel: (_, { business }) => ({
    email: business.email ?? null,
    termsUrl: business.termsUrl ?? null,
    privacyUrl: business.privacyUrl ?? null,
    supportTopics: topicsOf(business),
  }),

  getFeatureFlags: (_, { business }) => business.features,
});
