import * as v from 'valibot';
import { defineCall } from '../call';
import { wholeNumber } from '../inputs';
import { localizedText } from '../shapes';
import { instant } from '../wire';
import { findings, LARGEST_SETTINGS, revision, settings } from './settings';

/**
 * Checks changes to the revision `base` as `saveSettings` would, and saves nothing. For an hour, the widget code
 * that it gives shows them to every `public` call, and is refused by all others.
 */
export const previewSettings = defineCall({
  name: 'DeskPreviewSettings',
  access: 'settings.change',
  largestBody: LARGEST_SETTINGS,
  hasSettings: true,
  input: v.object({ base: revision, settings }),
  output: v.object({ code: v.nullable(v.string()), findings }),
});

export const REVISIONS_ON_A_PAGE = 20;

/** `author` is null for one that was applied from a file. */
const stamp = { revision, at: instant, author: v.nullable(v.string()) };

/** The revisions that changed something which this admin may see, newest first. */
export const listRevisions = defineCall({
  name: 'DeskGetRevisions',
  access: 'settings.change',
  input: v.object({ page: v.optional(wholeNumber(1, 1e6), 1) }),
  output: v.object({
    total: v.number(),
    /** `parts` are the business's own settings that it changed, such as `services`, or `organization` or `affiliates`. */
    revisions: v.array(v.object({ ...stamp, parts: v.array(v.string()) })),
  }),
});

/** A revision's settings, beside those before it and those in force. To restore it, send them to `saveSettings`. */
export const getRevision = defineCall({
  name: 'DeskGetRevision',
  access: 'settings.change',
  input: v.object({ revision }),
  output: v.object({
    ...stamp,
    settings,
    before: settings,
    inForce: v.object({ revision, settings }),
    /** Of the built-in forms, by id. */
    formTitles: v.record(v.string(), localizedText),
  }),
});
