import { expect, test } from 'vitest';
import { unsafeSettings } from '../../../src/server/platform/context/safety';
import { peekAtSettings } from '../../../src/server/platform/context/settings';
import { clientAddressBehind } from '../../../src/server/platform/network-addresses';

const settingsOf = (environment) =>
  peekAtSettings({ WELLNESS_SECRET: 'a secret that is only ever used in tests', ...environment });

const sound = { PUBLIC_URL: 'https://book.example.com', SMTP_URL: 'smtps://smtp.example.com' };

test.each([
  [{}, []],
  [{ HOST: '::1', PUBLIC_URL: 'http://localhost:8080' }, []],
  [sound, []],
  [{ ...sound, HOST: '0.0.0.0', TRUSTED_PROXIES: '10.0.0.0/8, fd00::1' }, []],
  [{ HOST: '0.0.0.0' }, ['Set PUBLIC_URL', 'needs SMTP_URL', 'Set TRUSTED_PROXIES']],
  [{ ...sound, SMTP_URL: '' }, ['needs SMTP_URL']],
  [{ ...sound, PUBLIC_URL: 'http://127.0.0.1.example.com' }, ['Put a TLS proxy in front']],
  [{ ...sound, WELLNESS_SECRET: 'changeme'.repeat(4) }, ['openssl rand']],
])('what is unsafe about %j is %j', (environment, fixes) => {
  expect([...unsafeSettings(settingsOf(environment))]).toEqual(
    fixes.map((fix) => expect.stringContaining(fix)),
  );
});

test.each([
  ['smtps://smtp.example.com', { port: 465, tls: 'implicit', login: undefined }],
  [
    'smtp://me@example.com:p%23ss@smtp.example.com',
    { port: 587, tls: 'starttls', login: { user: 'me@example.com', pass: 'p#ss' } },
  ],
  ['smtp://localhost:25', { port: 25, tls: 'none' }],
  ['smtp://[::1]:25', { host: '::1', tls: 'none' }],
  ['smtp://relay:25?tls=none', { host: 'relay', tls: 'none' }],
])('SMTP_URL=%s', (SMTP_URL, server) => expect(settingsOf({ SMTP_URL }).smtp).toMatchObject(server));

test.each([
  ['SMTP_URL', 'smtp.example.com'],
  ['SMTP_URL', 'smtp://me:hunter#2@smtp.example.com'],
  ['SMTP_URL', 'smtp://me:hunter%@smtp.example.com'],
  ['SMTP_URL', 'smtp://me:hunter@smtp.example.com?ignoreTLS=true'],
  ['MAIL_FROM', 'Clinic <desk@example.com>'],
  ['TRUSTED_PROXIES', 'true'],
  ['TRUSTED_PROXIES', '0.0.0.0/0'],
  ['PUBLIC_URL', 'https://example.com/book'],
  ['PORT', '70000'],
])('%s=%s is refused by name, and no password is echoed', (name, value) => {
  expect(() => settingsOf({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*hunter)`));
});

test.each([
  ['a stranger is not believed', '203.0.113.9', '198.51.100.1', '203.0.113.9'],
  ['a proxy is', '::ffff:10.0.0.2', '198.51.100.1', '198.51.100.1'],
  ['what the client wrote is passed over', '10.0.0.2', '192.0.2.7, 198.51.100.1', '198.51.100.1'],
  ['a chain of proxies is followed', '10.0.0.2', '192.0.2.7, 198.51.100.1:4711, 10.0.0.3', '198.51.100.1'],
  ['IPv6 is read', '10.0.0.2', '[2001:db8::1]:443', '2001:db8::1'],
  ['nonsense is not', '10.0.0.2', '198.51.100.1, unknown', '10.0.0.2'],
])('%s', (_, peer, forwardedFor, client) => {
  expect(clientAddressBehind(['10.0.0.0/24'])(peer, forwardedFor)).toBe(client);
});
