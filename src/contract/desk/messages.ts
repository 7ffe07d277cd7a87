import * as v from 'valibot';
import { defineCall } from '../call';
import { id } from '../inputs';
import { message, textConsent, textStanding } from '../texts';

/** The latest hundred notices and replies, newest first, with the latest consent to texts. */
export const listClientMessages = defineCall({
  name: 'DeskGetClientMessages',
  access: 'schedule.read',
  input: v.object({ clientId: id }),
  output: v.object({ standing: textStanding, consent: v.nullable(textConsent), messages: v.array(message) }),
});

/** Turns a client's texts off, at their request. Only the client can turn texts on. */
export const stopClientTexts = defineCall({
  name: 'DeskStopClientTexts',
  access: 'bookings.change',
  input: v.object({ clientId: id }),
});
