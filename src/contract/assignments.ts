import * as v from 'valibot';
import { id } from './inputs';
import { record } from './wire';

/** Who has which service: as many different people as its quantity. Left out, the client has them all. */
export const assignments = v.optional(
  v.pipe(v.array(record({ serviceId: id, personId: id }, { personId: 'clientDetailId' })), v.maxLength(200)),
  [],
);
