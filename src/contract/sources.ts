import * as v from 'valibot';
import { asOneLine } from '../domain/pasted-text';
import { defineCall } from './call';

const LONGEST = 100;

// Anybody can write these into a link, and the client cannot correct them. So they are tidied, and never refused.
const tidied = (tidy: (text: string) => string) =>
  v.optional(
    v.pipe(
      v.string(),
      v.transform((text) => tidy(text.slice(0, 10 * LONGEST)) || undefined),
    ),
  );

const tag = tidied((text) =>
  [...asOneLine(text.replace(/\p{Surrogate}/gu, ''))].slice(0, LONGEST).join('').trim(),
);

const host = tidied((text) => {
  const name = text.toLowerCase().replace(/^www\./, '');
  return name.length <= LONGEST && /^[a-z\d_-]+(\.[a-z\d_-]+)*$/.test(name) ? name : '';
});

/** The five `utm_` values of the link that brought a visitor, and the host of the site that it was on. */
export const source = v.object({
  source: tag,
  medium: tag,
  campaign: tag,
  term: tag,
  content: tag,
  site: host,
});
export type Source = v.InferOutput<typeof source>;

/** In order. Those between the first and the last are the steps of the booking flow. */
export const countedSteps = [
  'opened',
  'kind',
  'facility',
  'address',
  'services',
  'time',
  'sign-in',
  'people',
  'consent',
  'checkout',
  'booked',
] as const;
export type CountedStep = (typeof countedSteps)[number];

/** Adds one to today's total for each of these steps. Nothing is kept of who asked. */
export const countSteps = defineCall({
  name: 'CountSteps',
  access: 'guest',
  input: v.object({ steps: v.pipe(v.array(v.picklist(countedSteps)), v.maxLength(countedSteps.length)) }),
});
