import * as v from 'valibot';
import * as affiliates from '../affiliates';
import { defineCall } from '../call';
import { pageRequest } from '../commission-shapes';
import { cents } from '../shapes';

// These are about the provider whom the member of staff is, in the businesses that they work for.

/** Returns the person's own balances, one for each business. */
export const listBalances = defineCall({
  ...affiliates.listBalances,
  name: 'DeskGetCommissionBalanceList',
  access: 'commission.own',
});

/** Returns their sales report. */
export const getReport = defineCall({
  ...affiliates.getReport,
  name: 'DeskGetCommissionReport',
  access: 'commission.own',
});

/** Downloads the sales report as CSV, with a row for each date. */
export const getReportFile = defineCall({
  ...affiliates.getReportFile,
  name: 'DeskGetCommissionFile',
  access: 'commission.own',
});

/** Pages their payout requests, newest first. */
export const listOwnPayouts = defineCall({
  ...affiliates.listOwnPayouts,
  name: 'DeskGetOwnPayouts',
  access: 'commission.own',
});

/** Requests a payout of at most what is available. */
export const requestPayout = defineCall({
  ...affiliates.requestPayout,
  name: 'DeskSaveRequestPayout',
  access: 'commission.own',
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
