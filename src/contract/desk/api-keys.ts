import * as v from 'valibot';
import { keyRoles } from '../../domain/permissions';
import { defineCall } from '../call';
import { id, requiredText } from '../inputs';
import { instant } from '../wire';

export const keyName = requiredText(100);

const apiKey = v.object({
  id: v.string(),
  name: v.string(),
  role: v.picklist(keyRoles),
  businesses: v.nullable(v.array(v.string())),
  /** Its last four characters. */
  ending: v.string(),
  /** Null for one that was made on the command line. */
  madeBy: v.nullable(v.string()),
  createdAt: instant,
  /** To the minute. */
  usedAt: v.nullable(instant),
  /** False for one that also works where this admin does not. Those businesses are left out. */
  isInReach: v.boolean(),
});
export type ApiKey = v.InferOutput<typeof apiKey>;

/** Lists the API keys, but never a key itself. */
export const listKeys = defineCall({
  name: 'DeskGetApiKeys',
  method: 'GET',
  access: 'settings.change',
  peopleOnly: true,
  output: v.object({ keys: v.array(apiKey), worksEverywhere: v.boolean() }),
});

/** Makes an API key for some of this admin's businesses, and returns it once. A name in use is refused with `desk.keyExists`. */
export const addKey = defineCall({
  name: 'DeskAddApiKey',
  access: 'settings.change',
  peopleOnly: true,
  input: v.object({
    name: keyName,
    role: v.picklist(keyRoles),
    /** Their codes, or null for every business, those added later too. */
    businesses: v.nullable(v.pipe(v.array(id), v.nonEmpty('field.required'), v.maxLength(1000))),
  }),
  output: v.object({ key: v.string() }),
});

/** Stops an API key at once. */
export const removeKey = defineCall({
  name: 'DeskRemoveApiKey',
  access: 'settings.change',
  peopleOnly: true,
  input: v.object({ keyId: id }),
});
