import * as v from 'valibot';
import { defineCall } from './call';
import { documentLimits } from './documents';
import { email, id, language, personName, requiredText } from './inputs';

/**
 * Takes a request for help as `multipart/form-data`, and gives its reference. A client who is signed in
 * leaves out `name` and `email`.
 */
export const addSupportRequest = defineCall({
  name: 'AddSupportRequest',
  access: 'guest',
  multipart: true,
  largestBody: documentLimits['application/pdf'] + 32 * 1024,
  input: v.object({
    name: v.optional(personName),
    email: v.optional(email),
    topic: id,
    detail: requiredText(4000),
    attachment: v.optional(v.file()),
    language,
  }),
  output: v.object({ reference: v.string(), email: v.string() }),
});
