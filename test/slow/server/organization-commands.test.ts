import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { expect, test } from 'vitest';
import { refusal, serve, succeed, writeClinic } from '../../support/command-line';
import {
  addClinic,
  asCommandIn,
  askAs,
  clinicAt,
  emptyServer,
  serverWithMain,
} from '../../support/organizations';

const whsec = `whsec_${btoa('0123456789abcdef0123456789abcdef')}`;
const patiently = { timeout: 30_000 };

test('a running server gains a second organization, and the host then picks', async () => {
  const environment = await serverWithMain({ PUBLIC_URL: 'http://main.localhost' });
  const { url } = await serve(environment);
  const mayHaveCertificate = async (domain) =>
    (await askAs(url, 'wellness:3000', `/tls-check?domain=${domain}`)).status;
  expect(await succeed('org list', environment)).toBe('main  http://main.localhost\n');
  expect(existsSync(join(environment.DATA_DIR, 'organizations'))).toBe(false);
  expect(await clinicAt(url, 'lotus.localhost')).toBe('Main Clinic');
  expect(await mayHaveCertificate('lotus.localhost')).toBe(404);

  const printed = await addClinic(environment, 'lotus');
  expect(await clinicAt(url, 'LOTUS.localhost.:8080')).toBe('lotus Clinic');
  for (const host of ['main.localhost', '127.0.0.1:3000', 'wellness:3000'])
    expect(await clinicAt(url, host)).toBe('Main Clinic');
  expect(await clinicAt(url, 'nobody.localhost')).toBe(404);
  expect((await askAs(url, 'nobody.localhost', '/healthz')).status).toBe(200);
  const domains = ['lotus.localhost', 'main.localhost', 'x.lotus.localhost', '127.0.0.1', ''];
  expect(await Promise.all(domains.map(mayHaveCertificate))).toEqual([200, 200, 404, 404, 404]);

  const opens = async (host, output) => {
    const [, invitation] = /http:\/\/lotus\.localhost\/desk#(\S+)/.exec(output);
    return (await askAs(url, host, '/api/v1/DeskOpenInvitation', { invitation })).status === 200;
  };
  expect([await opens('lotus.localhost', printed), await opens('main.localhost', printed)]).toEqual([
    true,
    false,
  ]);
  const again = await succeed('org link lotus', environment);
  expect([await opens('lotus.localhost', again), await opens('lotus.localhost', printed)]).toEqual([
    true,
    false,
  ]);

  await succeed('user add kim@example.com --name Kim --role admin --org lotus', environment);
  expect(await succeed('--org lotus user list', environment)).toContain('kim@example.com');
  expect(await succeed('user list', environment)).not.toContain('kim@example.com');
  const key = {
    Authorization: `Bearer ${(await succeed('key add CRM --role admin --org lotus', environment)).trim()}`,
  };
  const changesAt = async (host) => (await askAs(url, host, '/api/v1/DeskGetBookingChanges', {}, key)).status;
  expect([await changesAt('lotus.localhost'), await changesAt('main.localhost')]).toEqual([200, 401]);
  expect(await succeed('export business --org main', environment)).toContain('Main Clinic');
  expect(await refusal('user list --org lotos', environment)).toContain('no organization called lotos');
  expect(await refusal('serve --org lotus', environment)).toContain('leave out --org');

  await succeed('org set lotus --host book.lotus.localhost', environment);
  expect(await clinicAt(url, 'book.lotus.localhost')).toBe('lotus Clinic');
  expect(await clinicAt(url, 'lotus.localhost')).toBe(404);
});

test('removing keeps the data, and only a second, named step erases it', async () => {
  const environment = await serverWithMain();
  await addClinic(environment, 'lotus');
  const { url } = await serve(environment);
  expect(await refusal('org erase lotus --confirm lotus.localhost', environment)).toContain(
    'is being served',
  );
  expect(await refusal('org remove main', environment)).toContain("server's own");

  await succeed('org remove lotus', environment);
  await expect.poll(() => clinicAt(url, 'lotus.localhost'), patiently).toBe(404);
  expect(await succeed('org list', environment)).toMatch(/lotus .* removed/);
  expect(await succeed('export business --org lotus', environment)).toContain('lotus Clinic');
  expect(await refusal('org add lotus --host new.localhost', environment)).toContain('still has its data');
  await succeed('org resume lotus', environment);
  expect(await clinicAt(url, 'lotus.localhost')).toBe('lotus Clinic');

  await succeed('org remove lotus', environment);
  await expect.poll(() => clinicAt(url, 'lotus.localhost'), patiently).toBe(404);
  expect(await refusal('org erase lotus', environment)).toContain('--confirm lotus.localhost');
  await succeed('org erase lotus --confirm lotus.localhost', environment);
  expect(await clinicAt(url, 'lotus.localhost')).toBe(404);
  await succeed('org add lotus --host lotus.localhost', environment);
  expect(await refusal('export business --org lotus', environment)).toContain('lotus has no clinic yet');
});

test('a mistake is named, and adds nothing', async () => {
  const environment = await emptyServer({ PUBLIC_URL: 'http://main.localhost' });
  await addClinic(environment, 'lotus');
  for (const [words, reason] of [
    ['Lotus! --host a.localhost', 'small letters'],
    ['main --host a.localhost', "server's own"],
    ['lotus --host a.localhost', 'called lotus already'],
    ['fern --host Lotus.localhost:8443', 'the host of lotus'],
    ['fern --host main.localhost', 'the host of main'],
    ['fern --host https://fern.example', 'no https://'],
    ['fern --host book.fern.example', 'needs SMTP_URL'],
    ['fern --host fern.localhost --from none.yaml', 'none.yaml'],
    ['fern --host fern.localhost --restore a.backup', 'only with its key'],
  ])
    expect(await refusal(`org add ${words}`, environment)).toContain(reason);
  expect(await refusal('org set lotus DATA_DIR=/elsewhere', environment)).toContain('cannot be set');
  expect(await refusal('org set lotus MAIL_FROM=nobody', environment)).toContain('bare address');
  expect(await succeed('org list', environment)).toBe(
    'main   http://main.localhost\nlotus  http://lotus.localhost\n',
  );
});

test("its settings name only its own variables, and it borrows only the server's mail and relays", async () => {
  const environment = await emptyServer({
    HOOK_SECRET: whsec,
    SMTP_URL: 'smtp://agency.localhost',
    TURN_URLS: 'turn:turn.localhost',
    TURN_SECRET: 'of the agency',
    OIDC_ISSUER: 'https://login.example.com',
    OIDC_CLIENT_ID: 'main',
    ALLOW_INTERNAL_ADDRESSES: 'true',
  });
  const hooked = (secretEnv) => ({ webhooks: [{ url: 'https://hooks.example.com/in', secretEnv }] });
  writeFileSync(
    'lotus.env',
    `HOOK_SECRET=${whsec}\nLOTUS_KEY=${whsec}\nSMTP_URL=smtp://lotus.localhost\nPORT=1`,
  );
  await addClinic(environment, 'lotus', { changes: hooked('HOOK_SECRET'), flags: '--variables lotus.env' });
  expect(await refusal('org add fern --host fern.localhost --from clinic.yaml', environment)).toContain(
    'HOOK_SECRET, which is not set',
  );
  await addClinic(environment, 'fern');
  for (const name of ['LOTUS_KEY', 'WELLNESS_SECRET', 'SMTP_URL', 'TURN_SECRET', 'DATABASE_URL']) {
    writeClinic(hooked(name));
    for (const org of ['fern', 'main'])
      expect(await refusal(`apply clinic.yaml --org ${org}`, environment)).toMatch(/is not set|cannot name/);
  }
  expect(await refusal('org set lotus HOOK_SECRET=', environment)).toContain('HOOK_SECRET, which is not set');

  await asCommandIn(environment, 'fern', async ({ settings }) => {
    expect(settings).toMatchObject({
      smtp: { host: 'agency.localhost' },
      mailFrom: 'no-reply@fern.localhost',
      video: { turn: { secret: 'of the agency' } },
      oidc: undefined,
      allowsInternalAddresses: false,
    });
    expect(settings.environment).toEqual({});
  });
  await asCommandIn(environment, 'lotus', async ({ settings }) => {
    expect(settings).toMatchObject({ smtp: { host: 'lotus.localhost' }, mailFrom: undefined });
  });
});

test('one is backed up, put back, copied, and moved to a server of its own', async () => {
  const environment = await serverWithMain();
  await addClinic(environment, 'lotus');
  await succeed(['org', 'set', 'lotus', "LOTUS_KEY= it's #1"], environment);
  await succeed('user add kim@example.com --name Kim --role admin --org lotus', environment);
  expect(await succeed('backup lotus.backup --org lotus', environment)).toContain('org variables lotus');
  await succeed('backup main.backup', environment);
  await succeed('user add lee@example.com --name Lee --role admin --org lotus', environment);
  const staffOf = async (flags, where = environment) =>
    (await succeed(`user list ${flags}`.trim(), where)).match(/\w+(?=@example)/g).sort();

  expect(await refusal('restore lotus.backup --org lotus', environment)).toContain('is in use');
  await succeed('org remove lotus', environment);
  expect(await refusal('restore main.backup --org lotus', environment)).toContain('another secret');
  const [, former] = /kept as (\S+)\./.exec(await succeed('restore lotus.backup --org lotus', environment));
  expect(await staffOf('--org lotus')).toEqual(['kim']);
  expect(await staffOf(`--org ${former}`)).toEqual(['kim', 'lee']);
  expect(await refusal(`org resume ${former}`, environment)).toContain('the host of lotus');

  const variables = await succeed('org variables lotus', environment);
  expect(parseEnv(variables)).toMatchObject({ LOTUS_KEY: " it's #1" });
  const addCopy = 'org add copy --host copy.localhost --variables copy.env --restore lotus.backup';
  writeFileSync('copy.env', variables);
  expect(await refusal(addCopy, environment)).toContain('no two may share one');
  writeFileSync('copy.env', variables.replace('WELLNESS_SECRET', 'WELLNESS_OLD_SECRET'));
  await succeed(addCopy, environment);
  expect(await staffOf('--org copy')).toEqual(['kim']);

  const backup = readFileSync('lotus.backup');
  const { WELLNESS_SECRET: _, ...own } = await emptyServer();
  writeFileSync('wellness.env', variables);
  writeFileSync('lotus.backup', backup);
  await succeed('restore lotus.backup', own);
  expect(await staffOf('', own)).toEqual(['kim']);
  expect(await clinicAt((await serve(own)).url, 'lotus.localhost')).toBe('lotus Clinic');
});
