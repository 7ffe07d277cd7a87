import * as v from 'valibot';
import { isFields } from '../../domain/catalog/changes';
import type { CheckResult } from '../../domain/checks';
import { defineCall } from '../call';
import { email } from '../inputs';

// What `wellness check` finds, as codes. Nothing is booked or charged.

const report = v.object({ results: v.array(v.custom<CheckResult>(isFields)) });

/** Tries the sites, the gateway and each service, and gives codes. */
export const checkBusiness = defineCall({
  name: 'DeskCheckBusiness',
  method: 'GET',
  access: 'settings.change',
  output: report,
});

/** Tries mail, the address and sign-in, for an admin of every business. */
export const checkServer = defineCall({
  name: 'DeskCheckServer',
  method: 'GET',
  access: 'settings.change',
  output: report,
});

/**
 * Sends a test mail, for an admin of every business; 20 an hour. It goes at once, in this business's name, so that a
 * refusal can be told.
 */
export const sendTestMail = defineCall({
  name: 'DeskSendTestMail',
  access: 'settings.change',
  input: v.object({ to: email }),
  output: report,
});
