import { test } from 'vitest';
import { getDeskReceipt } from '../../../src/contract/desk/sales';
import { atClinic, declineNextHold, expectRefusal, june, openClinic } from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';

test('a booking whose card was declined has no receipt at the desk', async () => {
  const server = await openClinic();
  const [client, admin] = [await server.newClient(), await demoStaff(server)];
  const payment = await client.addCard();
  await declineNextHold(server);
  await expectRefusal(client.book({ visit: atClinic(), start: june(2), payment }), 'payment.declined');
  const { id } = await server.context.db.selectFrom('bookings').select('id').executeTakeFirstOrThrow();
  await expectRefusal(admin.call(getDeskReceipt, { id }), 'request.notFound');
});
