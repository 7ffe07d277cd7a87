import * as v from 'valibot';
import { defineCall } from './call';

// What is being typed may tell of somebody's health, so it waits on the server, with no sign-in, under a key that
// one browser tab made up. Nobody at the clinic can read it.

const key = v.pipe(v.string(), v.regex(/^[\w-]{20,64}$/, 'field.invalid'));

/** The content is empty where there is no such draft, or it has lapsed. */
export const getTabDraft = defineCall({
  name: 'GetTabDraft',
  access: 'guest',
  input: v.object({ key }),
  output: v.object({ content: v.string() }),
});

/** Keeps it for a day, in place of the earlier one. Empty content deletes it. */
export const saveTabDraft = defineCall({
  name: 'SaveTabDraft',
  access: 'guest',
  input: v.object({ key, content: v.string() }),
});
