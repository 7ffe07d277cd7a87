import { expect, test } from 'vitest';
import { describeServer, keepSetupStep } from '../../../src/contract/desk/first-run';
import { addBusiness } from '../../../src/contract/desk/settings';
import { acceptInvitation, getDeskSession, openInvitation } from '../../../src/contract/desk/sign-in';
import { openWidget } from '../../../src/contract/widget';
import { installedSettings, withContext } from '../../../src/server/entry/setup/installation';
import {
  emptyDatabase,
  enterEmptyFolder,
  installClinic,
  refusal,
  serve,
  succeed,
  writeClinic,
} from '../../support/command-line';
import { callerOf } from '../../support/server-caller';
import { expectRefusal } from '../../support/server-clinic';
import { authenticatorCode, STAFF_PASSWORD } from '../../support/server-desk';

const business = {
  code: 'juniper',
  name: 'Juniper',
  phone: '(512) 555-0100',
  state: 'TX',
  timeZone: 'America/Chicago',
};

async function start(environment?) {
  if (!environment) enterEmptyFolder();
  environment ??= await emptyDatabase();
  const server = await serve(environment);
  const call = callerOf(server.url, 'juniper');
  const invitation = /\/desk#(\S+)/.exec(server.output.stdout)?.[1];

  async function claim(changes = {}) {
    const { key } = (await call(openInvitation, { invitation })).authenticator;
    const code = authenticatorCode(key, Date.now());
    const person = { name: 'Olu Owner', email: 'owner@example.com', password: STAFF_PASSWORD };
    const { token, session, recoveryCodes } = await call(acceptInvitation, {
      invitation,
      code,
      ...person,
      ...changes,
    });
    return {
      session,
      recoveryCodes,
      call: callerOf(server.url, 'juniper', { token, clientId: session.staff.id }),
    };
  }
  const root = async () => (await fetch(server.url, { redirect: 'manual' })).headers.get('Location');
  return { ...server, environment, call, invitation, claim, root };
}

test('a server with no business answers, and its link makes an admin who adds one', async () => {
  const { url, call, claim, root, environment, invitation, output } = await start();
  expect(await root()).toBe('/desk');
  for (const [path, status] of Object.entries({
    '/healthz': 200,
    '/desk': 200,
    '/builder': 200,
    '/widget': 200,
    '/widget-business/any': 404,
    '/card-frame/any': 404,
  }))
    expect((await fetch(url + path)).status, path).toBe(status);
  await expectRefusal(call(openWidget, { code: 'juniper' }), 'widget.notFound');
  expect(await call(describeServer, {})).toEqual({ publicUrl: url, hasStaff: false });

  const admin = await claim();
  expect(admin.recoveryCodes).toHaveLength(8);
  expect(admin.session).toMatchObject({ businesses: [], staff: { overseesAll: true, setupStep: 'clinic' } });
  await expectRefusal(call(openInvitation, { invitation }), 'desk.invitationExpired');
  expect(await refusal('check', environment)).toContain('There is no clinic');

  expect(await admin.call(addBusiness, { business })).toMatchObject({ outcome: 'saved', revision: 1 });
  expect(await root()).toBe('/desk');
  await admin.call(keepSetupStep, { step: 'place' });
  expect((await admin.call(getDeskSession, {})).staff.setupStep).toBe('place');
  await admin.call(keepSetupStep, { step: null });
  expect((await admin.call(getDeskSession, {})).staff.setupStep).toBeUndefined();
  expect(await succeed('user list', environment)).toContain('admin at every business');
  expect(output.stderr).toBe('');
});

test('a wrong token, a wrong code or a missing name claims nothing, and spends nothing', async () => {
  const { call, claim } = await start();
  await expectRefusal(claim({ invitation: 'a-guess' }), 'desk.invitationExpired');
  await expectRefusal(claim({ code: 'wrong' }), 'desk.wrongCode');
  await expect(claim({ name: undefined })).rejects.toMatchObject({ fields: [{ field: 'name' }] });
  expect((await call(describeServer, {})).hasStaff).toBe(false);
  await claim();
});

test('two people who race for it make one admin', async () => {
  const { claim, environment } = await start();
  const outcomes = await Promise.allSettled(
    ['a', 'b'].map((name) => claim({ email: `${name}@example.com` })),
  );
  expect(outcomes.map((each) => each.reason?.code).sort()).toEqual(['desk.invitationExpired', undefined]);
  expect((await succeed('user list', environment)).trim().split('\n')).toHaveLength(1);
});

test('a restart replaces the link, and prints none once there has been staff', async () => {
  const first = await start();
  await first.stop();
  const second = await start(first.environment);
  await expectRefusal(second.claim({ invitation: first.invitation }), 'desk.invitationExpired');
  await second.claim();
  await second.stop();

  const { environment } = first;
  expect(await refusal('demo', environment)).toContain('would replace the real clinic');
  expect(
    await succeed('user add owner@example.com --name Olu --role admin --business all', environment),
  ).toContain('/desk/invitation#');
  await succeed('user remove owner@example.com', environment);
  expect((await start(environment)).invitation).toBeUndefined();
});

test('a file can be applied beside it, and an invitation ends the link, which is stored hashed', async () => {
  const { environment, root, claim, invitation } = await start();
  writeClinic();
  await succeed('apply clinic.yaml', environment);
  expect(await root()).toBe('/widget-business/clinic');
  const links = await withContext({ settings: await installedSettings(environment) }, ({ db }) =>
    db.selectFrom('firstAdminLinks').selectAll().execute(),
  );
  expect(links).toHaveLength(1);
  expect(JSON.stringify(links)).not.toContain(invitation);
  await succeed('user add kim@example.com --name Kim --role receptionist', environment);
  await expectRefusal(claim(), 'desk.invitationExpired');
});

test('the first admin of a clinic that came from a file needs no guide', async () => {
  const { session } = await (await start(await installClinic())).claim();
  expect(session.businesses).toHaveLength(1);
  expect(session.staff.setupStep).toBeUndefined();
});

test('an empty server is no more allowed to be unsafe in public', async () => {
  enterEmptyFolder();
  const environment = { ...(await emptyDatabase()), PUBLIC_URL: 'http://book.example.com' };
  expect(await refusal('serve', environment)).toMatch(/TLS proxy.*\n.*needs SMTP_URL/);
});
