import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import PostalMime from 'postal-mime';
import { expect, test } from 'vitest';
import { listTimes } from '../../../src/contract/availability';
import {
  finishSignUp,
  sendSignInCode,
  signInWithCode,
  signInWithPassword,
} from '../../../src/contract/sign-in';
import { openWidget } from '../../../src/contract/widget';
import {
  emptyDatabase,
  enterEmptyFolder,
  exported,
  installClinic,
  refusal,
  serve,
  succeed,
  writeClinic,
} from '../../support/command-line';
import { actAs, callerOf } from '../../support/server-caller';
import { expectRefusal, openClinic } from '../../support/server-clinic';
import { startSmtpServer } from '../../support/smtp';

test('from an empty folder, a client signs in with the code from a mail file and books', async () => {
  enterEmptyFolder();
  const environment = await emptyDatabase();
  await succeed('init');
  await succeed('apply clinic.yaml', environment);
  const { url, output, stop } = await serve(environment);
  expect(output.stdout).toContain(`My Clinic: ${url}/widget-business/my-clinic`);

  const [call, email] = [callerOf(url, 'my-clinic'), 'noa@example.com'];
  await call(sendSignInCode, { email });
  await expect.poll(() => output.stdout, { timeout: 15_000 }).toMatch(/^Mail: \d{6}/m);
  const [, code, file] = /^Mail: (\d{6}).*\((.+)\)$/m.exec(output.stdout);
  expect(await PostalMime.parse(readFileSync(file))).toMatchObject({
    to: [{ address: email }],
    text: expect.stringContaining(code),
  });
  expect(statSync(file).mode & 0o077).toBe(0);

  const { token, client } = await call(signInWithCode, { email, code });
  const me = actAs(url, 'my-clinic', email, { token, clientId: client.id });
  await me.call(finishSignUp, { firstName: 'Noa', lastName: 'Lind', phone: '512 555 0123' });
  const visit = { kind: 'facility', facilityId: 'main', lines: [{ id: 'hydration', quantity: 1 }] };
  const { reference } = await me.book({ visit, start: (await call(listTimes, { visit })).starts.at(-1) });
  expect((await stop()).code).toBe(0);
  expect(await exported('bookings', environment)).toMatchObject([
    { Reference: reference, Client: 'Noa Lind', Total: '149.00' },
  ]);
});

test('it has no demo accounts and no demo pages', async () => {
  const { url } = await serve(await installClinic());
  const login = { email: 'client@example.com', password: 'wellness-demo' };
  await expectRefusal(callerOf(url, 'clinic')(signInWithPassword, login), 'signIn.wrongPassword');
  for (const path of ['/demo', '/demo/outbox', '/demo/checkout', '/card-frame/clinic']) {
    expect((await fetch(url + path)).status).toBe(404);
  }
});

test('a public server sends its mail by SMTP, with settings from wellness.env', async () => {
  const smtp = await startSmtpServer();
  const environment = await installClinic();
  writeFileSync(
    'wellness.env',
    `# Public\r\nPUBLIC_URL=https://book.example.com\r\nSMTP_URL=${smtp.url}\r\nPORT=none\r\n`,
  );
  const { url, output } = await serve(environment);
  expect(output.stdout).toContain('https://book.example.com/widget-business/clinic');
  await callerOf(url, 'clinic')(sendSignInCode, { email: 'noa@example.com' });
  await expect
    .poll(() => smtp.mails, { timeout: 15_000 })
    .toMatchObject([{ recipients: ['noa@example.com'] }]);
  expect(existsSync(join(environment.DATA_DIR ?? 'data', 'mail'))).toBe(false);
});

test('unsafe settings are all refused at once, each with its fix', async () => {
  const environment = await installClinic();
  const reasons = await refusal('serve', { ...environment, PUBLIC_URL: 'http://book.example.com' });
  expect(reasons).toMatch(/PUBLIC_URL=http:.*TLS proxy.*\n.*needs SMTP_URL/);
});

test('a file that is applied beside it shows at once', async () => {
  const environment = await installClinic();
  const { url } = await serve(environment);
  const nameShown = async () => (await callerOf(url, 'clinic')(openWidget, { code: 'clinic' })).business.name;
  expect(await nameShown()).toBe('Example Clinic');
  writeClinic({ name: 'Renamed Clinic' });
  await succeed('apply clinic.yaml', environment);
  expect(await nameShown()).toBe('Renamed Clinic');
});

test.each(['user list', 'check', 'export clients', 'backup copy', 'import clients list.csv'])(
  'in the wrong folder, %s says so and leaves nothing behind',
  async (command) => {
    enterEmptyFolder();
    expect(await refusal(command)).toMatch(/There is no clinic in .*wellness apply clinic.yaml/);
    expect(readdirSync('.')).toEqual([]);
  },
);

test("it refuses the demo's database, and the demo refuses a clinic's", async () => {
  const real = await installClinic();
  expect(await refusal('demo', real)).toContain('The demo would replace the real clinic');
  const environment = await emptyDatabase();
  await openClinic({}, { environment });
  expect(await refusal('serve', environment)).toContain('accounts whose password is public');
});

test('it refuses a secret other than the one that its records were sealed under', async () => {
  const environment = await installClinic();
  writeFileSync('clients.csv', 'Name,Email,DOB\nNoa Lind,noa@example.com,1990-03-24\n');
  await succeed('import clients clients.csv', environment);
  for (const command of ['serve', 'backup copy', 'apply clinic.yaml']) {
    const WELLNESS_SECRET = 'quite another secret, of enough characters';
    expect(await refusal(command, { ...environment, WELLNESS_SECRET })).toContain('under another secret');
  }
});

test('a lost secret is not replaced by a new one', async () => {
  enterEmptyFolder();
  writeClinic();
  await succeed('apply clinic.yaml');
  rmSync('data/secret');
  expect(await refusal('serve')).toContain('but not the secret that opens it');
  expect(existsSync('data/secret')).toBe(false);
});

test('a database that cannot be opened is told in a line', async () => {
  enterEmptyFolder();
  const settings = {
    DATABASE_URL: `postgres://user:hunter2@/db?host=${process.cwd()}`,
    WELLNESS_SECRET: 'x'.repeat(32),
  };
  expect(await refusal('serve', settings)).toMatch(/^Cannot open the PostgreSQL database(?!.*hunter2).*\n$/);
});

test.each([
  ['', 2],
  ['10.0.0.2', 1],
])(
  'with TRUSTED_PROXIES=%s, two callers whom this machine forwards count as %i',
  async (TRUSTED_PROXIES, callers) => {
    const server = await openClinic({}, { environment: { TRUSTED_PROXIES } });
    for (const caller of ['192.0.2.1', '192.0.2.2']) {
      const headers = { 'X-White-Label': 'clinic', 'X-Forwarded-For': caller };
      await fetch(`${server.url}/api/v1/SendSignInCode`, {
        method: 'POST',
        headers,
        body: '{"email":"noa@example.com"}',
      });
    }
    const limits = server.db
      .selectFrom('rateLimits')
      .select('key')
      .where('key', 'like', 'signInsFromAddress %');
    expect(await limits.execute()).toHaveLength(callers);
  },
);
