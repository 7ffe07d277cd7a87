import * as contract from '../../../contract/desk/staff';
import type { Language } from '../../../domain/language';
import { may } from '../../../domain/permissions';
import { DAY } from '../../../domain/time';
import {
  type Appointment,
  appointmentOf,
  changePost,
  endAccess,
  INVITATION_DAYS,
  storeInvitation,
} from '../../clinic/staff/members';
import { serving } from '../../platform/api/endpoint';
import { countTry } from '../../platform/api/rate-limits';
import { mailTexts } from '../../platform/catalog/mail-texts';
import type { StaffRow } from '../../platform/db/desk-tables';
import { sendLetter } from '../../platform/mail/letter';
import { refuse, refuseField } from '../../platform/refusal';

import {
  asSeenBy,
  auditPost,
  businessesOf,
  changeStaff,
  type Roster,
  reaches,
  requireOwnBusinesses,
  rosterOf,
  worksAt,
} from './roster';

const memberInReach = (roster: Roster, staffId: string): StaffRow =>
  roster.members.find((each) => each.id === staffId && reaches(roster, appointmentOf(each))) ??
  refuse('request.notFound');

function granted(roster: Roster, asked: Appointment): Appointment {
  const { email, name, roles, businesses, providerId } = asked;
  requireOwnBusinesses(roster, asked);
  const providers = businessesOf(roster, asked).flatMap((business) => business.providers);
  if (providerId && !providers.some(({ key }) => key === providerId))
    refuseField('providerId', 'field.invalid');
  if (!providerId && roles.includes('provider')) refuseField('providerId', 'field.required');
  return {
    email,
    name,
    providerId,
    roles: [...new Set(roles)],
    businesses: businesses && [...new Set(businesses)],
  };
}

/** Each business keeps an admin who can sign in, and so does what they all share. */
function keepAnAdmin({ catalog, members }: Roster, member: StaffRow, next: Appointment | null): void {
  const active = members.filter(({ passwordHash }) => passwordHash);
  const before = active.map(appointmentOf);
  const after = active.flatMap((each) => (each === member ? (next ?? []) : appointmentOf(each)));
  const hasAdmin = (posts: Appointment[], codes: string[]) =>
    posts.some((post) => may(post, 'settings.change') && codes.every((code) => worksAt(post, code)));
  const all = catalog.businesses.map(({ code }) => code);
  if ([all, ...all.map((code) => [code])].some((codes) => hasAdmin(before, codes) && !hasAdmin(after, codes)))
    refuse('desk.lastAdmin');
}

async function invite(roster: Roster, post: Appointment, language: Language) {
  await countTry(roster, 'staffInvited', roster.staff.id);
  const link = await storeInvitation(roster, post);
  const business = worksAt(post, roster.business.code)
    ? roster.business
    : (businessesOf(roster, post)[0] ?? roster.business);
  const t = mailTexts(business, language);
  const values = { business: business.name, name: roster.staff.name, days: INVITATION_DAYS };
  const subject = t('staff.invited.subject', values);
  await sendLetter(roster, business, {
    to: post.email,
    language,
    subject,
    heading: subject,
    paragraphs: [t('staff.invited.body', values)],
    action: { label: t('staff.invited.action'), url: link },
  });
  await auditPost(roster, 'invitedStaff', post);
  return { link, days: INVITATION_DAYS };
}

function statusOf({ passwordHash, invitedAt }: StaffRow, now: number): contract.StaffMember['status'] {
  if (passwordHash) return 'active';
  return invitedAt > now - INVITATION_DAYS * DAY ? 'invited' : 'expired';
}

export const staffSettingsHandlers = serving(contract, {
  async listStaff(_, scope) {
    const roster = await rosterOf(scope);
    const { businesses } = scope.staff;
    const members = roster.members.flatMap((row) => {
      const post = appointmentOf(row);
      const seen = asSeenBy(roster, post);
      return seen ? { ...post, ...seen, id: row.id, status: statusOf(row, scope.now()) } : [];
    });
    return {
      members: members.sort((a, b) => a.name.localeCompare(b.name)),
      providers: businesses.flatMap(({ code, providers }) =>
        providers.map(({ key, name }) => ({ id: key, name, business: code })),
      ),
      worksEverywhere: !roster.own.businesses,
    };
  },

  inviteMember: ({ language, ...asked }, scope) =>
    changeStaff(scope, (roster) => {
      const post = granted(roster, asked);
      if (roster.members.some(({ email }) => email === post.email)) refuse('desk.staffExists');
      return invite(roster, post, language);
    }),

  changeMember: ({ staffId, ...asked }, scope) =>
    changeStaff(scope, async (roster) => {
      const member = memberInReach(roster, staffId);
      const post = granted(roster, { ...asked, email: member.email });
      keepAnAdmin(roster, member, post);
      await changePost(roster, member, post);
      await auditPost(roster, 'changedStaff', post, appointmentOf(member));
      return {};
    }),

  inviteAgain: ({ staffId, language }, scope) =>
    changeStaff(scope, (roster) => {
      const member = memberInReach(roster, staffId);
      // An open desk must not be enough to replace its owner's password and authenticator.
      if (member.id === scope.staff.id) refuse('desk.forbidden');
      return invite(roster, appointmentOf(member), language);
    }),

  removeMember: ({ staffId }, scope) =>
    changeStaff(scope, async (roster) => {
      const member = memberInReach(roster, staffId);
      keepAnAdmin(roster, member, null);
      await endAccess(roster, member);
      await auditPost(roster, 'removedStaff', appointmentOf(member));
      return {};
    }),
});
