import { expect, test } from 'vitest';
import { virtualPaths } from '../../src/contract/virtual-paths';
import { chooseTime, logIn } from '../support/booking-steps';
import { inspect, press, see } from '../support/screen';
import { openServer, openTab } from '../support/site';

test('a tab says that its reservation has ended once another takes it over, and can have it back', async () => {
  const server = await openServer();
  const choices = 'about=offer&id=doctor-consultation&state=TX&mode=video&doctor=any';
  async function choose(page, time: string) {
    await page.goto(`${server.url}${virtualPaths.services}?code=demo&${choices}`);
    await chooseTime(page, 4, time);
    await press(page, 'Next');
  }
  const first = await openTab(server);
  await choose(first, '10:00 AM');
  await logIn(first);
  await see(first, 'Your time is reserved');

  const second = await first.context().newPage();
  await choose(second, '11:00 AM');
  await logIn(second);
  await see(second, 'Your time is reserved');
  await first.getByRole('status').filter({ hasText: 'Your reservation has ended' }).waitFor();
  expect(await first.getByText('Your reservation is ending').count()).toBe(0);
  await inspect(first, 'reservation-taken-over');

  await press(first, 'More time');
  await see(first, 'Your time is reserved');
  await see(second, 'Your reservation has ended');
});
