import * as v from 'valibot';
import { defineCall } from '../call';
import {
  balances,
  pageRequest,
  payout,
  payoutPage,
  payoutRequest,
  report,
  reportRequest,
} from '../commission-shapes';
import { file } from '../file';
import { cents } from '../shapes';

// These are about the provider whom the member of staff is, in the businesses that they work for.

/** Returns the person's own balances, one for each business. */
export const listBalances = defineCall({
  name: 'DeskGetCommissionBalanceList',
  method: 'GET',
  access: 'commission.own',
  output: balances,
});

/** Returns their sales report. */
export const getReport = defineCall({
  name: 'DeskGetCommissionReport',
  access: 'commission.own',
  input: reportRequest,
  output: report,
});

/** Downloads the sales report as CSV, with a row for each date. */
export const getReportFile = defineCall({
  name: 'DeskGetCommissionFile',
  access: 'commission.own',
  input: reportRequest,
  output: file,
});

/** Pages their payout requests, newest first. */
export const listOwnPayouts = defineCall({
  name: 'DeskGetOwnPayouts',
  access: 'commission.own',
  input: pageRequest,
  output: payoutPage,
});

/** Requests a payout of at most what is available. */
export const requestPayout = defineCall({
  name: 'DeskSaveRequestPayout',
  access: 'commission.own',
  idempotent: true,
  input: payoutRequest,
  output: payout,
});

/** What each visit, consultation and program at this business earned or took back, newest first. */
export const listEntries = defineCall({
  name: 'DeskGetCommissionEntries',
  access: 'commission.own',
  input: pageRequest,
  output: v.object({
    entries: v.array(
      v.object({
        id: v.string(),
        date: v.string(),
        kind: v.picklist(['visit', 'consultation', 'program']),
        reference: v.string(),
        revenue: cents,
        commission: cents,
      }),
    ),
    total: v.number(),
    pageSize: v.number(),
  }),
});
