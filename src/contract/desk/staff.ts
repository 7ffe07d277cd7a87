import * as v from 'valibot';
import { deskRoles } from '../../domain/permissions';
import { defineCall } from '../call';
import { email, id, language, requiredText } from '../inputs';

// An admin reaches only those whose businesses are all among their own. Anyone else answers as not found.

const post = {
  name: requiredText(100),
  roles: v.pipe(v.array(v.picklist(deskRoles)), v.nonEmpty('field.required'), v.maxLength(deskRoles.length)),
  /** Their codes, or null for every business, those added later too. */
  businesses: v.nullable(v.pipe(v.array(id), v.nonEmpty('field.required'), v.maxLength(1000))),
  /** Which provider they are. The role `provider` needs one. */
  providerId: v.nullable(id),
};

const member = v.object({
  id: v.string(),
  email: v.string(),
  name: v.string(),
  roles: v.array(v.picklist(deskRoles)),
  businesses: v.nullable(v.array(v.string())),
  providerId: v.nullable(v.string()),
  status: v.picklist(['active', 'invited', 'expired']),
  /** False for a colleague who also works where this admin does not. Those businesses are left out. */
  isInReach: v.boolean(),
});

export type StaffMember = v.InferOutput<typeof member>;

/** The link is mailed too, and never shown again. */
const invitation = v.object({ link: v.string(), days: v.number() });

export type Invitation = v.InferOutput<typeof invitation>;

/** Lists who can log in. */
export const listStaff = defineCall({
  name: 'DeskGetStaff',
  method: 'GET',
  access: 'settings.change',
  peopleOnly: true,
  output: v.object({
    members: v.array(member),
    providers: v.array(v.object({ id: v.string(), name: v.string(), business: v.string() })),
    /** This admin works in every business, those added later too, and so may give that to others. */
    worksEverywhere: v.boolean(),
  }),
});

/**
 * Mails an invitation, and returns its link. Refuses with `desk.staffExists` if somebody signs in with that address.
 */
export const inviteMember = defineCall({
  name: 'DeskInviteStaff',
  access: 'settings.change',
  peopleOnly: true,
  input: v.object({ ...post, email, language }),
  output: invitation,
});

/**
 * Changes a name, roles, businesses and provider. Leaves their password and sign-ins alone. Refuses with
 * `desk.lastAdmin` where no admin would be left.
 */
export const changeMember = defineCall({
  name: 'DeskChangeStaff',
  access: 'settings.change',
  peopleOnly: true,
  input: v.object({ ...post, staffId: id }),
});

/** Undoes a colleague's password, authenticator, sign-ins and earlier link, and gives a new link. */
export const inviteAgain = defineCall({
  name: 'DeskInviteStaffAgain',
  access: 'settings.change',
  peopleOnly: true,
  input: v.object({ staffId: id, language }),
  output: invitation,
});

/** Ends somebody's access. */
export const removeMember = defineCall({
  name: 'DeskRemoveStaff',
  access: 'settings.change',
  peopleOnly: true,
  input: v.object({ staffId: id }),
});
