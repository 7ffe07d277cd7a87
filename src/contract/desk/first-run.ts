import * as v from 'valibot';
import { defineCall } from '../call';
import { setupSteps } from './paths';

/** Gives the public address, and whether there is any staff. */
export const describeServer = defineCall({
  name: 'DeskDescribeServer',
  method: 'GET',
  access: 'staffGuest',
  /** Until it `hasStaff`, the only way in is the link that `wellness serve` prints. */
  output: v.object({ publicUrl: v.string(), hasStaff: v.boolean() }),
});

/** Keeps an admin's place in the setup guide. Null ends the guide. */
export const keepSetupStep = defineCall({
  name: 'DeskKeepSetupStep',
  access: 'settings.change',
  peopleOnly: true,
  input: v.object({ step: v.nullable(v.picklist(setupSteps)) }),
});
