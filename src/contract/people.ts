import * as v from 'valibot';
import { defineCall } from './call';
import { calendarDate, email, language, personName } from './inputs';
import { nothing } from './shapes';
import { record } from './wire';

const person = record(
  {
    id: v.string(),
    firstName: v.string(),
    lastName: v.string(),
    relation: v.picklist(['self', 'dependent', 'invited']),
  },
  { id: 'clientDetailId' },
);

export type Person = v.InferOutput<typeof person>;

/** Those whom the client can book for, the client first. The client's own id here is their `userDetailId`. */
export const listPeople = defineCall({
  name: 'GetClientDetails',
  method: 'GET',
  access: 'client',
  input: nothing,
  output: v.array(person),
});

/** Adds someone in the client's care: a patient record of their own, with no sign-in. */
export const addDependent = defineCall({
  name: 'AddDependent',
  method: 'POST',
  access: 'client',
  input: record(
    { firstName: personName, lastName: personName, birthDate: calendarDate('field.birthDate') },
    { birthDate: 'dateOfBirth' },
  ),
  output: person,
});

/** Adds another adult and mails them. The reply holds only what was sent, whoever owns the address. */
export const invitePerson = defineCall({
  name: 'InviteClient',
  method: 'POST',
  access: 'client',
  input: v.object({ firstName: personName, lastName: personName, email, language }),
  output: person,
});
