import { expect, test } from 'vitest';
import { checkBusiness, checkServer, sendTestMail } from '../../../src/contract/desk/checks';
import { drip, expectRefusal, nurse, openClinic } from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';
import { startSmtpServer } from '../../support/smtp';

test('the desk hears why a service has no times, as codes with names', async () => {
  const server = await openClinic({ services: [drip], providers: [nurse('ana', { hours: {} })] });
  const { results } = await (await demoStaff(server)).call(checkBusiness, {});
  expect(results.filter(({ verdict }) => verdict === 'fail')).toMatchObject([
    {
      code: 'noTimes',
      subject: { key: 'drip', name: drip.name },
      reasons: [{ code: 'noHours', values: { place: 'main' } }, { code: 'noHours' }],
    },
  ]);
});

test('a test mail arrives, a refusal is told, and there is a limit', async () => {
  const smtp = await startSmtpServer();
  const admin = await demoStaff(await openClinic({}, { environment: { SMTP_URL: smtp.url } }));
  const codesOf = async (call, input = {}) => (await admin.call(call, input)).results.map(({ code }) => code);
  const test = () => codesOf(sendTestMail, { to: 'owner@example.com' });
  expect(await codesOf(checkServer)).toEqual(['localOnly', 'mailReady', 'addressWorks']);
  expect(await test()).toEqual(['mailSent']);
  expect(smtp.mails).toMatchObject([{ recipients: ['owner@example.com'] }]);
  smtp.trouble.refuse = 550;
  expect(await test()).toEqual(['mailEnvelope']);
  await smtp.stop();
  for (let sent = 2; sent < 20; sent++) expect(await test()).toEqual(['mailUnreachable']);
  await expectRefusal(test(), 'request.tooMany');
});

test('a time zone that is not the state’s is pointed out, for the clinic and each place', async () => {
  const server = await openClinic({ timeZone: 'UTC' });
  const { results } = await (await demoStaff(server)).call(checkBusiness, {});
  expect(results.filter(({ code }) => code.endsWith('Zone'))).toMatchObject([
    { verdict: 'note', code: 'clinicZone', values: { timeZone: 'UTC', zone: 'America/New_York' } },
    { verdict: 'note', code: 'placeZone', subject: { key: 'main' } },
  ]);
});

test('call-outs that nobody has hours for are pointed out, though the clinic has free times', async () => {
  const providers = [nurse('ana', { hours: { main: { 'mon-fri': '09:00-17:00' } } })];
  const server = await openClinic({ services: [drip], providers });
  const { results } = await (await demoStaff(server)).call(checkBusiness, {});
  expect(results.filter(({ code }) => ['unstaffed', 'free'].includes(code))).toMatchObject([
    { verdict: 'note', code: 'unstaffed', values: { place: 'callOuts' } },
    { verdict: 'ok', code: 'free' },
  ]);
});
