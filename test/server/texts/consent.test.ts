import { expect, test } from 'vitest';
import { checkBusiness } from '../../../src/contract/desk/checks';
import { correctClient } from '../../../src/contract/desk/clients';
import { testTexts } from '../../../src/contract/desk/connections';
import { stopClientTexts } from '../../../src/contract/desk/messages';
import { paths } from '../../../src/contract/paths';
import { exportOwnData } from '../../../src/contract/profile';
import { getTextChoice, proveTextNumber, sendTextCode, stopTexts } from '../../../src/contract/texts';
import { openVisitLink } from '../../../src/contract/visit-link';
import { DAY, MINUTE } from '../../../src/domain/time';
import { atClinic, expectFault, expectRefusal, june, openClinic, tally } from '../../support/server-clinic';
import { openTextingClinic, PHONE } from '../../support/server-texts';
import { account } from '../../support/twilio-texts-double';

test('nothing but a code goes to a number until it is proven, and the consent is kept with its wording', async () => {
  const { server, askCode, lastCode, bodies, atDesk, standingOf } = await openTextingClinic();
  const client = await server.newClient();
  await expectFault(client.call(sendTextCode, { phone: PHONE }), 'agrees', 'field.textConsent');
  await askCode(client, '212 555 0142', { language: 'es' });
  const [code, agreedAt] = [lastCode(), server.clock.now()];
  await client.book({ visit: atClinic(), start: june(10) });
  expect(await bodies()).toEqual([expect.stringMatching(/^Example Clinic: \d{6} es su codigo.*STOP/)]);

  const { wording, awaited } = await client.call(getTextChoice, { language: 'es' });
  expect(awaited).toBe('(212) 555-0142');
  await client.call(proveTextNumber, { code });
  expect(await standingOf(client)).toBe('on');
  const seen = await atDesk(client);
  expect(seen.consent).toEqual({ phone: '(212) 555-0142', wording, agreedAt, endedAt: null });
  expect(JSON.stringify(seen.messages)).not.toContain(code);
  expect(Buffer.from((await client.call(exportOwnData, {})).base64, 'base64').toString()).toContain(wording);
});

test('a code lasts ten minutes and five guesses', async () => {
  const { server, askCode, lastCode } = await openTextingClinic();
  const client = await server.newClient();
  await askCode(client);
  server.clock.advance(10 * MINUTE);
  await expectRefusal(client.call(proveTextNumber, { code: lastCode() }), 'signIn.wrongCode');

  await askCode(client);
  const wrong = lastCode() === '000000' ? '111111' : '000000';
  const guesses = Array.from({ length: 7 }, () => client.call(proveTextNumber, { code: wrong }));
  expect(await tally(guesses)).toEqual({ 'signIn.wrongCode': 5, 'request.tooMany': 2 });
  await expectRefusal(client.call(proveTextNumber, { code: lastCode() }), 'request.tooMany');
});

test('a number gets three codes a day, an account five, and a far or costly number none', async () => {
  const { server, twilio, askCode } = await openTextingClinic();
  const clients = [];
  for (let count = 0; count < 5; count++) clients.push(await server.newClient());
  const [one, ...others] = clients;
  expect(await tally(others.map((client) => askCode(client)))).toEqual({ ok: 3, 'request.tooMany': 1 });
  const numbers = [1, 2, 3, 4, 5, 6].map((last) => `212555015${last}`);
  expect(await tally(numbers.map((phone) => askCode(one, phone)))).toEqual({ ok: 5, 'request.tooMany': 1 });
  for (const phone of ['+44 20 7946 0958', '+1 876 555 0142', '900 555 0142'])
    await expectFault(askCode(others[0], phone), 'phone', 'field.textNumber');
  expect(twilio.taken).toHaveLength(8);
});

test('all accounts together get fifty codes a day that nobody proves', async () => {
  const { server, askCode } = await openTextingClinic();
  const client = await server.newClient();
  for (let count = 0; count < 50; count++) {
    await server.db.deleteFrom('rateLimits').execute();
    await askCode(client, `21255501${String(count).padStart(2, '0')}`);
  }
  await expectRefusal(askCode(client, '2125550177'), 'text.notSent');
  server.clock.advance(DAY);
  await askCode(await server.newClient(), '2125550177');
});

test('a client hears at once of a landline or an outage', async () => {
  const { server, twilio, askCode, bodies } = await openTextingClinic();
  const client = await server.newClient();
  twilio.next = [400, 21614];
  await expectFault(askCode(client), 'phone', 'field.textNumber');
  twilio.next = [429, 20429];
  await expectRefusal(askCode(client), 'text.notSent');
  expect([await bodies(), (await client.call(getTextChoice, {})).awaited]).toEqual([[], null]);
});

test('a changed number gets nothing, the old links end, and changing it back needs a code too', async () => {
  const { server, admin, textedClient, bodies, standingOf } = await openTextingClinic();
  const client = await textedClient();
  await client.book({ visit: atClinic(), start: june(10) });
  const [, body] = /\/t#(\w+)/.exec((await bodies())[0]);
  const follow = async () => (await fetch(`${server.url}/t`, { method: 'POST', body })).text();
  const token = (await follow()).split('#')[1];
  expect(await server.call(openVisitLink, { token })).toMatchObject({ start: june(10) });

  const details = { clientId: client.id, firstName: 'Pat', lastName: 'Example', email: client.email };
  await admin.call(correctClient, { ...details, phone: '2125550143' });
  expect(await follow()).toBe(paths.brokenLink);
  await admin.call(correctClient, { ...details, phone: PHONE });
  await client.book({ visit: atClinic(), start: june(11) });
  expect([await standingOf(client), (await bodies()).length]).toEqual(['numberChanged', 1]);
});

test.each(['client', 'staff'])('the %s can turn texts off, even one that waits', async (who) => {
  const { admin, textedClient, bodies, atDesk } = await openTextingClinic();
  const client = await textedClient();
  await client.book({ visit: atClinic(), start: june(10) });
  await (who === 'client'
    ? client.call(stopTexts, {})
    : admin.call(stopClientTexts, { clientId: client.id }));
  expect(await bodies()).toEqual([]);
  expect(await atDesk(client, 'text')).toMatchObject({
    standing: 'off',
    consent: { endedAt: expect.any(Number) },
    messages: [{ state: 'dropped', reason: 'off' }],
  });
});

test('a business with no texts offers none', async () => {
  const client = await (await openClinic()).newClient();
  expect((await client.call(getTextChoice, {})).standing).toBe('unavailable');
  await expectRefusal(client.call(sendTextCode, { phone: PHONE, agrees: true }), 'business.featureOff');
});

test('the Test button and the check try the keys, the number and its replies, and send nothing', async () => {
  const { twilio, admin } = await openTextingClinic();
  const saved = { accountSid: 'TEXTS_SID', authToken: 'TEXTS_TOKEN', sender: account.number };
  const outcome = async (changes = {}) => (await admin.call(testTexts, { ...saved, ...changes })).outcome;
  const checked = async () => (await admin.call(checkBusiness, {})).results.map(({ code }) => code);
  expect(await outcome()).toBe('works');
  expect(await checked()).toContain('textsWork');
  expect(await outcome({ authToken: { secret: 'mistyped' } })).toBe('twilioKeys');
  expect(await outcome({ accountSid: { secret: 'mistyped' } })).toBe('twilioKeys');
  expect(await outcome({ authToken: 'TEXTS_SID' })).toBe('unknownSecret');
  expect(await outcome({ sender: '+12125550102' })).toBe('notOwnNumber');
  twilio.smsUrl = '';
  expect(await outcome()).toBe('noReplies');
  expect(await checked()).toContain('noReplies');
  expect(twilio.taken).toEqual([]);
});
