import { deskPaths } from '../../../contract/desk/paths';
import { type DeskRole, maySetHoursOf } from '../../../domain/permissions';
import { DAY } from '../../../domain/time';
import type { Context, Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import type { StaffRow } from '../../platform/db/desk-tables';
import { newId } from '../../platform/ids';
import { fromJson, toJson } from '../../platform/json';
import { digestOf, newToken } from '../../platform/tokens';
import { deleteRows, findRow, readRow, updateRows } from '../rows/rows';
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

const memberWith = ({ db }: Work, email: string) => findRow(db, 'staff', { email, removedAt: null });

type Post = Pick<StaffRow, 'roles' | 'businesses' | 'providerId'>;

const seesFeed = (
  { roles, businesses, providerId }: Post,
  feed: { businessId: string; providerId: string },
) =>
  (!businesses || fromJson(businesses).includes(feed.businessId)) &&
  maySetHoursOf({ roles: fromJson(roles), providerId }, feed.providerId);

/** Ends each calendar address that they may have copied and their `next` post would not show. */
async function revokeFeeds({ db }: Work, member: StaffRow, next: Post | null): Promise<void> {
  const feeds = await db
    .selectFrom('calendarFeeds')
    .selectAll()
    .where('staffId', 'in', [member.id, ''])
    .execute();
  for (const feed of feeds) {
    if (!seesFeed(member, feed) || (next && seesFeed(next, feed))) continue;
    await deleteRows(db, 'calendarFeeds', { tokenHash: feed.tokenHash });
  }
}

async function revokeAccess(work: Work, member: StaffRow, next: Post | null): Promise<void> {
  await revokeFeeds(work, member, next);
  await deleteRows(work.db, 'staffSessions', { staffId: member.id });
  await deleteRows(work.db, 'recoveryCodes', { staffId: member.id });
}

/** Returns the invitation's link. Inviting someone again undoes their password, authenticator and sign-ins. */
export async function storeInvitation(work: Work, appointment: Appointment): Promise<string> {
  const token = newToken();
  const member = {
    ...blankMember(appointment, work.now()),
    authenticatorKey: work.sealer.seal(newAuthenticatorKey()),
    invitationHash: digestOf(token),
  };
  const before = await memberWith(work, member.email);
  if (before) await revokeAccess(work, before, member);
  await work.db
    .insertInto('staff')
    .values({ ...member, id: newId() })
    .onConflict((clash) => clash.column('email').doUpdateSet(member))
    .execute();
  // After the #, the token reaches no proxy's log.
  return `${work.publicUrl}${deskPaths.invitation}#${token}`;
}

export const inviteStaff = (context: Context, appointment: Appointment): Promise<string> =>
  inTransaction(context, {}, (work) => storeInvitation(work, appointment));

/** Their password and sign-ins stay, since each request reads the post afresh. */
export async function changePost(work: Work, member: StaffRow, next: Appointment): Promise<void> {
  const { name, roles, businesses, providerId } = blankMember(next, work.now());
  const post = { name, roles, businesses, providerId };
  await revokeFeeds(work, member, post);
  await updateRows(work.db, 'staff', { id: member.id }, post);
}

export const currentStaff = ({ db }: Work): Promise<StaffRow[]> =>
  db.selectFrom('staff').selectAll().where('removedAt', 'is', null).orderBy('email').execute();

export const appointmentOf = ({ email, name, roles, businesses, providerId }: StaffRow): Appointment => ({
  email,
  name,
  roles: fromJson(roles),
  businesses: businesses && fromJson(businesses),
  providerId,
});

export const invitedWith = ({ db, now }: Work, token: string) =>
  db
    .selectFrom('staff')
    .selectAll()
    .where('invitationHash', '=', digestOf(token))
    .where('invitedAt', '>', now() - INVITATION_DAYS * DAY)
    .executeTakeFirst();

export async function endAccess(work: Work, member: StaffRow): Promise<void> {
  await updateRows(
    work.db,
    'staff',
    { id: member.id },
    { removedAt: work.now(), passwordHash: null, authenticatorKey: null, invitationHash: null },
  );
  await revokeAccess(work, member, null);
}

/** False if there is no such person. */
export function removeStaff(context: Context, email: string): Promise<boolean> {
  return inTransaction(context, {}, async (work) => {
    const member = await memberWith(work, email);
    if (member) await endAccess(work, member);
    return member !== undefined;
  });
}

/** Adds a business to those where somebody works, unless they work in every one. */
export async function admitTo({ db }: Work, staffId: string, code: string): Promise<void> {
  const { businesses } = await readRow(db, 'staff', { id: staffId });
  if (!businesses) return;
  await updateRows(db, 'staff', { id: staffId }, { businesses: toJson([...fromJson(businesses), code]) });
}
