import * as v from 'valibot';
import { flag, key, link, list, wording } from './values';

/** What a business says about its clients' accounts, and the screens around them. */
export const accountSettings = {
  signUp: v.optional(v.picklist(['short', 'full'], 'Write short or full.'), 'short'),
  identityCheck: flag(false),
  customLoginUrl: v.optional(link),
  supportTopics: list(v.strictObject({ key, name: wording })),
  features: v.optional(
    v.strictObject({ memberships: flag(true), reviews: flag(true), support: flag(true) }),
    {},
  ),
  termsUrl: v.optional(link),
  privacyUrl: v.optional(link),
};
