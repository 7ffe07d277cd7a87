import { expect, test } from 'vitest';
import { listTimes } from '../../src/contract/availability';
import { priceOrder } from '../../src/contract/checkout';
import { getRevision, listRevisions, previewSettings } from '../../src/contract/desk/revisions';
import { getSettings, saveSettings } from '../../src/contract/desk/settings';
import { openWidget } from '../../src/contract/widget';
import { atClinic, clinicFile, expectRefusal, june, nurse, openClinic } from '../support/server-clinic';
import { newStaff } from '../support/server-desk';

const HOOK = { url: 'https://hooks.example.com/', secretEnv: { secret: `whsec_${btoa('a'.repeat(32))}` } };

async function openSettings() {
  const server = await openClinic();
  const admin = await newStaff(server, 'admin');
  async function send(call, changes) {
    const { revision, settings } = await admin.call(getSettings, {});
    return admin.call(call, {
      base: revision,
      settings: { ...settings, business: { ...settings.business, ...changes } },
    });
  }
  return { server, admin, send };
}

test('a preview shows unsaved settings to public reads for an hour, and stores and books nothing', async () => {
  const { server, admin, send } = await openSettings();
  expect(await send(previewSettings, { color: 'green' })).toMatchObject({
    code: null,
    findings: [{ path: ['business', 'color'] }],
  });

  const providers = [nurse('ana', { hours: { main: { 'mon-sun': '18:00-20:00' } } })];
  const { code } = await send(previewSettings, { name: 'Renamed', providers, webhooks: [HOOK] });
  const visit = atClinic();
  expect((await server.call(openWidget, { code })).business.name).toBe('Renamed');
  expect((await server.call(listTimes, { visit }, { code })).starts[0]).toBe(june(1, '18:00'));
  await expectRefusal(
    (await server.newClient()).call(priceOrder, { visit, start: june(3) }, { code }),
    'business.preview',
  );

  expect((await server.call(openWidget, { code: 'clinic' })).business.name).toBe('Example Clinic');
  expect((await admin.call(getSettings, {})).revision).toBe(1);
  expect(await server.db.selectFrom('secrets').selectAll().execute()).toEqual([]);
  server.clock.set(june(1, '09:01'));
  await expectRefusal(server.call(openWidget, { code }), 'widget.notFound');
});

test('the history has authors and only this admin’s business, also of revisions that noted no paths', async () => {
  const { server, admin, send } = await openSettings();
  const [clinic] = clinicFile().businesses;
  await server.apply({
    format: 1,
    businesses: [clinic, { ...clinic, code: 'other', giftCards: [], providers: [nurse('zoe')] }],
  });
  const own = await newStaff(server, 'admin', { email: 'own@example.com' });
  await send(saveSettings, { phone: '(212) 555-0199' });
  const listed = await own.call(listRevisions, {});
  expect(listed.revisions).toMatchObject([
    { revision: 3, author: expect.any(String), parts: ['phone'] },
    { revision: 1, author: null },
  ]);
  await expectRefusal(own.call(getRevision, { revision: 2 }), 'request.notFound');
  await server.db.updateTable('catalogs').set({ paths: null }).execute();
  expect(await own.call(listRevisions, {})).toEqual(listed);
  expect((await admin.call(listRevisions, { page: 2 })).revisions).toEqual([]);
});

test('a restore brings a secret back, and is refused where it would harm a booking', async () => {
  const { server, admin, send } = await openSettings();
  async function restore(revision) {
    const { settings, inForce } = await admin.call(getRevision, { revision });
    return admin.call(saveSettings, { base: inForce.revision, settings, restores: revision });
  }
  await send(saveSettings, { webhooks: [HOOK] });
  await send(saveSettings, { webhooks: [] });
  expect(await restore(2)).toMatchObject({ outcome: 'saved', revision: 4 });
  await send(saveSettings, { providers: [nurse('bea')], webhooks: [] });
  const { id } = await (await server.newClient()).book({ visit: atClinic(), start: june(3) });
  expect((await restore(1)).findings).toMatchObject([{ code: 'dropsProvider', affected: [{ id }] }]);
});
