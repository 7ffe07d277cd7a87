import * as v from 'valibot';
import { defineCall } from '../call';
import { card } from '../cards';
import { calendarDate, email, id, language, personName, phone, requiredText } from '../inputs';
import { contact } from './booking-shapes';

const deskClient = v.object({
  ...contact.entries,
  status: v.picklist(['active', 'test', 'inactive']),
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
  method: 'POST',
  access: 'schedule.read',
  input: v.object({ search: requiredText(100) }),
  output: v.object({ clients: v.array(contact), hasMore: v.boolean() }),
});

/** `searchBookings` lists their bookings. */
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
 */
export const addDeskClient = defineCall({
  name: 'DeskAddClient',
  method: 'POST',
  access: 'bookings.change',
  /** `language` is that of their mail. */
  input: v.object({ firstName: personName, lastName: personName, email, phone, language }),
  output: deskClient,
});

/** For the client or a dependent. Signed forms stay as they are, and new ones must give this date. */
export const correctBirthDate = defineCall({
  name: 'DeskCorrectBirthDate',
  method: 'POST',
  access: 'bookings.change',
  input: v.object({ clientId: id, personId: id, birthDate: calendarDate('field.birthDate') }),
  output: deskClient,
});
