import * as v from 'valibot';
import { calendarDate, id, language, wholeNumber } from './inputs';
import { cents } from './shapes';
import { instant } from './wire';

// An affiliate and a provider make the same calls under different names. Each business keeps its own books.

/** Left out, it is the business that `X-White-Label` names. */
const businessId = v.optional(id);

export const pageRequest = v.object({ page: v.optional(wholeNumber(1, 100_000), 1) });

export const balance = v.object({
  businessId: v.string(),
  businessName: v.string(),
  currency: v.string(),
  /** The date at the business. */
  today: v.string(),
  earned: cents,
  paid: cents,
  pending: cents,
  /** `earned − paid − pending`. A refund after a payout can take it below zero. */
  available: cents,
});

export type Balance = v.InferOutput<typeof balance>;

/** The dates are the business's, both included, and at most two years apart. */
export const reportRequest = v.object({
  businessId,
  fromDate: calendarDate('field.invalid'),
  toDate: calendarDate('field.invalid'),
});

/** Each is net of the refunds of the same time, and so may be negative. */
const figures = { sales: v.number(), revenue: cents, commission: cents };

/** Sums only: nothing in it tells of a client, a service or a booking. */
export const report = v.object({
  currency: v.string(),
  total: v.object(figures),
  /** Every date of the range or, past 62 days, every month (`YYYY-MM`). */
  periods: v.array(v.object({ period: v.string(), ...figures })),
});

export type Report = v.InferOutput<typeof report>;

export const payoutRequest = v.object({
  businessId,
  amount: v.pipe(
    v.number(),
    v.integer('field.amount'),
    v.minValue(1, 'field.amount'),
    v.maxValue(100_000_000, 'field.amount'),
  ),
  /** Of the mail that answers it. */
  language,
});

export const payout = v.object({
  id: v.string(),
  businessName: v.string(),
  currency: v.string(),
  amount: cents,
  status: v.picklist(['pending', 'paid', 'declined']),
  /** From the admin who settled it. */
  note: v.string(),
  requestedAt: instant,
  settledAt: v.nullable(instant),
});

export type Payout = v.InferOutput<typeof payout>;
