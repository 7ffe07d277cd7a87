import { expect, test } from 'vitest';
import { listPeople } from '../../src/contract/people';
import { finishSignUp, sendSignInCode, signInWithCode, signInWithPassword } from '../../src/contract/sign-in';
import { signOut } from '../../src/contract/sign-out';
import { MINUTE } from '../../src/domain/time';
import { atClinic, expectFault, expectRefusal, june, openClinic, tally } from '../support/server-clinic';

const email = 'client@example.com';
const password = 'wellness-demo';
const details = { firstName: 'Noa', lastName: 'Lind', phone: '212.555.0123' };
const otherThan = (code) => (code === '000000' ? '111111' : '000000');

async function mailedCode(server, to = email) {
  await server.call(sendSignInCode, { email: to });
  return server.signInCode(to);
}

test('a code signs in once, however the address and the code are typed', async () => {
  const server = await openClinic();
  const code = await mailedCode(server);
  const typed = { email: ' Client@Example.com', code: `${code.slice(0, 3)} ${code.slice(3)}` };
  expect((await server.call(signInWithCode, typed)).client).toMatchObject({ email, firstName: 'Casey' });
  await expectRefusal(server.call(signInWithCode, typed), 'signIn.wrongCode');
});

test('a new code works after five wrong tries at the last', async () => {
  const server = await openClinic();
  const code = await mailedCode(server);
  for (let tries = 0; tries < 5; tries++) {
    await expectRefusal(server.call(signInWithCode, { email, code: otherThan(code) }), 'signIn.wrongCode');
  }
  await server.call(signInWithCode, { email, code: await mailedCode(server) });
});

test('the latest code works when one was asked for twice, and none works once it has expired', async () => {
  const server = await openClinic();
  await mailedCode(server);
  await server.call(signInWithCode, { email, code: await mailedCode(server) });

  const code = await mailedCode(server);
  await server.db
    .updateTable('authVerifications')
    .set({ expiresAt: new Date(0).toISOString() })
    .execute();
  await expectRefusal(server.call(signInWithCode, { email, code }), 'signIn.wrongCode');
});

test('a new client gives a name and phone before booking, and may set a password once', async () => {
  const server = await openClinic();
  const client = await server.signIn('noa@example.com');
  await expectRefusal(client.book({ visit: atClinic(), start: june(3) }), 'account.incomplete');
  await expectFault(
    client.call(finishSignUp, { ...details, password: 'short' }),
    'password',
    'field.password',
  );
  await expectFault(client.call(finishSignUp, { ...details, phone: '555-0123' }), 'phone', 'field.phone');

  const signUp = (chosen) => client.call(finishSignUp, { ...details, password: chosen });
  expect((await signUp('first choice')).phone).toBe('(212) 555-0123');
  await signUp('first choice');
  await expectFault(signUp('second choice'), 'password', 'field.wrongPassword');
  const signedIn = await server.call(signInWithPassword, { email: client.email, password: 'first choice' });
  expect(signedIn.client.id).toBe(client.id);
});

test('neither a reply nor a mail tells who has an account', async () => {
  const server = await openClinic();
  const withoutPassword = await server.newClient();
  const traces = [];
  for (const to of [email, withoutPassword.email, 'nobody@example.com']) {
    const code = await mailedCode(server, to);
    const refusalOf = (pending) => pending.catch((error) => ({ ...error }));
    traces.push([
      (await server.outbox(to)).map(({ text }) => text.replace(code, '')),
      await refusalOf(server.call(signInWithPassword, { email: to, password: 'a wrong one' })),
      await refusalOf(server.call(signInWithCode, { email: to, code: otherThan(code) })),
    ]);
  }
  expect(traces[0].slice(1)).toMatchObject([{ code: 'signIn.wrongPassword' }, { code: 'signIn.wrongCode' }]);
  expect(traces).toEqual([traces[0], traces[0], traces[0]]);
});

test('ten wrong passwords stop passwords for 15 minutes, but not codes', async () => {
  const server = await openClinic();
  const guesses = Array.from({ length: 12 }, () =>
    server.call(signInWithPassword, { email, password: 'guess' }),
  );
  expect(await tally(guesses)).toEqual({ 'signIn.wrongPassword': 10, 'request.tooMany': 2 });
  await server.restart();
  await expectRefusal(server.call(signInWithPassword, { email, password }), 'request.tooMany');
  await server.call(signInWithCode, { email, code: await mailedCode(server) });
  server.clock.advance(15 * MINUTE);
  await server.call(signInWithPassword, { email, password });
});

test('an address is mailed five codes at most, and a caller behind a proxy has a limit of their own', async () => {
  const server = await openClinic();
  const ask = async (to, caller) => {
    const headers = { 'X-White-Label': 'clinic', 'X-Forwarded-For': caller };
    const body = JSON.stringify({ email: to });
    return (await fetch(`${server.url}/api/v1/SendSignInCode`, { method: 'POST', headers, body })).status;
  };
  for (let count = 0; count < 100; count++) await ask(email, '192.0.2.1');
  expect(await server.outbox(email)).toHaveLength(5);
  expect(await ask('new@example.com', '192.0.2.1')).toBe(429);
  expect(await ask('new@example.com', '192.0.2.2')).toBe(200);
});

test('signing out ends one sign-in, and leaves that of another device', async () => {
  const server = await openClinic();
  const [phone, laptop] = [await server.signIn(email), await server.signIn(email)];
  await phone.call(signOut, {});
  await expectRefusal(phone.call(listPeople, {}), 'signIn.required');
  expect(await laptop.call(listPeople, {})).toHaveLength(1);
});
