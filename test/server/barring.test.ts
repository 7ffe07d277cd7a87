import { expect, test } from 'vitest';
import { joinMembership } from '../../src/contract/benefits';
import { cancelClientVisits, getDeskProfile, setClientStatus } from '../../src/contract/desk/client-records';
import { DAY } from '../../src/domain/time';
import { expectRefusal, june, openClinic, sandboxLedger } from '../support/server-clinic';
import { demoStaff, workUntil } from '../support/server-desk';
import { consult, inAustin, openDemo, programAt } from '../support/server-virtual';

test('another account of a barred mailbox can neither join nor be renewed', async () => {
  const server = await openClinic({
    plans: [{ key: 'credits', name: 'Credits', price: 90, credits: { count: 5, value: 20 } }],
  });
  const admin = await demoStaff(server);
  async function withCard(email: string) {
    const client = await server.newClient(email);
    const { cardId } = await client.addCard();
    return {
      id: client.id,
      join: () => client.call(joinMembership, { planId: 'credits', cardId, expectedPrice: 9000 }),
    };
  }
  const pat = await withCard('pat@example.com');
  const member = await withCard('pat+2@example.com');
  const newcomer = await withCard('pat+3@example.com');
  await member.join();
  await admin.call(setClientStatus, { clientId: pat.id, status: 'inactive' });

  await expectRefusal(newcomer.join(), 'account.inactive');
  await workUntil(server, june(30) + 3 * DAY);
  expect(await sandboxLedger(server)).toHaveLength(1);
});

test.each([
  ['on its own', (cast) => consult(cast, { start: inAustin(8) })],
  ['for a program', (cast) => programAt(cast, 'awaitConsultation')],
])('cancelling all that a barred client has to come takes in a video consultation %s', async (_, book) => {
  const cast = await openDemo();
  const { server, client, reception } = cast;
  await book(cast);
  await reception.call(setClientStatus, { clientId: client.id, status: 'inactive' });
  expect((await reception.call(getDeskProfile, { id: client.id })).visitsToCome).toBe(1);
  expect(await reception.call(cancelClientVisits, { clientId: client.id })).toEqual({ cancelled: 1 });
  const calls = server.db
    .selectFrom('consultations')
    .select(['status', 'collectible'])
    .where('clientId', '=', client.id);
  expect(await calls.execute()).toEqual([{ status: 'cancelled', collectible: 0 }]);
});
