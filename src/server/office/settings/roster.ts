import type { AuditAction } from '../../../contract/desk/audit';
import { may } from '../../../domain/permissions';
import { audit } from '../../clinic/audit/audit';
import { type Appointment, appointmentOf, currentStaff } from '../../clinic/staff/members';
import type { DeskScope } from '../../platform/api/endpoint';
import { inTransaction } from '../../platform/context/context';
import type { StaffRow } from '../../platform/db/desk-tables';
import { refuse } from '../../platform/refusal';

/** An admin at work, with everybody as they stand now. */
export type Roster = DeskScope & { members: StaffRow[]; own: Appointment };

export async function rosterOf(scope: DeskScope): Promise<Roster> {
  const members = await currentStaff(scope);
  const own = appointmentOf(members.find(({ id }) => id === scope.staff.id) ?? refuse('signIn.required'));
  return may(own, 'settings.change') ? { ...scope, members, own } : refuse('desk.forbidden');
}

/** One change at a time, so that two admins cannot remove each other. */
export const changeStaff = <Result>(scope: DeskScope, change: (roster: Roster) => Promise<Result>) =>
  inTransaction(scope, { setup: true }, async (work) => change(await rosterOf({ ...scope, ...work })));

export const worksAt = ({ businesses }: Appointment, code: string) => businesses?.includes(code) ?? true;

export const businessesOf = ({ catalog }: Roster, post: Appointment) =>
  catalog.businesses.filter(({ code }) => worksAt(post, code));

/** "Every business" takes in those that are added later, and so is more than any list. */
export function reaches(roster: Roster, post: Appointment): boolean {
  if (!post.businesses) return !roster.own.businesses;
  const theirs = businessesOf(roster, post);
  return theirs.length > 0 ? theirs.every(({ code }) => worksAt(roster.own, code)) : roster.staff.overseesAll;
}

/** Nobody gives access to a business where they do not work. */
export function requireOwnBusinesses(roster: Roster, asked: Appointment): void {
  const own = businessesOf(roster, roster.own).map(({ code }) => code);
  if (!reaches(roster, asked) || asked.businesses?.some((code) => !own.includes(code)))
    refuse('desk.forbidden');
}

/** What a list shows of a post, less the businesses that this admin does not know. Null leaves it out. */
export function asSeenBy(roster: Roster, post: Appointment) {
  const isInReach = reaches(roster, post);
  if (!isInReach && !worksAt(post, roster.business.code)) return null;
  const known = roster.staff.businesses.map(({ code }) => code);
  return { isInReach, businesses: post.businesses?.filter((code) => known.includes(code)) ?? null };
}

/** In the log of each business that it concerns. */
export async function auditPost(roster: Roster, action: AuditAction, post: Appointment, before = post) {
  const concerned = roster.catalog.businesses.filter(
    ({ code }) => worksAt(post, code) || worksAt(before, code),
  );
  for (const business of concerned.length > 0 ? concerned : [roster.business]) {
    const roles =
      worksAt(post, business.code) && action !== 'removedStaff' && action !== 'removedKey' ? post.roles : [];
    await audit({ ...roster, business }, action, { subject: [post.email, ...roles].join(' · ') });
  }
}
