import * as v from 'valibot';
import { defineCall } from '../call';
import { id, requiredText } from '../inputs';
import { instant } from '../wire';

// A note belongs to one business, whose staff all see it. No call of the widget gives one.

const kind = v.picklist(['note', 'allergy']);

/** `name` is the client's, who may not be the only one on the visit. */
export const visitNote = v.object({ id: v.string(), kind, name: v.string(), text: v.string() });
export type VisitNote = v.InferOutput<typeof visitNote>;

const clientNote = v.object({
  ...visitNote.entries,
  /** Null for one that was imported. */
  author: v.nullable(v.string()),
  createdAt: instant,
  mayChange: v.boolean(),
});
export type ClientNote = v.InferOutput<typeof clientNote>;

/** Returns a client's allergy alerts, and then their notes, newest first. */
export const listClientNotes = defineCall({
  name: 'DeskGetClientNotes',
  access: 'schedule.read',
  peopleOnly: true,
  input: v.object({ clientId: id }),
  output: v.array(clientNote),
});

/**
 * Adds a note or an allergy alert or, with an `id`, rewrites one. Changing somebody else's needs
 * `bookings.change`.
 */
export const saveClientNote = defineCall({
  name: 'DeskSaveClientNote',
  access: 'visits.run',
  peopleOnly: true,
  input: v.object({ clientId: id, id: v.optional(id), kind, text: requiredText(4000) }),
});

/** Removes a note or an allergy alert. */
export const removeClientNote = defineCall({
  name: 'DeskRemoveClientNote',
  access: 'visits.run',
  peopleOnly: true,
  input: v.object({ clientId: id, id }),
});
