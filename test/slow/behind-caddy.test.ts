import { once } from 'node:events';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { installDebianPackages } from '../../scripts/install-debian.js';
import { withContext } from '../../src/server/entry/setup/installation';
import { readSettings } from '../../src/server/platform/context/settings';
import { digestOf } from '../../src/server/platform/tokens';
import { installClinic, serve, succeed, writeClinic } from '../support/command-line';
import { composeFile, deployFile } from '../support/deploy-example';
import { freePort, runIn, scratchFolder, startIn } from '../support/processes';
import { follow, press, see } from '../support/screen';
import { openTab } from '../support/site';
import { startSmtpServer } from '../support/smtp';

/** The example's Caddyfile on loopback, with an authority of its own that nothing on this machine is told to trust. */
async function startCaddy(serverUrl: string) {
  installDebianPackages(['caddy']);
  const [folder, port] = [await scratchFolder(), await freePort()];
  const local = `{
    admin off
    default_bind 127.0.0.1
    http_port ${await freePort()}
    https_port ${port}
    local_certs
    skip_install_trust
    storage file_system ${folder}`;
  const example = deployFile('Caddyfile').replaceAll('127.0.0.1:3000', new URL(serverUrl).host);
  await writeFile(join(folder, 'Caddyfile'), example.replace(/^\{$/m, local));
  const home = { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };

  // Before it starts, so that no change to the example can send it to a public authority.
  const { tls, pki, http } = JSON.parse(await runIn(folder, ['caddy', 'adapt'], home)).apps;
  for (const { issuers } of tls.automation.policies) expect(issuers).toEqual([{ module: 'internal' }]);
  expect(pki.certificate_authorities.local.install_trust).toBe(false);
  expect(Object.values(http.servers).flatMap(({ listen }) => listen)).toEqual([`127.0.0.1:${port}`]);
  await startIn(folder, ['caddy', 'run'], /serving initial configuration/, home);
  const ca = await readFile(join(folder, 'pki/authorities/local/root.crt'));

  /** As a client that checks the certificate. */
  async function visit(host: string, path: string, { body, headers, ...options } = {}) {
    const to = { host: '127.0.0.1', port, servername: host, ca, path, agent: false };
    const [reply] = await once(
      request({ ...to, ...options, headers: { host, ...headers } }).end(body),
      'response',
    );
    return { status: reply.statusCode, headers: reply.headers, body: await text(reply) };
  }
  return { port, visit, certified: async () => (await readdir(join(folder, 'certificates/local'))).sort() };
}

test('behind Caddy, two organizations each get a certificate, and an unknown host gets none', async () => {
  const [first, second] = ['book.juniper.example', 'book.lotus.example'];
  const smtp = await startSmtpServer();
  const { PUBLIC_URL, SMTP_URL } = composeFile({ DOMAIN: first, SMTP_URL: smtp.url }).services.wellness
    .environment;
  const settings = { PUBLIC_URL, SMTP_URL, TRUSTED_PROXIES: '127.0.0.1' };
  const environment = await installClinic({ name: 'Juniper Clinic' }, settings);
  const { port, visit, certified } = await startCaddy((await serve(environment)).url);
  const noCertificate = { code: 'EPROTO' };

  expect(await visit(first, '/healthz')).toMatchObject({
    status: 200,
    headers: { 'strict-transport-security': 'max-age=31536000' },
  });
  await expect(visit(second, '/healthz')).rejects.toMatchObject(noCertificate);

  writeClinic({ name: 'Lotus Clinic' });
  await succeed(`org add lotus --host ${second} --from clinic.yaml`, environment);
  expect((await visit(second, '/healthz')).status).toBe(200);
  await expect(visit('book.unknown.example', '/healthz')).rejects.toMatchObject(noCertificate);
  expect(await certified()).toEqual([first, second]);

  const flags = [`--host-resolver-rules=MAP * 127.0.0.1:${port}`, '--no-proxy-server'];
  const page = await openTab({ clock: Date }, { flags, ignoreHTTPSErrors: true });
  for (const [host, name] of [
    [first, 'Juniper Clinic'],
    [second, 'Lotus Clinic'],
  ]) {
    await page.goto(`https://${host}/widget-business/clinic`);
    await see(page, name);
    await follow(page, 'Login');
    await page.getByLabel('Email', { exact: true }).fill('zoe@example.com');
    await press(page, 'Email me a code');
    const mail = () => smtp.mails.find(({ from }) => from.name === name);
    await expect.poll(mail).toBeDefined();
    await page.getByLabel('Code').fill(/^\d{6}/.exec(mail().subject)[0]);
    await page.getByLabel('First name').waitFor();
  }

  // A client's limits go by where it calls from, and not by the proxy or by what it claims.
  await visit(first, '/api/v1/SignIn', {
    method: 'POST',
    localAddress: '127.0.0.2',
    headers: {
      'Content-Type': 'application/json',
      'X-Forwarded-For': '127.0.0.3',
      'X-White-Label': 'clinic',
    },
    body: JSON.stringify({ email: 'zoe@example.com', password: 'not her password' }),
  });
  const limits = await withContext({ settings: readSettings(environment) }, ({ db }) =>
    db.selectFrom('rateLimits').select('key').execute(),
  );
  const isCounted = (address) => limits.some(({ key }) => key === `signInsFromAddress ${digestOf(address)}`);
  expect(['127.0.0.2', '127.0.0.3'].filter(isCounted)).toEqual(['127.0.0.2']);
});
