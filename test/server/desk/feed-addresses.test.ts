import { expect, test } from 'vitest';
import { getProviderSchedule, resetCalendarFeed } from '../../../src/contract/desk/schedule';
import { inviteStaff, removeStaff } from '../../../src/server/clinic/staff/members';
import { openReleased } from '../../support/released';
import { openClinic } from '../../support/server-clinic';
import { newStaff } from '../../support/server-desk';

const statusOf = async (url) => (await fetch(url)).status;

async function withFeeds() {
  const server = await openClinic();
  const staff = [
    await newStaff(server, 'receptionist'),
    await newStaff(server, 'provider', { providerId: 'ana' }),
  ];
  const urls = [];
  for (const each of staff) urls.push((await each.call(getProviderSchedule, { providerId: 'ana' })).feedUrl);
  return { server, receptionist: staff[0], statuses: () => Promise.all(urls.map(statusOf)) };
}

test("a removed receptionist's address for a feed stops, and the provider's own goes on", async () => {
  const { server, receptionist, statuses } = await withFeeds();
  await removeStaff(server.context, receptionist.email);
  expect(await statuses()).toEqual([404, 200]);
});

test('being invited again keeps an address, unless the new post would not show it', async () => {
  const { server, receptionist, statuses } = await withFeeds();
  const post = { email: receptionist.email, name: 'Sam', roles: ['receptionist'], providerId: null };
  await inviteStaff(server.context, { ...post, businesses: null });
  expect(await statuses()).toEqual([200, 200]);
  await inviteStaff(server.context, { ...post, businesses: ['elsewhere'] });
  expect(await statuses()).toEqual([404, 200]);
});

test("replacing a feed's address ends everybody's", async () => {
  const { receptionist, statuses } = await withFeeds();
  await receptionist.call(resetCalendarFeed, { providerId: 'ana' });
  expect(await statuses()).toEqual([404, 404]);
});

test('the address that 0.1.0 showed to all works until somebody who could see it leaves', async () => {
  const { server } = await openReleased();
  const { token } = await server.db.selectFrom('calendarFeeds').select('token').executeTakeFirst();
  const url = `${server.url}/calendar/${server.context.sealer.open(token)}.ics`;
  await removeStaff(server.context, 'doctor2@example.com');
  expect(await statusOf(url)).toBe(200);
  await removeStaff(server.context, 'reception@example.com');
  expect(await statusOf(url)).toBe(404);
});
