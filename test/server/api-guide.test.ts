import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { listAuditEntries } from '../../src/contract/desk/audit';
import { completeVisit } from '../../src/contract/desk/bookings';
import { listBookingChanges } from '../../src/contract/desk/changes';
import { listDeliveries, sendAgain } from '../../src/contract/desk/deliveries';
import { atClinic, june, openClinic } from '../support/server-clinic';
import { demoStaff, saveBusiness } from '../support/server-desk';
import { newKey } from '../support/server-keys';

const guide = readFileSync(new URL('../../docs/api.md', import.meta.url), 'utf8');
const secret = `whsec_${btoa('s'.repeat(32))}`;

/** Runs the guide's program as it is printed, on the test's clock, and gives its address. */
async function startExample(server, key: string) {
  const clock = `data:text/javascript,Date.now=()=>${server.clock.now()}`;
  const child = spawn(
    process.execPath,
    ['--import', clock, '--input-type=module', '-e', /```js\n(.+?)```/s.exec(guide)[1]],
    {
      cwd: new URL('../..', import.meta.url),
      env: { WELLNESS_URL: server.url, WELLNESS_KEY: key, WEBHOOK_SECRET: secret, PORT: '0' },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  onTestFinished(() => void child.kill());
  const [line] = await once(child.stdout, 'data');
  return `http://127.0.0.1:${/\d+/.exec(line)[0]}/`;
}

test('the guide’s example books one follow-up, however often it is told, and believes no forgery', async () => {
  const server = await openClinic({}, { environment: { ALLOW_INTERNAL_ADDRESSES: 'true' } });
  const [client, admin] = [await server.newClient(), await demoStaff(server)];
  const key = await newKey(server, { name: 'Follow-ups' });
  const url = await startExample(server, key.token);
  await saveBusiness(admin, { webhooks: [{ url, secretEnv: { secret } }] });

  const { id: bookingId } = await client.book({ visit: atClinic(), start: june(1) });
  await admin.call(completeVisit, { bookingId });
  await server.runJobs();
  // The newest tells of the follow-up itself.
  const [, completed] = (await admin.call(listDeliveries, { url })).deliveries;
  expect(completed).toMatchObject({ type: 'booking.completed', outcome: 'delivered' });
  expect(await admin.call(sendAgain, { deliveryId: completed.id })).toEqual({ isDelivered: true });
  expect((await fetch(url, { method: 'POST', body: '{"type":"booking.completed"}' })).status).toBe(401);

  expect((await key.call(listBookingChanges, {})).bookings).toMatchObject([
    { id: bookingId, status: 'completed' },
    { status: 'upcoming', start: june(29), client: { id: client.id } },
  ]);
  expect((await admin.call(listAuditEntries, {})).entries).toContainEqual(
    expect.objectContaining({ action: 'booked', staff: expect.objectContaining({ name: 'Follow-ups' }) }),
  );
});
