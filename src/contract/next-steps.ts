import * as v from 'valibot';
import { clientTasks } from '../domain/programs/vocabulary';
import { defineCall } from './call';
import { localizedText } from './shapes';
import { instant, record } from './wire';

const clientTask = record(
  {
    /** A visit has only `signForms`, `bookConsultation` and `mendPayment`; a consultation, only its own two. */
    task: v.picklist(clientTasks),
    /** The page on which it is done. */
    on: v.picklist(['booking', 'consultation', 'program']),
    /** That booking's, consultation's or program's. With `task`, it is unique. */
    id: v.string(),
    /** For the route of a consultation. */
    consultationType: v.nullable(v.picklist(['service', 'inSession'])),
    name: localizedText,
    /** The start of the visit or consultation that it must be done by. */
    before: v.nullable(instant),
    /** Where a visit is. A consultation has none, and shows in the viewer's. */
    timeZone: v.optional(v.string()),
  },
  { id: 'userBookingId', name: 'serviceName' },
);

export type ClientTask = v.InferOutput<typeof clientTask>;

/** The action items: all that waits for this client here, the most pressing first. A provider's own widget has none. */
export const listClientTasks = defineCall({
  name: 'FetchClientUpfrontActionList',
  method: 'GET',
  access: 'client',
  output: record({ tasks: v.array(clientTask) }, { tasks: 'entities' }),
});
