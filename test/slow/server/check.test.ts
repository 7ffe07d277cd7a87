import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { checkLine } from '../../../src/server/entry/cli/check-lines';
import { installedSettings, withContext } from '../../../src/server/entry/setup/installation';
import { checkGateway } from '../../../src/server/office/checks/gateway';
import { startAuthorizeNetDouble } from '../../support/authorize-net-double';
import { installClinic, serve, succeed, wellness } from '../../support/command-line';
import { drip, june, nurse } from '../../support/server-clinic';
import { startSmtpServer } from '../../support/smtp';

beforeEach(() => void vi.setSystemTime(june(1, '08:00')));
afterEach(() => void vi.useRealTimers());

async function failures(environment, flags = []) {
  const { code, stdout } = await wellness(['check', ...flags], environment);
  expect(code, stdout).toBe(1);
  return stdout.match(/^FAIL.*/gm).join('\n');
}

test('a sound clinic passes, and the test mail arrives', async () => {
  const smtp = await startSmtpServer();
  const environment = await installClinic({}, { SMTP_URL: smtp.url });
  const { url } = await serve(environment);
  const report = await succeed('check --mail-to owner@example.com', { ...environment, PUBLIC_URL: url });
  expect(report).toContain(`ok    Address: ${url} serves this clinic.`);
  expect(report).toMatch(/ok {4}clinic: drip is free on Tue, Jun 1, 9:00\sAM\sEDT/);
  expect(report).not.toMatch(/^(note|FAIL)/m);
  expect(smtp.mails).toMatchObject([
    { recipients: ['owner@example.com'], subject: 'A test from Example Clinic' },
  ]);
});

test('mail that fails is told with its fix', async () => {
  const smtp = await startSmtpServer();
  const environment = await installClinic({}, { SMTP_URL: smtp.url });
  const flags = ['--mail-to', 'owner@example.com'];
  expect(await failures({ ...environment, SMTP_URL: '' }, flags)).toContain('SMTP_URL is not set');
  const SMTP_URL = smtp.url.replace('word@', 'wort@');
  expect(await failures({ ...environment, SMTP_URL })).toMatch(/535.*Check the user and password/);
  smtp.trouble.refuse = 550;
  expect(await failures(environment, flags)).toMatch(/550.*may send as MAIL_FROM/);
  await smtp.stop();
  expect(await failures(environment)).toMatch(/ECONNREFUSED.*Check the host and port/);
});

test('a public address that leads elsewhere, or nowhere, fails', async () => {
  const environment = await installClinic();
  let status = 200;
  const other = createServer((_, response) =>
    response.writeHead(status, { Connection: 'close' }).end('Welcome'),
  );
  await once(other.listen(0, '127.0.0.1'), 'listening');
  const settings = { ...environment, PUBLIC_URL: `http://127.0.0.1:${other.address().port}` };
  expect(await failures(settings)).toContain('is answered by something other than this server');
  status = 502;
  expect(await failures(settings)).toContain('answered 502');
  await once(other.close(), 'close');
  expect(await failures(settings)).toMatch(/cannot be reached \(.*ECONNREFUSED/);
});

test("the gateway's keys are tried, and no money moves", async () => {
  const double = await startAuthorizeNetDouble({ now: Date.now });
  onTestFinished(double.close);
  const { apiLoginId, transactionKey, clientKey, endpoint } = double.settings;
  const names = {
    apiLoginIdEnv: 'CLINIC_LOGIN',
    transactionKeyEnv: 'CLINIC_KEY',
    clientKeyEnv: 'CLINIC_CLIENT',
  };
  const environment = await installClinic(
    { payments: { gateway: { kind: 'authorize-net', environment: 'production', ...names } } },
    { CLINIC_LOGIN: apiLoginId, CLINIC_KEY: transactionKey, CLINIC_CLIENT: clientKey },
  );
  async function finding(changes = {}) {
    const settings = await installedSettings({ ...environment, ...changes });
    return withContext({ settings, authorizeNet: { endpoint } }, async (context) => {
      return checkLine(await checkGateway(context, await context.catalogs.business('clinic')), 'clinic');
    });
  }

  expect(await finding()).toBe('ok    clinic: the card gateway accepts its keys.');
  expect(await finding({ CLINIC_KEY: 'wrong' })).toMatch(/^FAIL.*transaction key is wrong/);
  expect(await finding({ CLINIC_KEY: '' })).toMatch(/^FAIL.*CLINIC_KEY, which is not set/);
  double.failNext('E00011', 'getTransactionDetailsRequest');
  expect(await finding()).toMatch(/^FAIL.*Transaction Details API/);
  expect(double.ledger()).toEqual([]);
});

const ana = (changes) => ({ providers: [nurse('ana', changes)] });

test.each([
  [ana({ services: [] }), 'no provider gives it'],
  [ana({ hours: {} }), 'at main, nobody who gives it (ana) has hours under main. And at callOuts, nobody'],
  [ana({ licenses: [{ state: 'NJ' }] }), 'nobody who works there (ana) has NY under licenses'],
  [
    ana({ licenses: [{ state: 'NY', expires: '2027-05-31' }] }),
    'the NY license of ana expired on 2027-05-31',
  ],
  [
    ana({ hours: { main: { mon: '09:00-09:45' } } }),
    'takes 60 minutes with its buffer, and the longest shift is 45',
  ],
  [{ ...ana({ hours: {} }), facilities: [], callOuts: undefined }, 'a price needs facilities'],
  [
    { scheduling: { noticeMinutes: 10_000, horizonDays: 2 } },
    'noticeMinutes (10000) reaches past horizonDays (2)',
  ],
  [
    { scheduling: { horizonDays: 1 }, holidays: ['2027-06-01', '2027-06-02'] },
    'every day is off, a holiday or',
  ],
])('it says why a service has no times: %#', async (changes, reason) => {
  const failed = await failures(await installClinic({ services: [drip], ...changes }));
  expect(failed).toContain('clinic: drip has no times: ');
  expect(failed).toContain(reason);
});
