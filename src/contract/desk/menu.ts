import * as v from 'valibot';
import { visitRequest } from '../availability';
import { defineCall } from '../call';
import { id } from '../inputs';
import { localizedText } from '../shapes';
import { openWidget } from '../widget';

/** As `openWidget`, with the services and providers that are hidden online. */
export const getDeskMenu = defineCall({
  name: 'DeskGetMenu',
  method: 'GET',
  access: 'bookings.change',
  output: openWidget.output,
});

/** Everybody who may give this visit, hidden or not. */
export const listDeskProviders = defineCall({
  name: 'DeskGetProviders',
  access: 'bookings.change',
  input: v.object({ visit: visitRequest }),
  output: v.array(v.object({ id: v.string(), name: v.string() })),
});

/** Says who a provider or a doctor is. One who has left is still known by the name on their appointments. */
export const getDeskProvider = defineCall({
  name: 'DeskGetProvider',
  method: 'GET',
  access: 'schedule.read',
  input: v.object({ id }),
  output: v.object({
    id: v.string(),
    name: v.string(),
    title: v.nullable(localizedText),
    hasLeft: v.boolean(),
  }),
});
