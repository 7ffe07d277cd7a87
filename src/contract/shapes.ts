import * as v from 'valibot';
import type { LocalizedText } from '../domain/language';
import { record } from './wire';

export const nothing = v.object({});

/** Money is integer cents, on the wire too. */
export const cents = v.number();

export const localizedText: v.GenericSchema<LocalizedText> = v.union([
  v.string(),
  v.record(v.string(), v.string()),
]);

export const addressWireNames = { line1: 'address1', line2: 'address2', zip: 'zipcode' };

export const address = record(
  { line1: v.string(), line2: v.string(), city: v.string(), state: v.string(), zip: v.string() },
  addressWireNames,
);

export type Address = v.InferOutput<typeof address>;
