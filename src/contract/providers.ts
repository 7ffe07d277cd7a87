import * as v from 'valibot';
import { providerEntries, providerWireNames } from './availability';
import { defineCall } from './call';
import { id, wholeNumber } from './inputs';
import { localizedText } from './shapes';
import { instant, record } from './wire';

export const REVIEWS_PER_PAGE = 10;

const review = v.object({
  id: v.string(),
  /** A first name and an initial, or empty for a client who gave none. */
  author: v.string(),
  rating: v.number(),
  text: v.string(),
  writtenAt: instant,
});

export type Review = v.InferOutput<typeof review>;

/** A provider's profile, with their three latest reviews. */
export const getProvider = defineCall({
  name: 'GetServiceProviderProfileDetail',
  method: 'GET',
  access: 'public',
  input: v.object({ id }),
  output: record(
    { ...providerEntries, bio: localizedText, licensedIn: v.array(v.string()), reviews: v.array(review) },
    { ...providerWireNames, bio: 'serviceProviderBioDetail' },
  ),
});

/** Lists a provider's reviews, ten a page, newest first. */
export const listReviews = defineCall({
  name: 'GetReviewList',
  access: 'public',
  input: record(
    { providerId: id, page: v.optional(wholeNumber(1, 100_000), 1) },
    { providerId: 'serviceProviderId' },
  ),
  output: record({ reviews: v.array(review), total: v.number() }, { reviews: 'entities' }),
});
