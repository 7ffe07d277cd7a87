import { deskPaths } from '../../../contract/desk/paths';
import type { DeskRole } from '../../../domain/permissions';
import { DAY } from '../../../domain/time';
import type { Context, Work } from '../../context';
import { toJson } from '../../db/json';
import { newId } from '../../ids';
import { digestOf, newToken } from '../../tokens';
import { inTransaction } from '../../transaction';
import { newAuthenticatorKey } from './second-factor';

export const INVITATION_DAYS = 7;

export interface Appointment {
  email: string;
  name: string;
  roles: DeskRole[];
  /** Null for every business. */
  businesses: string[] | null;
  providerId: string | null;
}

/** A row that cannot sign in yet. */
export const blankMember = ({ roles, businesses, ...person }: Appointment, now: number) => ({
  ...person,
  roles: toJson(roles),
  businesses: businesses && toJson(businesses),
  passwordHash: null,
  authenticatorKey: null,
  usedStep: 0,
  invitationHash: null,
  invitedAt: now,
  removedAt: null,
});

async function revokeAccess({ db }: Work, staffId: string): Promise<void> {
  await db.deleteFrom('staffSessions').where('staffId', '=', staffId).execute();
  await db.deleteFrom('recoveryCodes').where('staffId', '=', staffId).execute();
}

/** Returns the invitation's link. Inviting someone again undoes their password, authenticator and sign-ins. */
export function inviteStaff(context: Context, appointment: Appointment): Promise<string> {
  const token = newToken();
  const member = {
    ...blankMember(appointment, context.now()),
    authenticatorKey: context.sealer.seal(newAuthenticatorKey()),
    invitationHash: digestOf(token),
  };
  return inTransaction(context, {}, async (work) => {
    const { id } = await work.db
      .insertInto('staff')
      .values({ ...member, id: newId() })
      .onConflict((clash) => clash.column('email').doUpdateSet(member))
      .returning('id')
      .executeTakeFirstOrThrow();
    await revokeAccess(work, id);
    // After the #, the token reaches no proxy's log.
    return `${work.publicUrl}${deskPaths.invitation}#${token}`;
  });
}

export const invitedWith = ({ db, now }: Work, token: string) =>
  db
    .selectFrom('staff')
    .selectAll()
    .where('invitationHash', '=', digestOf(token))
    .where('invitedAt', '>', now() - INVITATION_DAYS * DAY)
    .executeTakeFirst();

/** False if there is no such person. Their calendar feeds get new addresses, since they know the old ones. */
export function removeStaff(context: Context, email: string): Promise<boolean> {
  return inTransaction(context, {}, async (work) => {
    const removed = await work.db
      .updateTable('staff')
      .set({ removedAt: work.now(), passwordHash: null, authenticatorKey: null, invitationHash: null })
      .where('email', '=', email)
      .where('removedAt', 'is', null)
      .returning(['id', 'providerId'])
      .executeTakeFirst();
    if (!removed) return false;
    await revokeAccess(work, removed.id);
    if (removed.providerId)
      await work.db.deleteFrom('calendarFeeds').where('providerId', '=', removed.providerId).execute();
    return true;
  });
}
