import * as v from 'valibot';
import { defineCall } from './call';
import { localizedText } from './shapes';

/** Returns the business's address for mail, its policies and its support topics. */
export const getWhiteLabel = defineCall({
  name: 'GetWhiteLabelDetails',
  access: 'public',
  output: v.object({
    email: v.nullable(v.string()),
    termsUrl: v.nullable(v.string()),
    privacyUrl: v.nullable(v.string()),
    supportTopics: v.array(v.object({ id: v.string(), name: localizedText })),
  }),
});

/** The business file's `features`. A call for one that is off is refused with `business.featureOff`. */
export const getFeatureFlags = defineCall({
  name: 'GetFeatureFlags',
  method: 'GET',
  access: 'public',
  output: v.object({ memberships: v.boolean(), reviews: v.boolean(), support: v.boolean() }),
});
