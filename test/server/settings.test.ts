import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addBusiness, getSettings, saveSettings, uploadPicture } from '../../src/contract/desk/settings';
import { buyPackage } from '../../src/contract/shop';
import { emptyDatabase, enterEmptyFolder, refusal, succeed, writeClinic } from '../support/command-line';
import {
  atClinic,
  clinicFile,
  expectRefusal,
  june,
  nurse,
  openClinic,
  timesOn,
} from '../support/server-clinic';
import { newStaff } from '../support/server-desk';

const HOOK = { url: 'https://hooks.example.com/', secretEnv: { secret: `whsec_${btoa('a'.repeat(32))}` } };

async function openSettings(changes = {}, options = {}) {
  const server = await openClinic(changes, options);
  const admin = await newStaff(server, 'admin');
  /** Opens the settings as they are now, and gives the way to save changes to them. */
  async function begin() {
    const { revision, settings } = await admin.call(getSettings, {});
    return (changes, more = {}) =>
      admin.call(saveSettings, {
        base: revision,
        settings: { ...settings, business: { ...settings.business, ...changes } },
        ...more,
      });
  }
  const save = async (changes, more = {}) => (await begin())(changes, more);
  return { server, admin, begin, save, business: () => server.context.catalogs.business('clinic') };
}

const [{ services, facilities }] = clinicFile().businesses;

test('a phone that is typed must be a number, and one that a file gave stops nothing', async () => {
  const { admin, save } = await openSettings({ phone: 'Ask at the desk' });
  const atPhone = (part) => ({ code: 'phone', path: [part, 'phone'], values: {} });
  expect((await save({ tagline: 'Glow' })).outcome).toBe('saved');
  for (const phone of ['555', 'none', '000-000-0000'])
    expect((await save({ phone })).findings).toEqual([atPhone('business')]);
  for (const phone of ['+44 20 7946 0958', '(512) 555-0100 ext. 12'])
    expect((await save({ phone })).outcome).toBe('saved');
  expect((await save({ phone: 'Ask at the desk' }, { restores: 1 })).outcome).toBe('saved');

  const brand = { code: 'other', name: 'Other', phone: '555' };
  const { revision, settings } = await admin.call(getSettings, {});
  const parent = await admin.call(saveSettings, {
    base: revision,
    settings: { ...settings, organization: brand },
  });
  expect(parent.findings).toEqual([atPhone('organization')]);
  const added = await admin.call(addBusiness, { business: { ...brand, timeZone: 'UTC' } });
  expect(added.findings).toMatchObject([atPhone('business'), { path: ['business', 'state'] }]);
});

test('a save is whole or nothing, and each mistake is a code at its field', async () => {
  const { save, business } = await openSettings();
  const saved = await save({
    name: 'Renamed',
    color: 'green',
    services: [{ ...services[0], duration: 9999 }],
  });
  expect(saved).toMatchObject({
    outcome: 'refused',
    findings: [
      { code: 'color', path: ['business', 'color'] },
      { code: 'range', path: ['business', 'services', 0, 'duration'], values: { least: 0, most: 1440 } },
    ],
  });
  expect((await business()).name).toBe('Example Clinic');
});

test('a save names the bookings that it would harm, and waits for leave where they only need a look', async () => {
  const { server, save } = await openSettings();
  const { id, reference } = await (await server.newClient()).book({ visit: atClinic(), start: june(3) });
  expect(await save({ providers: [nurse('bea')] })).toMatchObject({
    outcome: 'refused',
    findings: [{ code: 'dropsProvider', path: ['business', 'providers'], affected: [{ id, reference }] }],
  });

  const closed = { facilities: [{ ...facilities[0], holidays: ['2027-06-03'] }] };
  expect(await save(closed)).toMatchObject({ outcome: 'toConfirm', findings: [{ affected: [{ id }] }] });
  expect(await timesOn(server, 3)).not.toEqual([]);
  expect((await save(closed, { accepts: [id] })).outcome).toBe('saved');
  expect(await timesOn(server, 3)).toEqual([]);
});

test('removing a booked service names its visits, and waits for leave', async () => {
  const { server, save } = await openSettings();
  const { id } = await (await server.newClient()).book({ visit: atClinic(), start: june(3) });
  const without = { services: services.slice(1) };
  expect(await save(without)).toMatchObject({
    outcome: 'toConfirm',
    findings: [{ code: 'dropsService', values: { key: services[0].key }, affected: [{ id }] }],
  });
  expect((await save(without, { accepts: [id] })).outcome).toBe('saved');
});

test('removing a service names the clients who have it left in a package', async () => {
  const { key } = services[0];
  const packages = [{ key: 'one', name: 'One', price: 150, services: [{ service: key, count: 1 }] }];
  const { server, save } = await openSettings({ packages });
  const [holder, spender] = [await server.newClient(), await server.newClient()];
  for (const client of [holder, spender])
    await client.call(buyPackage, {
      packageId: 'one',
      expectedTotal: 15_000,
      cardId: (await client.addCard()).cardId,
    });
  const { id } = await spender.book({ visit: atClinic(), start: june(3) });
  const without = { services: services.slice(1), packages: [] };
  expect(await save(without, { accepts: [id] })).toMatchObject({
    outcome: 'toConfirm',
    findings: [
      { code: 'dropsPackagedService', affected: [{ kind: 'client', id: holder.id }] },
      { code: 'dropsService' },
    ],
  });
  expect((await save(without, { accepts: [id, holder.id] })).outcome).toBe('saved');
});

test('a booked service that has forms cannot be removed, since its visits would lose them', async () => {
  const { server, save } = await openSettings({
    services: [{ ...services[0], forms: ['toradol'] }, ...services.slice(1)],
  });
  const { id } = await (await server.newClient()).book({ visit: atClinic(), start: june(3) });
  expect(await save({ services: services.slice(1) }, { accepts: [id] })).toMatchObject({
    outcome: 'refused',
    findings: [{ code: 'dropsScreenedService', affected: [{ id }] }],
  });
});

test('a removal that was refused is saved once what needed it has been changed on another page', async () => {
  const [{ categories }] = clinicFile().businesses;
  const { begin, save, business } = await openSettings({
    categories: [...categories, { key: 'spare', name: 'Spare' }],
    services: [{ ...services[0], category: 'spare' }, ...services.slice(1)],
  });
  const waiting = await begin();
  expect((await waiting({ categories })).findings).toMatchObject([{ code: 'unknown' }]);
  await save({ services });
  expect((await waiting({ categories })).outcome).toBe('saved');
  expect((await business()).categories).toHaveLength(categories.length);
});

test('a save on a stale revision keeps the other’s changes, and stops at the same setting', async () => {
  const { begin, save, business } = await openSettings();
  const stale = await begin();
  const priced = (drip, fluids) => [
    { ...services[0], price: drip },
    { ...services[1], price: fluids },
    services[2],
  ];
  await save({ phone: '(212) 555-0199', services: priced(250, 149).toReversed() });

  const clash = await stale({ services: priced(300, 149) });
  expect(clash.findings).toEqual([
    { code: 'conflict', path: ['business', 'services', 0, 'price'], values: {} },
  ]);
  expect((await stale({ services: priced(199, 160) })).outcome).toBe('saved');
  expect(await business()).toMatchObject({
    phone: '(212) 555-0199',
    services: [{ key: 'boost' }, { price: 16_000 }, { price: 25_000 }],
  });
  // It was overtaken again while its author read of the first conflict.
  expect((await stale({ services: priced(300, 149) }, { overrides: clash.revision })).outcome).toBe(
    'refused',
  );
});

test('a secret is stored sealed, is never sent back, and cannot be one of the server’s variables', async () => {
  const { server, admin, save, business } = await openSettings();
  expect((await save({ webhooks: [HOOK] })).outcome).toBe('saved');
  const [{ secretEnv }] = (await business()).webhooks;
  expect(server.context.secretNamed(secretEnv)).toBe(HOOK.secretEnv.secret);
  const stored = [
    await admin.call(getSettings, {}),
    await server.db.selectFrom('secrets').selectAll().execute(),
  ];
  expect(JSON.stringify(stored)).not.toContain(HOOK.secretEnv.secret);

  for (const clientKeyEnv of ['WELLNESS_SECRET', secretEnv]) {
    const keys = { apiLoginIdEnv: { secret: 'login' }, transactionKeyEnv: { secret: 'key' }, clientKeyEnv };
    const { findings } = await save({
      payments: { gateway: { kind: 'authorize-net', environment: 'sandbox', ...keys } },
    });
    expect(findings[0]).toMatchObject({
      code: 'unknownSecret',
      path: ['business', 'payments', 'gateway', 'clientKeyEnv'],
    });
  }
  expect(await server.db.selectFrom('secrets').select('name').execute()).toHaveLength(1);
});

test('an admin of one business neither sees nor changes another, or what they share', async () => {
  const [clinic] = clinicFile().businesses;
  const affiliates = [{ key: 'gym', name: 'Gym' }];
  const file = { format: 1, businesses: [{ ...clinic, code: 'other', name: 'Other' }, clinic], affiliates };
  const { server, admin } = await openSettings({}, { file });
  const { revision, settings } = await admin.call(getSettings, {});
  expect(Object.keys(settings)).toEqual(['business']);

  await admin.call(saveSettings, {
    base: revision,
    settings: { business: { ...settings.business, code: 'other', name: 'Mine' }, affiliates: [] },
  });
  expect(await server.context.catalogs.current()).toMatchObject({
    affiliates,
    businesses: [{ name: 'Other' }, { code: 'clinic', name: 'Mine' }],
  });
  await expectRefusal(
    admin.call(saveSettings, { base: revision, settings: { business: null } }),
    'desk.forbidden',
  );
  await expectRefusal(admin.call(addBusiness, { business: { ...clinic, code: 'third' } }), 'desk.forbidden');
});

test('a picture is judged by its content, and an SVG is served where it can run no script', async () => {
  const { server, admin, save } = await openSettings();
  const form = (text) => {
    const body = new FormData();
    body.set('kind', 'logo');
    body.set('file', new File([text], 'logo.png', { type: 'image/png' }));
    return {
      method: 'POST',
      body,
      headers: { Authorization: `Bearer ${admin.token}`, 'X-White-Label': 'clinic' },
    };
  };
  const upload = async (text) =>
    (await (await fetch(`${server.url}/api/v1/${uploadPicture.name}`, form(text))).json()).data;
  expect(await upload('<html><script>alert(1)</script></html>')).toMatchObject({
    findings: [{ code: 'unreadablePicture' }],
  });

  const { address } = await upload('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>');
  const { headers } = await fetch(server.url + address);
  expect([headers.get('Content-Type'), headers.get('Content-Security-Policy')]).toEqual([
    'image/svg+xml',
    expect.stringContaining('sandbox'),
  ]);
  expect((await save({ logo: address })).outcome).toBe('saved');
  expect((await save({ logo: '/etc/passwd' })).findings).toMatchObject([{ code: 'noPicture' }]);
});

test('an exported file applies as no change, and an older one cannot undo the desk’s work', async () => {
  enterEmptyFolder();
  const environment = {
    ...(await emptyDatabase()),
    WELLNESS_SECRET: 'a secret that is only ever used in tests',
  };
  const { save, business } = await openSettings({ payments: {} }, { environment });
  await save({ tagline: 'No: 1', webhooks: [HOOK], holidays: ['2027-12-25'], phone: '2125550100' });
  writeFileSync('exported.yaml', await succeed('export business', environment));
  expect(await succeed('apply exported.yaml', environment)).toBe('exported.yaml is in force already.\n');

  writeClinic();
  expect(await refusal('apply clinic.yaml', environment)).toContain(
    'at the desk:\n~ businesses.clinic.phone',
  );
  for (const tagline of ['Second', 'Third']) {
    writeFileSync('edited.yaml', readFileSync('exported.yaml', 'utf8').replace('"No: 1"', tagline));
    await succeed('apply edited.yaml', environment);
  }
  await save({ name: 'Renamed at the desk' });
  expect(await refusal('apply edited.yaml', environment)).toContain('~ businesses.clinic.name');
  await succeed('apply clinic.yaml --overwrite', environment);
  expect(await business()).toMatchObject({ name: 'Example Clinic', webhooks: [] });
});

test('a long list of changes is summed up', async () => {
  enterEmptyFolder();
  writeClinic({
    services: Array.from({ length: 500 }, (_, at) => ({ ...services[1], key: `service-${at}` })),
  });
  const printed = await succeed('apply clinic.yaml --dry-run');
  expect(printed).toContain('+ businesses.clinic.services: 500 changes\n');
  expect(printed.split('\n').length).toBeLessThan(20);
});
