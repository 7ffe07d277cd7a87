import * as v from 'valibot';
import { quickRanges } from '../../domain/report-range';
import { defineCall } from '../call';
import { file } from '../file';
import { calendarDate, language } from '../inputs';
import { report, reportNames, tableKeys } from './report-shapes';

const request = {
  /** The business's dates, both included. One that is left out is that of `range`. */
  fromDate: v.optional(calendarDate('field.invalid')),
  toDate: v.optional(calendarDate('field.invalid')),
  range: v.optional(v.picklist(quickRanges), 'today'),
  /** Of the names in it, and of a file's headings. */
  language,
};
const name = v.picklist(reportNames);
const table = v.picklist(tableKeys);

/** Returns a report for some dates. */
export const getBusinessReport = defineCall({
  name: 'DeskGetReport',
  access: 'reports.read',
  input: v.object({ report: name, ...request }),
  output: report,
});

/** Downloads one of its tables as CSV. */
export const getBusinessReportFile = defineCall({
  name: 'DeskGetReportFile',
  access: 'reports.read',
  input: v.object({ report: name, table, ...request }),
  output: file,
});

/** The report `close`, for one day: today, or one of the seven before. */
export const getDayClose = defineCall({
  name: 'DeskGetDayClose',
  access: 'reports.close',
  input: v.object(request),
  output: report,
});

/** Downloads one table of a day's close as CSV. */
export const getDayCloseFile = defineCall({
  name: 'DeskGetDayCloseFile',
  access: 'reports.close',
  input: v.object({ table, ...request }),
  output: file,
});
