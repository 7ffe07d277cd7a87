import { once } from 'node:events';
import { createServer } from 'node:http';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { getBooking } from '../../../src/contract/bookings';
import { priceOrder } from '../../../src/contract/checkout';
import { getConsultation } from '../../../src/contract/consultations';
import { refundSale } from '../../../src/contract/desk/sales';
import { signInWithPassword } from '../../../src/contract/sign-in';
import { HOUR, MINUTE } from '../../../src/domain/time';
import { readBusinessFile } from '../../../src/server/platform/catalog/read-business-file';
import { openReleased, PEER_PORT, readReleased, released, releasedPath } from '../../support/released';
import { passTo, sandboxLedger } from '../../support/server-clinic';
import { inAustin } from '../../support/server-virtual';
import { calendarOf } from '../../support/server-web';
import { wholeText } from '../../support/whole-body';
import { calls } from '../guards/calls';
import { sendRaw } from '../guards/request';

const { ids, people, giftCards } = released;

/** Stands where its webhooks go and its outside calendar comes from. */
async function listenForWebhooks() {
  const received = [];
  const peer = createServer(async (request, response) => {
    if (request.method === 'POST') received.push(JSON.parse(await wholeText(request)));
    response.end(calendarOf());
  });
  await once(peer.listen(PEER_PORT, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => peer.close(resolve).closeAllConnections()));
  return received;
}

describe.each(['database', 'backup'] as const)('the %s of 0.1.0', (source) => {
  test('loses no row, and every record reads as it did', async () => {
    const { server } = await openReleased(source);
    for (const [table, before] of Object.entries(released.rows)) {
      const { rows } = await sql`select count(*) as count from ${sql.table(table)}`.execute(server.db);
      expect(Number(rows[0].count), table).toBeGreaterThanOrEqual(before);
    }

    for (const { who, name, sent, data } of readReleased('answers.json.gz')) {
      const call = calls.find((each) => each.name === name);
      const answer = await (await sendRaw(server, people[who], call, sent)).json();
      // A download is now saved under the document's name.
      if (name === 'GetMedia') data.originalFileName = `${data.name}.pdf`;
      // A no-show can now be undone, or its fee waived.
      if (name === 'DeskGetBooking')
        answer.data.actions = answer.data.actions.filter(
          (each) => !['undoNoShow', 'waiveFee'].includes(each),
        );
      expect.soft(answer, `${name} for ${who}`).toMatchObject({ statusCode: 200, data });
    }
  });

  test('keeps its passwords, and what is left on its gift cards', async () => {
    const { server, as } = await openReleased(source);
    const password = 'a password from the first release';
    const { client } = await server.call(signInWithPassword, { email: people.olive.email, password });
    expect(client.id).toBe(people.olive.id);

    const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] };
    const price = (code) => as('una').call(priceOrder, { visit, start: inAustin(18), codes: [code] });
    expect((await price(giftCards.unused)).bill.due).toBe(14_900 - 7500);
    for (const code of [giftCards.used, giftCards.void]) expect((await price(code)).bill.due).toBe(14_900);
  });

  test('runs each waiting job once', async () => {
    const webhooks = await listenForWebhooks();
    const { server, as } = await openReleased(source, { ALLOW_INTERNAL_ADDRESSES: 'true' });
    const [mailBefore, ledgerBefore] = [released.rows.outbox, (await sandboxLedger(server)).length];
    const newPayments = async () => (await sandboxLedger(server)).slice(ledgerBefore);

    await passTo(server, server.clock.now() + 3 * MINUTE);
    await passTo(server, server.clock.now() + HOUR);
    // One hold was placed and its answer lost. One charge never reached the gateway.
    expect(await as('una').call(getBooking, { id: ids.replyLost })).toMatchObject({
      status: 'upcoming',
      billing: { authorized: 14_900 },
    });
    expect((await as('una').call(getConsultation, { id: ids.neverSent })).account.paid).toBe(5900);
    expect(await newPayments()).toEqual([{ kind: 'charge', state: 'captured', amount: 5900 }]);
    expect((await as('una').call(getBooking, { id: ids.hosted })).status).toBe('cancelled');

    for (let time = inAustin(1, '12:00'); time < inAustin(27); time += 12 * HOUR) await passTo(server, time);
    const payments = (await newPayments()).map(({ kind, state, amount }) => `${kind} ${state} ${amount}`);
    expect(payments).toEqual([
      'charge captured 5900',
      // The holds for a group, for a request that then lapsed, and for a visit in New York.
      'authorization authorized 40529',
      'authorization voided 26505',
      'authorization authorized 17900',
      // A program's refill, and a membership's next cycle.
      'charge captured 29700',
      'charge captured 16900',
    ]);
    expect(
      webhooks.map(({ type, data }) => `${type} ${data.bookingId ?? data.consultationId}`).sort(),
    ).toEqual(
      [
        `booking.cancelled ${ids.requested}`,
        `booking.created ${ids.mailWaiting}`,
        `booking.created ${ids.replyLost}`,
        `consultation.created ${ids.neverSent}`,
      ].sort(),
    );

    const mails = (await server.outbox()).slice(mailBefore);
    const count = (to, subject) =>
      mails.filter((mail) => mail.to === to && subject.test(mail.subject)).length;
    expect([
      count('nadia@example.com', /Jun 17, 2027 is booked/),
      count('olive@example.com', /^Reminder: your visit .* Jun 8/),
      count('olive@example.com', /^Reminder: your consultation/),
      count('olive@example.com', /^Forms to sign .* Jun 10/),
      count('wren@example.com', /will charge your card on Jun 15/),
      count('member@example.com', /has renewed/),
    ]).toEqual([1, 1, 1, 1, 1, 1]);
    expect(new Set(mails.map(({ to, text }) => to + text)).size).toBe(mails.length);
    const failed = server.db
      .selectFrom('jobs')
      .select(['kind', 'lastError'])
      .where('lastError', 'is not', null);
    expect(await failed.execute()).toEqual([]);
  });
});

test('the business file of 0.1.0 is still the catalog that 0.1.0 made of it', async () => {
  const { catalogs } = (await openReleased()).server.context;
  const stored = await catalogs.current();
  await catalogs.apply(readBusinessFile(releasedPath('clinic.yaml')));
  expect(await catalogs.current()).toEqual(stored);
  expect(stored.businesses.map(({ code, services }) => [code, services.length])).toEqual([
    ['demo', 16],
    ['demo-ny', 5],
  ]);
});

test('a refund from before the upgrade is not mailed with the next one', async () => {
  const { server, as } = await openReleased('database');
  const { account } = await as('admin').call(refundSale, { saleId: ids.refunded, amount: 1000 });
  expect(account.refunded).toBeGreaterThan(1000);
  const letters = (await server.outbox()).filter(({ subject }) => subject.startsWith('Your refund'));
  expect(letters).toMatchObject([{ text: expect.stringContaining('We have sent $10.00 back') }]);
});
