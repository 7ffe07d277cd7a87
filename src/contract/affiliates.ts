import * as v from 'valibot';
import { offer } from './affiliate-offer';
import { defineCall } from './call';
import { balance, pageRequest, payout, payoutRequest, report, reportRequest } from './commission-shapes';
import { file } from './file';
import { cents } from './shapes';

const link = v.object({
  /** The business's code, or the parent brand's. */
  code: v.string(),
  name: v.string(),
  url: v.string(),
  /** Null for the parent brand, and for a business that does not list the affiliate's promo code. */
  offer: v.nullable(offer),
});

export type AffiliateLink = v.InferOutput<typeof link>;

/** Lists the affiliate's links and codes, by business. */
export const getAffiliate = defineCall({
  name: 'GetAffiliateDetail',
  method: 'GET',
  access: 'affiliate',
  output: v.object({
    name: v.string(),
    /** What a booking made now earns: one of the two, or neither. */
    rate: v.object({ percent: v.optional(v.number()), amount: v.optional(cents) }),
    /** To the state picker, where there is a choice of businesses. */
    organization: v.nullable(link),
    businesses: v.array(link),
  }),
});

/** Returns their balances, one for each business. */
export const listBalances = defineCall({
  name: 'GetCommissionBalanceList',
  method: 'GET',
  access: 'affiliate',
  output: v.array(balance),
});

/** Returns the sales report. */
export const getReport = defineCall({
  name: 'GetAffiliateCommissionListByType',
  access: 'affiliate',
  input: reportRequest,
  output: report,
});

/** Downloads the sales report as CSV, with a row for each date. */
export const getReportFile = defineCall({
  name: 'GetAffiliateCommissionFile',
  access: 'affiliate',
  input: reportRequest,
  output: file,
});

/** Pages their payout requests, newest first. */
export const listOwnPayouts = defineCall({
  name: 'GetPayoutRequestList',
  access: 'affiliate',
  input: pageRequest,
  output: v.object({ payouts: v.array(payout), total: v.number(), pageSize: v.number() }),
});

/** Requests a payout of at most what is available. */
export const requestPayout = defineCall({
  name: 'SaveRequestPayout',
  access: 'affiliate',
  idempotent: true,
  input: payoutRequest,
  output: payout,
});
