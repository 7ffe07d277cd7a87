import * as v from 'valibot';
import { membershipShape } from './benefits';
import { defineCall } from './call';
import { file } from './file';
import { amount, id } from './inputs';

// What a member can do with a membership. Asking for what is already so changes nothing.

/** Downloads a PDF of every cycle that was paid for, also after the membership has ended. */
export const getMembershipReceipt = defineCall({
  name: 'GetMembershipReceipt',
  method: 'GET',
  access: 'client',
  input: v.object({ id }),
  output: file,
});

/** Renewals go on this card from now on. One that is past due is charged at once. */
export const changeMembershipCard = defineCall({
  name: 'ChangeMembershipCard',
  access: 'client',
  takesPayment: true,
  input: v.object({ cardId: id }),
  output: membershipShape,
});

/** Changes plan from the next cycle. Naming none, or the one that the member is on, undoes a change that has yet to start. */
export const changeMembershipPlan = defineCall({
  name: 'ChangeMembershipPlan',
  access: 'client',
  input: v.object({ planId: v.optional(id), expectedPrice: v.optional(amount) }),
  output: membershipShape,
});

/** Undoes a cancellation, until the cycle ends. It needs a card if the membership's own has been removed. */
export const keepMembership = defineCall({
  name: 'KeepMembership',
  access: 'client',
  input: v.object({ cardId: v.optional(id) }),
  output: membershipShape,
});
