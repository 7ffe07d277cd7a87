import * as v from 'valibot';
import { defineCall, type InputOf } from '../call';
import { id } from '../inputs';
import { getSeries, planSeries, seriesChange } from '../series';

/** Lists the series that a booking is part of. */
export const getDeskSeries = defineCall({
  name: 'DeskGetSeries',
  method: 'GET',
  access: 'schedule.read',
  input: v.object({ id }),
  output: getSeries.output,
});

const change = {
  ...seriesChange,
  /** With `repeat` or `move`: also outside the hours. */
  anyTime: v.optional(v.boolean(), false),
  /** With `move`: who gives them all. Left out, each keeps its provider. */
  providerId: v.optional(id),
  /** With `cancel`: each costs what it would cost the client. */
  withFee: v.optional(v.boolean(), false),
};

/** As `planSeries`, with no notice, horizon, cutoff or limit of upcoming visits. */
export const planDeskSeries = defineCall({
  name: 'DeskPlanSeries',
  access: 'bookings.change',
  input: v.object(change),
  output: planSeries.output,
});

export type DeskSeriesChange = InputOf<typeof planDeskSeries>;

/** Books, moves or cancels on the dates that have no clash, like `changeSeries`. */
export const changeDeskSeries = defineCall({
  name: 'DeskChangeSeries',
  access: 'bookings.change',
  idempotent: true,
  input: v.object({ ...change, version: id }),
  output: getSeries.output,
});
