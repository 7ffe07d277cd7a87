import { TOTP } from 'otpauth';
import { getSettings, saveSettings } from '../../src/contract/desk/settings';
import { acceptInvitation, openInvitation, signInToDesk } from '../../src/contract/desk/sign-in';
import { inviteStaff } from '../../src/server/clinic/staff/members';
import { callerOf } from './server-caller';

export const STAFF_PASSWORD = 'a password only for tests';

/** What an authenticator app shows for this key. */
export const authenticatorCode = (key: string, timestamp: number) =>
  new TOTP({ secret: key }).generate({ timestamp });

const atDesk = (server, code: string, { token, session }) => ({
  ...session.staff,
  token,
  call: callerOf(server.url, code, { token, clientId: session.staff.id }),
});

/** Signs in as one of the demo's staff: `admin` works in every business, `doctor` and `reception` in `demo`. */
export async function demoStaff(server, name = 'admin', code = 'clinic') {
  const signIn = { email: `${name}@example.com`, password: 'wellness-demo' };
  return atDesk(server, code, await server.call(signInToDesk, signIn));
}

/** Invites someone, who accepts and is signed in. */
export async function newStaff(server, role: string, changes = {}) {
  const member = {
    email: `${role}-${changes.providerId ?? 'desk'}@example.com`,
    name: `Sam ${role}`,
    roles: [role],
    businesses: ['clinic'],
    providerId: null,
    ...changes,
  };
  return acceptAsStaff(server, await inviteStaff(server.context, member));
}

export async function acceptAsStaff(server, link: string) {
  const invitation = link.split('#')[1];
  const { key } = (await server.call(openInvitation, { invitation })).authenticator;
  const code = authenticatorCode(key, server.clock.now());
  const accepted = await server.call(acceptInvitation, { invitation, password: STAFF_PASSWORD, code });
  return { ...atDesk(server, 'clinic', accepted), key, recoveryCodes: accepted.recoveryCodes };
}

/** Moves the clock and runs the jobs, while staff stay at their screens. */
export async function workUntil(server, time: number) {
  server.clock.set(time);
  await server.db.updateTable('staffSessions').set({ startedAt: time, activeAt: time }).execute();
  await server.runJobs();
}

/** Saves these top-level settings of the business, as the desk does. */
export async function saveBusiness(admin, changes) {
  const { revision, settings } = await admin.call(getSettings, {});
  return admin.call(saveSettings, {
    base: revision,
    settings: { business: { ...settings.business, ...changes } },
  });
}
