import { expect, test } from 'vitest';
import { listAuditEntries } from '../../../src/contract/desk/audit';
import { getProviderSchedule } from '../../../src/contract/desk/schedule';
import { getDeskSession, openInvitation } from '../../../src/contract/desk/sign-in';
import {
  changeMember,
  inviteAgain,
  inviteMember,
  listStaff,
  removeMember,
} from '../../../src/contract/desk/staff';
import { clinicFile, expectRefusal, openClinic } from '../../support/server-clinic';
import { acceptAsStaff, demoStaff, newStaff } from '../../support/server-desk';

const kim = {
  email: 'kim@example.com',
  name: 'Kim Lee',
  roles: ['receptionist'],
  businesses: ['clinic'],
  providerId: null,
};

/** The owner works in every business, and the manager in one of two. */
async function openGroup() {
  const server = await openClinic();
  const [clinic] = clinicFile().businesses;
  await server.apply({ ...clinicFile(), businesses: [clinic, { ...clinic, code: 'sister' }] });
  return { server, owner: await demoStaff(server), manager: await newStaff(server, 'admin') };
}

test('an invitation is mailed, a change keeps the sign-in, and a removal ends it', async () => {
  const { server, manager } = await openGroup();
  const { link } = await manager.call(inviteMember, { ...kim, language: 'es' });
  const [mail] = await server.outbox(kim.email);
  expect([mail.subject, mail.text]).toEqual([
    expect.stringContaining('invitación'),
    expect.stringContaining(link),
  ]);
  await expectRefusal(manager.call(inviteMember, kim), 'desk.staffExists');

  const member = await acceptAsStaff(server, link);
  const { feedUrl } = await member.call(getProviderSchedule, { providerId: 'ana' });
  const change = (changes) => manager.call(changeMember, { ...kim, staffId: member.id, ...changes });
  await change({ name: 'Kim Park' });
  expect((await fetch(feedUrl)).status).toBe(200);
  await change({ name: 'Kim Park', roles: ['doctor'] });
  expect((await member.call(getDeskSession, {})).staff).toMatchObject({
    name: 'Kim Park',
    roles: ['doctor'],
  });
  expect((await fetch(feedUrl)).status).toBe(404);

  await manager.call(removeMember, { staffId: member.id });
  await expectRefusal(member.call(getDeskSession, {}), 'signIn.required');
  const { entries } = await manager.call(listAuditEntries, { staffId: manager.id });
  expect(entries.map(({ action, subject }) => `${action} ${subject}`)).toEqual(
    expect.arrayContaining([
      'invitedStaff kim@example.com · receptionist',
      'changedStaff kim@example.com · doctor',
      'removedStaff kim@example.com',
    ]),
  );
});

test('inviting again ends the sign-in and the earlier link, and is not for oneself', async () => {
  const { server, manager } = await openGroup();
  const member = await newStaff(server, 'receptionist');
  const first = await manager.call(inviteAgain, { staffId: member.id });
  const second = await manager.call(inviteAgain, { staffId: member.id });
  await expectRefusal(member.call(getDeskSession, {}), 'signIn.required');
  await expectRefusal(
    server.call(openInvitation, { invitation: first.link.split('#')[1] }),
    'desk.invitationExpired',
  );
  expect(await acceptAsStaff(server, second.link)).toMatchObject({ id: member.id, roles: ['receptionist'] });
  await expectRefusal(manager.call(inviteAgain, { staffId: manager.id }), 'desk.forbidden');
});

test('an admin reaches and grants no more than their own businesses', async () => {
  const { owner, manager } = await openGroup();
  await owner.call(inviteMember, { ...kim, businesses: ['clinic', 'sister'] });
  await owner.call(inviteMember, { ...kim, email: 'lee@example.com', businesses: ['sister'] });
  const { members } = await manager.call(listStaff, {});
  const shared = members.find(({ email }) => email === kim.email);
  expect(shared).toMatchObject({ isInReach: false, businesses: ['clinic'], status: 'invited' });
  expect(members.map(({ email }) => email)).not.toContain('lee@example.com');

  for (const staffId of [shared.id, owner.id]) {
    for (const call of [changeMember, inviteAgain, removeMember])
      await expectRefusal(manager.call(call, { ...kim, staffId }), 'request.notFound');
  }
  await expectRefusal(manager.call(inviteMember, { ...kim, email: owner.email }), 'desk.staffExists');
  const newcomer = { ...kim, email: 'new@example.com' };
  for (const businesses of [null, ['sister'], ['clinic', 'later']]) {
    await expectRefusal(manager.call(inviteMember, { ...newcomer, businesses }), 'desk.forbidden');
    await expectRefusal(
      manager.call(changeMember, { ...kim, staffId: manager.id, businesses }),
      'desk.forbidden',
    );
  }
  for (const wrong of [{ roles: ['provider'] }, { providerId: 'nobody' }, { roles: [] }, { businesses: [] }])
    await expectRefusal(manager.call(inviteMember, { ...newcomer, ...wrong }), 'request.invalid');
});

test('the last admin stays, also when one is only invited or two remove each other', async () => {
  const { server, owner } = await openGroup();
  const admin = { ...kim, roles: ['admin'], businesses: null };
  const { link } = await owner.call(inviteMember, admin);
  await expectRefusal(owner.call(removeMember, { staffId: owner.id }), 'desk.lastAdmin');
  for (const less of [{ roles: ['doctor'] }, { businesses: ['sister'] }])
    await expectRefusal(owner.call(changeMember, { ...admin, ...less, staffId: owner.id }), 'desk.lastAdmin');

  const partner = await acceptAsStaff(server, link);
  const removals = await Promise.allSettled([
    owner.call(removeMember, { staffId: partner.id }),
    partner.call(removeMember, { staffId: owner.id }),
  ]);
  expect(removals.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});
