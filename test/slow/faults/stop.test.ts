import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { sendSignInCode } from '../../../src/contract/sign-in';
import { withDatabase } from '../../../src/server/entry/setup/connect';
import { readSettings } from '../../../src/server/platform/context/settings';
import { installClinic } from '../../support/command-line';
import { callerOf } from '../../support/server-caller';
import { atClinic, june } from '../../support/server-clinic';
import { spawnServer } from '../../support/server-process';
import { startSmtpServer } from '../../support/smtp';
import { rowsOf } from './books';
import { eventually, openFleet } from './fleet';
import { closedGate } from './gateway-line';

async function acceptsConnections(url: string) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  const outcome = once(socket, 'connect').then(Boolean, () => false);
  return outcome.finally(() => socket.destroy());
}

test('on SIGTERM, wellness serve takes nothing new, and finishes the request and the mail in flight', async () => {
  const gate = closedGate();
  const smtp = await startSmtpServer({
    onMailFrom: (_from, _session, done) => gate.pass().then(() => done()),
  });
  const environment = await installClinic({}, { SMTP_URL: smtp.url });
  const server = spawnServer(environment);
  onTestFinished(() => server.stop('SIGKILL'));
  const url = await server.ready;
  await callerOf(url, 'clinic')(sendSignInCode, { email: 'early@example.com' });
  await eventually(() => gate.waiting).toBe(1);

  // As from a proxy, on a connection that is kept alive. "Continue" says that the server has begun on it.
  const slow = request(`${url}/api/v1/${sendSignInCode.name}`, {
    method: 'POST',
    agent: new Agent({ keepAlive: true }),
    headers: { 'Content-Type': 'application/json', 'X-White-Label': 'clinic', Expect: '100-continue' },
  });
  await once(slow, 'continue');
  const ended = server.stop('SIGTERM');
  await eventually(() => acceptsConnections(url)).toBe(false);

  const [reply] = await once(slow.end(JSON.stringify({ email: 'late@example.com' })), 'response');
  expect(await json(reply)).toMatchObject({ status: 'Success' });
  expect(reply.headers.connection).toBe('close');
  gate.open();
  expect([await ended, server.output.stderr]).toEqual([0, '']);

  expect(smtp.mails).toMatchObject([{ recipients: ['early@example.com'] }]);
  const left = await withDatabase(readSettings(environment), ({ db }) =>
    db.selectFrom('jobs').selectAll().execute(),
  );
  expect(left, 'the late mail waits for the next start').toMatchObject([{ kind: 'sendMail', tries: 0 }]);
});

test('on SIGTERM, the payments of a request and of a job are seen through', async () => {
  const fleet = await openFleet('SQLite');
  const [[node], payer] = await Promise.all([fleet.start(1), fleet.newPayer()]);
  const book = (start) => node.as(payer).book({ visit: atClinic(), start, payment: payer.payment });
  await book(june(10));
  const gate = closedGate();
  fleet.line.onPayment = (moment) => moment === 'reply' && gate.pass();
  await fleet.setClock(june(7));
  const inFlight = book(june(8));
  await eventually(() => gate.waiting).toBe(2);

  const ended = node.stop('SIGTERM');
  await eventually(() => acceptsConnections(node.url)).toBe(false);
  gate.open();
  expect(await inFlight).toMatchObject({ status: 'upcoming' });
  expect([await ended, node.output.stderr]).toEqual([0, '']);
  const attempts = await rowsOf(fleet, 'paymentAttempts');
  expect(attempts).toMatchObject([{ state: 'approved' }, { state: 'approved' }]);
});
