import * as v from 'valibot';
import { defineCall } from '../call';
import { card } from '../cards';
import {
  calendarDate,
  email,
  id,
  language,
  optionalText,
  personName,
  phone,
  requiredText,
  wholeNumber,
} from '../inputs';
import { instant } from '../wire';
import { contact } from './booking-shapes';

const deskClient = v.object({
  ...contact.entries,
  status: v.picklist(['active', 'test', 'inactive']),
  firstName: v.string(),
  lastName: v.string(),
  /** `email` is another client's, so they get mail there and cannot sign in. */
  sharesEmail: v.boolean(),
  erasedAt: v.nullable(instant),
  /** Those whom they can book for, the client first. An invited adult's birth date is always null. */
  people: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      relation: v.picklist(['self', 'dependent', 'invited']),
      birthDate: v.nullable(v.string()),
    }),
  ),
  /** Those that this business can charge. Only the client can add one. */
  cards: v.array(card),
});

export type DeskClient = v.InferOutput<typeof deskClient>;

/** The first twenty of the business's clients who match a name, an email address or a phone number. */
export const findClients = defineCall({
  name: 'DeskFindClients',
  access: 'schedule.read',
  input: v.object({ search: requiredText(100) }),
  output: v.object({ clients: v.array(contact), hasMore: v.boolean() }),
});

/** How many clients the business has, which `listClients` stops counting in a long list. */
export const countClients = defineCall({
  name: 'DeskCountClients',
  access: 'schedule.read',
  input: v.object({}),
  output: v.object({ total: v.number() }),
});

/** The business's clients by last name: all of them, or those who match. */
export const listClients = defineCall({
  name: 'DeskGetClients',
  access: 'schedule.read',
  input: v.object({ search: optionalText(100), page: v.optional(wholeNumber(1, 100_000), 1) }),
  output: v.object({
    clients: v.array(v.object({ ...contact.entries, status: deskClient.entries.status })),
    total: v.number(),
    /** There are more than `total`, since a long list is counted only ten pages ahead. */
    hasMore: v.boolean(),
    pageSize: v.number(),
  }),
});

/** Without `email`, or with `sharesEmail`, the client cannot sign in. */
const nameAndEmail = {
  firstName: personName,
  lastName: personName,
  email: v.optional(email),
  sharesEmail: v.optional(v.boolean(), false),
};

/**
 * Returns a client, their people and their cards. `searchBookings` lists their bookings. The id of a
 * merged client gives the record that was kept.
 */
export const getDeskClient = defineCall({
  name: 'DeskGetClient',
  method: 'GET',
  access: 'schedule.read',
  input: v.object({ id }),
  output: deskClient,
});

/**
 * Opens an account, which its owner signs in to with an emailed code. Refuses with `desk.clientExists`. An account
 * from another business joins this one as it is, if the last name and phone agree, or else `desk.clientDiffers`.
 * One with no address of their own gives `desk.clientTwin` if a client has the same name and phone.
 */
export const addDeskClient = defineCall({
  name: 'DeskAddClient',
  access: 'bookings.change',
  /** `language` is that of their mail. */
  input: v.object({ ...nameAndEmail, phone, language }),
  output: deskClient,
});

/**
 * Replaces a client's name, phone and email address. Another address ends every way in to the account, and
 * may be refused with `desk.emailNeedsAdmin`, `desk.clientElsewhere`, `desk.emailTaken` or
 * `account.affiliateEmail`.
 */
export const correctClient = defineCall({
  name: 'DeskCorrectClient',
  access: 'bookings.change',
  input: v.object({
    clientId: id,
    ...nameAndEmail,
    /** Left out, it stays as it is. An imported client may have none. */
    lastName: v.optional(personName),
    phone: v.optional(phone),
    /** Leaves the address alone, so that a form that was left open undoes nobody's change to it. */
    keepsEmail: v.optional(v.boolean(), false),
  }),
  output: deskClient,
});

/** Corrects a client's or a dependent's birth date. Signed forms stay as they are, and new ones must give this date. */
export const correctBirthDate = defineCall({
  name: 'DeskCorrectBirthDate',
  access: 'bookings.change',
  input: v.object({ clientId: id, personId: id, birthDate: calendarDate('field.birthDate') }),
  output: deskClient,
});
