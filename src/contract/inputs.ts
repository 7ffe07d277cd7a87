import * as v from 'valibot';
import { languages } from '../domain/language';
import { addressWireNames } from './shapes';
import { record } from './wire';

// Each message is a `FieldCode`. Forms run these same schemas before they send.

export const id = v.pipe(v.string(), v.nonEmpty('field.required'), v.maxLength(100, 'field.tooLong'));

export const wholeNumber = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const amount = wholeNumber(0, 100_000_000);

export const optionalText = (longest: number) =>
  v.optional(v.pipe(v.string(), v.trim(), v.maxLength(longest, 'field.tooLong')), '');

export const requiredText = (longest: number) =>
  v.pipe(v.string(), v.trim(), v.nonEmpty('field.required'), v.maxLength(longest, 'field.tooLong'));

export const language = v.optional(v.picklist(languages), 'en');

export const personName = requiredText(50);

export const email = v.pipe(
  requiredText(254),
  v.toLowerCase(),
  v.regex(/^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/, 'field.email'),
);

export const phone = v.pipe(requiredText(30), v.regex(/^(\D*\d){10,15}\D*$/, 'field.phone'));

export const zip = v.pipe(requiredText(10), v.regex(/^\d{5}([- ]?\d{4})?$/, 'field.zip'));

export const calendarDate = (message: string) =>
  v.pipe(
    v.string(),
    v.isoDate(message),
    // The pattern alone lets February 30 through.
    v.check((date) => new Date(date).getUTCDate() === Number(date.slice(8)), message),
  );

export const typedAddress = record(
  {
    line1: requiredText(100),
    line2: optionalText(100),
    city: requiredText(60),
    state: v.pipe(requiredText(2), v.toUpperCase(), v.regex(/^[A-Z]{2}$/, 'field.state')),
    zip,
    /** Google's id for the place, when the address was picked from its suggestions. */
    placeId: optionalText(300),
  },
  addressWireNames,
);

export type TypedAddress = v.InferOutput<typeof typedAddress>;
