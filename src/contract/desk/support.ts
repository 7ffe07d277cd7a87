import * as v from 'valibot';
import { defineCall } from '../call';
import { file } from '../file';
import { id, optionalText, wholeNumber } from '../inputs';
import { localizedText } from '../shapes';
import { instant } from '../wire';

const page = v.optional(wholeNumber(1, 100_000), 1);
const paging = { total: v.number(), pageSize: v.number() };

const supportRequest = v.object({
  id: v.string(),
  reference: v.string(),
  topic: localizedText,
  /** Null for a visitor, whose name and address nobody has checked. */
  clientId: v.nullable(v.string()),
  name: v.string(),
  email: v.string(),
  detail: v.string(),
  fileName: v.nullable(v.string()),
  reply: v.string(),
  createdAt: instant,
  closedAt: v.nullable(instant),
});

export type SupportRequest = v.InferOutput<typeof supportRequest>;

/** The open ones, oldest first, or the closed ones, newest first. */
export const listSupportRequests = defineCall({
  name: 'DeskGetSupportRequests',
  access: 'support.answer',
  input: v.object({ closed: v.optional(v.boolean(), false), page }),
  output: v.object({ requests: v.array(supportRequest), ...paging }),
});

/** Downloads a support request's file. */
export const getSupportAttachment = defineCall({
  name: 'DeskGetSupportAttachment',
  method: 'GET',
  access: 'support.answer',
  peopleOnly: true,
  input: v.object({ id }),
  output: file,
});

/** Closes a request, and mails the reply if there is one. Refuses with `support.closed` the second time. */
export const closeSupportRequest = defineCall({
  name: 'DeskCloseSupportRequest',
  access: 'support.answer',
  input: v.object({ id, reply: optionalText(4000) }),
});

/** Clients' reviews, newest first. */
export const listDeskReviews = defineCall({
  name: 'DeskGetReviews',
  access: 'support.answer',
  input: v.object({ page }),
  output: v.object({
    reviews: v.array(
      v.object({
        bookingId: v.string(),
        reference: v.string(),
        providerName: v.string(),
        rating: v.number(),
        text: v.string(),
        writtenAt: instant,
        isHidden: v.boolean(),
      }),
    ),
    ...paging,
  }),
});

/** Takes a review's words off the provider's page, or puts them back. Its rating counts either way. */
export const hideReview = defineCall({
  name: 'DeskHideReview',
  access: 'support.answer',
  input: v.object({ bookingId: id, isHidden: v.boolean() }),
});
