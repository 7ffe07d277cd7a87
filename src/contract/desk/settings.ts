import * as v from 'valibot';
import type { BusinessFile, WrittenBusiness } from '../../domain/catalog/business-file';
import { isFields } from '../../domain/catalog/changes';
import { MOST_PICTURE_MEGABYTES, pictureKinds } from '../../domain/catalog/values';
import type { Finding } from '../../domain/findings';
import { defineCall } from '../call';
import { id, wholeNumber } from '../inputs';

/** One business as the business file writes it and, for an admin of them all, what the businesses share. */
export interface Settings extends Pick<BusinessFile, 'organization' | 'affiliates'> {
  /** Null to remove it, or in a revision from before it was added. */
  business: WrittenBusiness | null;
}

/** The business file's own schema checks these, and answers with findings. */
const written = <Value>() => v.custom<Value>(isFields);

export const settings = v.object({
  business: v.nullable(written<WrittenBusiness>()),
  organization: v.optional(written<NonNullable<Settings['organization']>>()),
  affiliates: v.optional(v.custom<NonNullable<Settings['affiliates']>>(Array.isArray)),
});

export const revision = wholeNumber(0, 1e9);

export const LARGEST_SETTINGS = 4_000_000;

export const findings = v.array(v.custom<Finding>(isFields));

export const saveOutcome = v.object({
  /** `toConfirm`: send it again, with the ids of the bookings that the findings name in `accepts`. */
  outcome: v.picklist(['saved', 'refused', 'toConfirm']),
  /** The one now in force. */
  revision,
  findings,
});

export type SaveOutcome = v.InferOutput<typeof saveOutcome>;

/** Returns the business's settings, and their revision. */
export const getSettings = defineCall({
  name: 'DeskGetSettings',
  method: 'GET',
  access: 'settings.change',
  output: v.object({ revision, settings }),
});

/**
 * Applies what differs from the revision `base` to the one in force, whole or not at all. In place of a secret's
 * name, `{ secret }` stores a new one.
 */
export const saveSettings = defineCall({
  name: 'DeskSaveSettings',
  access: 'settings.change',
  largestBody: LARGEST_SETTINGS,
  hasSettings: true,
  input: v.object({
    base: revision,
    settings,
    /** After a `conflict`: the revision whose changes give way. */
    overrides: v.optional(revision),
    /** The revision that these settings were taken from, whose secrets they may name. */
    restores: v.optional(revision),
    accepts: v.optional(v.pipe(v.array(id), v.maxLength(10_000)), []),
  }),
  output: saveOutcome,
});

/** Adds a business, for an admin of every business, or of a server that has none yet. */
export const addBusiness = defineCall({
  name: 'DeskAddBusiness',
  access: 'staff',
  hasSettings: true,
  input: v.object({ business: written<WrittenBusiness>() }),
  output: saveOutcome,
});

/** Stores a picture, which is judged by its content, and gives the address for a setting or else says why not. */
export const uploadPicture = defineCall({
  name: 'DeskUploadPicture',
  access: 'settings.change',
  multipart: true,
  largestBody: MOST_PICTURE_MEGABYTES * 2 ** 20 + 16 * 1024,
  input: v.object({ file: v.file(), kind: v.picklist(pictureKinds) }),
  output: v.object({ address: v.nullable(v.string()), findings }),
});
