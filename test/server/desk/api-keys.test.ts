import { expect, test } from 'vitest';
import { addKey, listKeys, removeKey } from '../../../src/contract/desk/api-keys';
import { listAuditEntries } from '../../../src/contract/desk/audit';
import { getDeskBooking } from '../../../src/contract/desk/bookings';
import { saveClientNote } from '../../../src/contract/desk/client-notes';
import { mergeClients } from '../../../src/contract/desk/client-removal';
import { correctClient, getDeskClient } from '../../../src/contract/desk/clients';
import { getDeskMenu, getDeskProvider } from '../../../src/contract/desk/menu';
import { getProviderSchedule } from '../../../src/contract/desk/schedule';
import { listStaff } from '../../../src/contract/desk/staff';
import { MINUTE } from '../../../src/domain/time';
import { installClinic, refusal, serve, succeed } from '../../support/command-line';
import { callerOf } from '../../support/server-caller';
import { atClinic, expectRefusal, june, openClinic } from '../../support/server-clinic';
import { demoStaff, newStaff, saveBusiness } from '../../support/server-desk';
import { newKey } from '../../support/server-keys';

const ask = (url, token, headers = {}) =>
  fetch(`${url}/api/v1/DeskGetMenu`, {
    headers: { Authorization: `Bearer ${token}`, 'X-White-Label': 'clinic', ...headers },
  });

test('the command prints only the key, which works at once and until it is removed', async () => {
  const environment = await installClinic();
  const printed = await succeed(['key', 'add', 'Our CRM', '--role', 'receptionist'], environment);
  expect(printed).toMatch(/^wellness_key_[\w-]{43}\n$/);
  const key = printed.trim();
  expect(await refusal(['key', 'add', 'Our CRM', '--role', 'admin'], environment)).toContain('already');
  expect(await refusal('key add Nurse --role provider', environment)).toContain('never a clinician');
  expect(await refusal('key add Other --role admin --business elsewhere', environment)).toContain(
    'no business',
  );
  expect(await succeed('key list', environment)).toBe(
    `Our CRM: receptionist at clinic; ends in ${key.slice(-4)}; never used\n`,
  );
  expect(await succeed('user list', environment)).toContain('no staff');

  const { url, output } = await serve(environment);
  // A key is not staff, so the first admin is still offered a link.
  await expect.poll(() => output.stdout).toContain('/desk#');
  expect((await ask(url, key)).status).toBe(200);
  await succeed(['key', 'remove', 'Our CRM'], environment);
  expect((await ask(url, key)).status).toBe(401);
  expect(await refusal('key remove Our', environment)).toContain('no key');
});

test('an admin makes a key for their own businesses, and the audit log names it after it is gone', async () => {
  const server = await openClinic();
  const [owner, admin] = [await demoStaff(server), await newStaff(server, 'admin')];
  const grant = { name: 'Our CRM', role: 'receptionist' as const, businesses: ['clinic'] };
  await expectRefusal(admin.call(addKey, { ...grant, businesses: null }), 'desk.forbidden');
  await owner.call(addKey, { ...grant, name: 'Everywhere', businesses: null });
  const { key } = await admin.call(addKey, grant);
  await expectRefusal(admin.call(addKey, grant), 'desk.keyExists');
  expect(JSON.stringify(await server.db.selectFrom('apiKeys').selectAll().execute())).not.toContain(
    key.slice(-20),
  );

  const call = callerOf(server.url, 'clinic', { token: key, clientId: '' });
  const { id } = await (await server.newClient()).book({ visit: atClinic(), start: june(3) });
  await call(getDeskBooking, { id });
  const { feedUrl } = await call(getProviderSchedule, { providerId: 'ana' });
  expect((await fetch(feedUrl)).status).toBe(200);
  const [wider, own] = (await admin.call(listKeys, {})).keys;
  expect(own).toMatchObject({ ...grant, madeBy: 'Sam admin', usedAt: server.clock.now(), isInReach: true });
  expect(JSON.stringify(await owner.call(listStaff, {}))).not.toContain('Our CRM');

  await expectRefusal(admin.call(removeKey, { keyId: wider.id }), 'request.notFound');
  await admin.call(removeKey, { keyId: own.id });
  await expectRefusal(call(getDeskMenu, {}), 'signIn.required');
  expect((await fetch(feedUrl)).status).toBe(404);
  expect((await owner.call(listAuditEntries, {})).entries.slice(0, 3)).toMatchObject([
    { action: 'removedKey', subject: 'Our CRM' },
    { action: 'viewedBooking', staff: { name: 'Our CRM', isKey: true } },
    { action: 'addedKey', subject: 'Our CRM · receptionist' },
  ]);
});

test('a key never works from a page, and has 600 calls a minute to itself', async () => {
  const server = await openClinic();
  const [key, other] = [await newKey(server), await newKey(server, { name: 'Other' })];
  for (const headers of [
    { Origin: server.url },
    { 'Sec-Fetch-Site': 'same-origin' },
    { Referer: server.url },
  ])
    expect(await (await ask(server.url, key.token, headers)).json()).toMatchObject({
      message: 'request.originNotAllowed',
    });

  await key.call(getDeskMenu, {});
  await server.db.updateTable('rateLimits').set({ count: 599 }).execute();
  await key.call(getDeskMenu, {});
  await expectRefusal(key.call(getDeskMenu, {}), 'request.tooMany');
  await other.call(getDeskMenu, {});
  server.clock.set(server.clock.now() + MINUTE);
  await key.call(getDeskMenu, {});
});

test('an admin’s key reads no allergy, and cannot take over an account or have prescriptions sent to it', async () => {
  const server = await openClinic();
  const [client, admin, key] = [
    await server.newClient(),
    await demoStaff(server),
    await newKey(server, { role: 'admin' }),
  ];
  const { id } = await client.book({ visit: atClinic(), start: june(3) });
  await admin.call(saveClientNote, { clientId: client.id, kind: 'allergy', text: 'Latex' });
  expect(JSON.stringify(await admin.call(getDeskBooking, { id }))).toContain('Latex');
  expect(JSON.stringify(await key.call(getDeskBooking, { id }))).not.toContain('Latex');

  const details = { clientId: client.id, firstName: 'Ana', lastName: 'Lee', email: 'mine@example.com' };
  await expectRefusal(key.call(correctClient, details), 'desk.emailNeedsAdmin');
  const webhook = {
    url: 'https://crm.example.com/hook',
    secretEnv: { secret: `whsec_${btoa('s'.repeat(32))}` },
  };
  await expectRefusal(saveBusiness(key, { webhooks: [webhook] }), 'desk.forbidden');
  await saveBusiness(admin, { webhooks: [webhook] });
  expect(await saveBusiness(key, { name: 'Renamed' })).toMatchObject({ outcome: 'saved' });
});

test('the ids in an old message still lead somewhere after a merge, or once the provider has left', async () => {
  const server = await openClinic();
  const [kept, duplicate] = [
    await server.newClient('kept@example.com'),
    await server.newClient('twin@example.com'),
  ];
  const [admin, key] = [await demoStaff(server), await newKey(server)];
  const { id, provider } = await duplicate.book({ visit: atClinic(), start: june(3) });
  await admin.call(mergeClients, { keptId: kept.id, duplicateId: duplicate.id });
  expect(await key.call(getDeskClient, { id: duplicate.id })).toMatchObject({ id: kept.id });

  expect(await key.call(getDeskProvider, { id: provider.id })).toMatchObject({ ...provider, hasLeft: false });
  await server.db.updateTable('bookings').set({ providerId: 'gone' }).where('id', '=', id).execute();
  expect(await key.call(getDeskProvider, { id: 'gone' })).toMatchObject({
    name: provider.name,
    hasLeft: true,
  });
  await expectRefusal(key.call(getDeskProvider, { id: 'nobody' }), 'request.notFound');
});
