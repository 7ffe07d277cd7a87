import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { getBooking } from '../../../src/contract/bookings';
import { createBooking } from '../../../src/contract/checkout';
import { MINUTE } from '../../../src/domain/time';
import { atClinic, expectRefusal, june, nurse } from '../../support/server-clinic';
import { startWebServer } from '../../support/server-web';
import { startSmtpServer } from '../../support/smtp';
import { catchUp, expectSoundBooks } from './books';
import { cardClinic, eventually, openFleet, times } from './fleet';
import { closedGate } from './gateway-line';
import { holdUp } from './referee';

const visit = atClinic();
const health = async ({ url }) => (await fetch(`${url}/healthz`)).status;

/** A confirmation that can be sent again, as the widget does, under the same key. */
async function orderOf(payer, start: number) {
  const input = await payer.prepare({ visit, start, payment: payer.payment });
  return (node) => node.as(payer).call(createBooking, input, { idempotencyKey: String(start) });
}

test('the database stops during a payment and crashes during a transaction, and the server carries on', async () => {
  const fleet = await openFleet('PostgreSQL');
  const { cluster, line } = fleet;
  const [[node], payer] = await Promise.all([fleet.start(1), fleet.newPayer()]);
  const [first, second, third] = await Promise.all([2, 3, 4].map((day) => orderOf(payer, june(day))));
  await first(node);

  line.onPayment = (moment) => moment === 'reply' && cluster.stop('fast');
  await expectRefusal(second(node), 'request.failed');
  line.onPayment = () => {};
  await eventually(() => fleet.double.ledger().length).toBe(2);
  expect(await health(node)).toBe(503);
  // Not `signIn.required`, which would sign the client out.
  await expectRefusal(second(node), 'request.failed');
  await cluster.start();
  await eventually(() => health(node)).toBe(200);
  expect(await second(node)).toMatchObject({ status: 'confirming' });

  const hold = await holdUp(fleet.environment, 'lock table payment_attempts in share mode');
  const cutShort = expectRefusal(third(node), 'request.failed');
  await hold.untilWaiting(1);
  await cluster.stop('immediate');
  await cutShort;
  await cluster.start();
  await eventually(() => health(node)).toBe(200);
  expect(await third(node)).toMatchObject({ status: 'upcoming' });

  await catchUp(fleet);
  expect(await expectSoundBooks(fleet)).toMatchObject(times(3, () => ({ status: 'upcoming' })));
  expect(await node.stop()).toBe(0);
});

test('a process that freezes with a provider locked does not keep the others from booking them', async () => {
  const fleet = await openFleet('PostgreSQL');
  const [[frozen, other], payer] = await Promise.all([fleet.start(2), fleet.newPayer()]);
  const confirm = await orderOf(payer, june(3));
  const hold = await holdUp(fleet.environment, 'lock table bookings in share mode');
  const lost = confirm(frozen).catch((error) => error);
  await hold.untilWaiting(1);
  // To the database, this is a machine that has lost its power: the connection stays open and says nothing.
  frozen.child.kill('SIGSTOP');
  await hold.release();

  await eventually(async () => (await confirm(other)).status).toBe('upcoming');
  frozen.child.kill('SIGCONT');
  expect(await lost).toBeInstanceOf(Error);
  await eventually(() => health(frozen)).toBe(200);
  await catchUp(fleet);
  expect(await expectSoundBooks(fleet)).toHaveLength(1);
});

test('while the gateway, the mail server and a webhook all hang, other jobs run, and each then catches up', async () => {
  const gates = { gateway: closedGate(), mail: closedGate(), webhook: closedGate() };
  const smtp = await startSmtpServer({ onConnect: (_, done) => gates.mail.pass().then(() => done()) });
  const healthy = await startWebServer();
  const heardByHealthy = () => new Set(healthy.requests.map(({ headers }) => headers['webhook-id'])).size;
  const delivered = new Set();
  const hung = createServer(async ({ headers, socket }, response) => {
    await gates.webhook.pass();
    if (!socket.destroyed) delivered.add(headers['webhook-id']);
    response.end();
  });
  await once(hung.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void hung.close().closeAllConnections());

  const urls = [`http://127.0.0.1:${hung.address().port}`, healthy.url];
  const fleet = await openFleet(
    'SQLite',
    cardClinic({
      providers: times(4, (index) => nurse(`n${index}`)),
      webhooks: urls.map((url) => ({ url, secretEnv: 'HOOK_SECRET' })),
    }),
    {
      SMTP_URL: smtp.url,
      HOOK_SECRET: `whsec_${btoa('0123456789abcdef0123456789abcdef')}`,
      ALLOW_INTERNAL_ADDRESSES: 'true',
    },
  );
  // These are far enough ahead for a job to make their holds.
  const payer = await fleet.newPayer();
  const distant = [];
  for (let index = 0; index < 12; index++) {
    const start = june(9 + Math.floor(index / 6), `1${index % 6}:00`);
    distant.push(await payer.book({ visit, start, payment: payer.payment }));
  }
  fleet.line.onPayment = (moment) => moment === 'reply' && gates.gateway.pass().then(() => 'drop');
  await fleet.setClock(june(7, '16:00'));
  const [node] = await fleet.start(1);
  await eventually(() => Object.values(gates).every(({ waiting }) => waiting > 0)).toBe(true);

  await fleet.pass(MINUTE);
  await node.as(payer).book({ visit, start: june(20) });
  await eventually(heardByHealthy).toBe(13);

  gates.mail.open();
  await node.as(payer).book({ visit, start: june(21) });
  await eventually(() => smtp.mails.some(({ text }) => text.includes('June 21'))).toBe(true);
  const read = ({ id }) => node.as(payer).call(getBooking, { id });
  expect((await read(distant[0])).billing.authorized).toBe(0);

  fleet.line.onPayment = () => {};
  gates.gateway.open();
  gates.webhook.open();
  await catchUp(fleet);
  // What was in hand as the clock jumped past its lease may have gone twice, under one id.
  await expectSoundBooks(fleet, [...new Map(smtp.mails.map((mail) => [mail.messageId, mail])).values()]);
  expect([delivered.size, heardByHealthy()]).toEqual([14, 14]);
});
