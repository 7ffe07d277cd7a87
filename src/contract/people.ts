import * as v from 'valibot';
import { defineCall } from './call';
import { calendarDate, email, id, language, personName } from './inputs';
import { record } from './wire';

const person = record(
  {
    id: v.string(),
    firstName: v.string(),
    lastName: v.string(),
    relation: v.picklist(['self', 'dependent', 'invited']),
    /** Set for a dependent. */
    birthDate: v.nullable(v.string()),
  },
  { id: 'clientDetailId', birthDate: 'dateOfBirth' },
);

export type Person = v.InferOutput<typeof person>;

/** Those whom the client can book for, the client first. The client's own id here is their `userDetailId`. */
export const listPeople = defineCall({
  name: 'GetClientDetails',
  method: 'GET',
  access: 'client',
  output: v.array(person),
});

const dependent = { firstName: personName, lastName: personName, birthDate: calendarDate('field.birthDate') };

/** Adds someone in the client's care: a patient record of their own, with no sign-in. */
export const addDependent = defineCall({
  name: 'AddDependent',
  access: 'client',
  input: record(dependent, { birthDate: 'dateOfBirth' }),
  output: person,
});

/** Adds another adult and mails them. The reply holds only what was sent, whoever owns the address. */
export const invitePerson = defineCall({
  name: 'InviteClient',
  access: 'client',
  input: v.object({ firstName: personName, lastName: personName, email, language }),
  output: person,
});

/**
 * Corrects a dependent's name or birth date. Once a form is on record for them, only the desk can change the birth
 * date.
 */
export const changeDependent = defineCall({
  name: 'UpdateDependent',
  access: 'client',
  input: record({ id, ...dependent }, { id: 'clientDetailId', birthDate: 'dateOfBirth' }),
  output: person,
});

/** Takes someone off the list. Their records stay, and adding them again brings those back. */
export const removePerson = defineCall({
  name: 'RemoveClientDetail',
  access: 'client',
  input: record({ id }, { id: 'clientDetailId' }),
});
