import * as v from 'valibot';
import { says } from '../findings';
import { USUAL_QUIET_HOURS } from '../quiet-hours';
import { count, secretName } from './values';

/** A number with its country code, or the id of a Messaging Service. */
export const TWILIO_SENDER = /^(\+[1-9]\d{7,14}|MG[0-9a-f]{32})$/;

const SENDER = says('textSender');

export const texts = v.strictObject({
  /** The account. */
  twilio: v.optional(
    v.strictObject({
      /** Its SID. */
      accountSidEnv: secretName,
      /** Its token. */
      authTokenEnv: secretName,
      /** A number in quotes, or a Messaging Service. */
      sender: v.pipe(v.string(SENDER), v.trim(), v.regex(TWILIO_SENDER, SENDER)),
    }),
  ),
  /** Texts wait from this hour, by the client's clock. */
  quietFrom: v.optional(count(17, 21), USUAL_QUIET_HOURS.quietFrom),
  /** They resume at this hour. */
  quietUntil: v.optional(count(8, 11), USUAL_QUIET_HOURS.quietUntil),
  /** The most texts in 24 hours. */
  dailyLimit: v.optional(count(1, 100_000), 500),
});

const hoursBefore = count(1, 336);

export const reminderHours = v.union(
  [
    hoursBefore,
    v.pipe(v.array(hoursBefore), v.nonEmpty(says('reminders')), v.maxLength(4, says('reminders'))),
  ],
  says('reminders'),
);
