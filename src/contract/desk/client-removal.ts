import * as v from 'valibot';
import { defineCall } from '../call';
import { id } from '../inputs';
import { contact } from './booking-shapes';
import { clientStatuses } from './client-records';

// Each of these reaches a client's records at every business, so it needs an admin of all that know the client.
// Anyone else gets `desk.clientElsewhere`. While there is an obstacle, acting gives `desk.clientHeldUp`.

const obstacle = v.object({
  kind: v.picklist([
    'visit',
    'consultation',
    'program',
    'membership',
    'package',
    'giftCard',
    'money',
    'birthDates',
    'twoMemberships',
    'twoPrograms',
    'sameTime',
    'paying',
  ]),
  /** Of the record that stands in the way. May be empty. */
  reference: v.string(),
});
export type Obstacle = v.InferOutput<typeof obstacle>;

const count = v.number();

/** How much a client has on record. */
const holdings = v.object({
  visits: count,
  consultations: count,
  programs: count,
  memberships: count,
  payments: count,
  forms: count,
  treatmentNotes: count,
  documents: count,
  people: count,
  notes: count,
  cards: count,
});
export type Holdings = v.InferOutput<typeof holdings>;

const pair = v.object({ keptId: id, duplicateId: id });

/** Says what merging two records would do, and what stops it. */
export const previewMerge = defineCall({
  name: 'DeskPreviewMerge',
  access: 'clients.manage',
  peopleOnly: true,
  input: pair,
  output: v.object({
    /** The kept record as it will be. */
    result: v.object({ ...contact.entries, status: v.picklist(clientStatuses) }),
    moved: holdings,
    /** The duplicate's address, if it will no longer sign in. */
    closedEmail: v.nullable(v.string()),
    obstacles: v.array(obstacle),
  }),
});

/** Moves all that the duplicate has to the kept record, whole or not at all. */
export const mergeClients = defineCall({
  name: 'DeskMergeClients',
  access: 'clients.manage',
  peopleOnly: true,
  input: pair,
});

const erasure = v.object({
  holdings,
  /** There is a medical record, so the names and birth dates that it is filed under stay too. */
  keepsName: v.boolean(),
  /** A Not eligible result stands, so a digest of the mailbox stays, by which it holds if they come back. */
  keepsMailbox: v.boolean(),
  obstacles: v.array(obstacle),
});
export type Erasure = v.InferOutput<typeof erasure>;

/** What erasing would keep or, for a client who has been erased, what it kept. */
export const previewErasure = defineCall({
  name: 'DeskPreviewErasure',
  access: 'clients.manage',
  input: v.object({ clientId: id }),
  output: erasure,
});

/** Erases a client. */
export const eraseClient = defineCall({
  name: 'DeskEraseClient',
  access: 'clients.manage',
  input: v.object({ clientId: id }),
  output: erasure,
});
