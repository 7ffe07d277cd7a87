import * as v from 'valibot';
import { deskRoles, permissions } from '../../domain/permissions';
import { defineCall } from '../call';
import { email, id, optionalText, requiredText } from '../inputs';
import { nothing } from '../shapes';
import { setupSteps } from './paths';

// These calls need no business, and no desk call reads `X-User-Detail-Id`. Any desk call may answer
// `signIn.required` once the sign-in has lapsed, or `desk.forbidden` for a permission or business not held.

const session = v.object({
  staff: v.object({
    id: v.string(),
    email: v.string(),
    name: v.string(),
    roles: v.array(v.picklist(deskRoles)),
    permissions: v.array(v.picklist(permissions)),
    /** They are an admin of every business, and so of what the businesses share. */
    overseesAll: v.optional(v.boolean()),
    /** Where they are in the setup guide, if they have not finished it. */
    setupStep: v.optional(v.picklist(setupSteps)),
    /** Which provider they are, if they give visits. */
    providerId: v.nullable(v.string()),
  }),
  /** Where they work. Every other desk call takes one's `code` as `X-White-Label`. */
  businesses: v.array(
    v.object({
      code: v.string(),
      name: v.string(),
      color: v.string(),
      logo: v.nullable(v.string()),
      timeZone: v.string(),
      currency: v.string(),
      status: v.picklist(['live', 'test', 'inactive']),
    }),
  ),
  /** Until they are signed out, unless `staySignedIn` is called. A sign-in lasts 12 hours at most. */
  secondsLeft: v.number(),
});

export type DeskSession = v.InferOutput<typeof session>;

const password = v.pipe(v.string(), v.nonEmpty('field.required'), v.maxLength(128, 'field.tooLong'));

/**
 * Signs staff in. Send the email and password first. `desk.codeRequired` means that they were right: send them again
 * with a code. The demo's staff need none. Other refusals: `signIn.wrongPassword`, `desk.wrongCode`,
 * `request.tooMany`.
 */
export const signInToDesk = defineCall({
  name: 'DeskSignIn',
  access: 'staffGuest',
  input: v.object({
    email,
    password,
    /** Six digits from the authenticator app, or a recovery code. Each works once. */
    code: optionalText(40),
  }),
  output: v.object({ token: v.string(), session }),
});

/**
 * Reads the invitation at `/desk/invitation#TOKEN` and gives the key for an authenticator app, or refuses with
 * `desk.invitationExpired`. The first admin's, at `/desk#TOKEN`, has an empty name and email.
 */
export const openInvitation = defineCall({
  name: 'DeskOpenInvitation',
  access: 'staffGuest',
  input: v.object({ invitation: id }),
  output: v.object({
    email: v.string(),
    name: v.string(),
    /** For an authenticator app: a key to type, an `otpauth:` link, and that link's QR code as a `data:` URL. */
    authenticator: v.object({ key: v.string(), link: v.string(), qrCode: v.string() }),
  }),
});

/**
 * Sets the password, proves the authenticator (or refuses with `desk.wrongCode`), signs in, and gives the recovery
 * codes.
 */
export const acceptInvitation = defineCall({
  name: 'DeskAcceptInvitation',
  access: 'staffGuest',
  input: v.object({
    invitation: id,
    password: v.pipe(v.string(), v.minLength(12, 'field.staffPassword'), v.maxLength(128, 'field.tooLong')),
    code: requiredText(40),
    /** Only the first admin says who they are. */
    name: v.optional(requiredText(100)),
    email: v.optional(email),
  }),
  /** The recovery codes are never shown again. */
  output: v.object({ token: v.string(), session, recoveryCodes: v.array(v.string()) }),
});

/**
 * Gives new recovery codes and ends the old ones. It takes the password and a code, and refuses as `signInToDesk` does.
 */
export const renewRecoveryCodes = defineCall({
  name: 'DeskRenewRecoveryCodes',
  access: 'staff',
  input: v.object({ password, code: requiredText(40) }),
  output: v.object({ recoveryCodes: v.array(v.string()) }),
});

/** Says who is signed in, their permissions and their businesses. */
export const getDeskSession = defineCall({
  name: 'DeskGetSession',
  method: 'GET',
  access: 'staff',
  input: nothing,
  output: session,
});

/**
 * The only call that counts as activity, so any other can be polled. Send it when the person presses a key or
 * a pointer, about once a minute at most. It gives them 15 minutes more.
 */
export const staySignedIn = defineCall({
  name: 'DeskStaySignedIn',
  access: 'staff',
  input: nothing,
  output: session,
});

/** Ends this sign-in. */
export const signOutOfDesk = defineCall({
  name: 'DeskSignOut',
  access: 'staff',
  input: nothing,
  output: nothing,
});
