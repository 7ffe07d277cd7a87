import { expect, test } from 'vitest';
import { createBooking } from '../../../src/contract/checkout';
import { MINUTE } from '../../../src/domain/time';
import { acceptRequirements, chooseVisit, logIn, typeCard } from '../../support/booking-steps';
import { heading, press, see } from '../../support/screen';
import { demoFile } from '../../support/server';
import { heard, openSite } from '../../support/site';
import { rowsOf } from './books';
import { authorizeNet, openFleet } from './fleet';

const UNREACHABLE = 'We could not reach the booking service';
const pressBook = (page) => press(page, /^Book for/);

/** The demo's checkout, filled in with a new card. Any provider will do, so a second booking would find one. */
async function atCheckout() {
  const file = demoFile();
  file.businesses[0].payments.gateway = authorizeNet;
  const fleet = await openFleet('SQLite', file);
  const page = await openSite(fleet.server);
  await chooseVisit(page);
  await logIn(page);
  await see(page, 'Your time is reserved');
  await acceptRequirements(page);
  await typeCard(page);
  await page
    .frameLocator('iframe[title="Card details"]')
    .getByLabel('Billing street')
    .fill('1 Example Street');

  return {
    ...fleet,
    page,
    /** The network goes as the booking is sent: before it has reached the server, or before its reply is back. */
    async bookAndGoOffline({ arrives }) {
      const cut = async (route) => {
        if (arrives) await route.fetch();
        await page.context().setOffline(true);
        await route.abort('internetdisconnected');
      };
      const failed = page.waitForEvent('requestfailed', (sent) => sent.url().endsWith(createBooking.name));
      await page.route(`**/${createBooking.name}`, cut, { times: 1 });
      await pressBook(page);
      await failed;
      await see(page, UNREACHABLE);
    },
    async expectOneBooking() {
      await heading(page, 'Your booking is confirmed').waitFor();
      expect(await rowsOf(fleet, 'bookings')).toMatchObject([{ status: 'upcoming' }]);
      expect(fleet.double.ledger()).toMatchObject([{ status: 'authorizedPendingCapture' }]);
      await expect.poll(() => heard(page, 'booked')).toHaveLength(1);
    },
  };
}

test('a browser that goes offline before its booking arrives, and again before the reply, books once', async () => {
  const { page, double, bookAndGoOffline, expectOneBooking } = await atCheckout();
  await bookAndGoOffline({ arrives: false });
  expect(double.ledger()).toEqual([]);
  await page.context().setOffline(false);

  await bookAndGoOffline({ arrives: true });
  expect(double.ledger()).toHaveLength(1);
  await page.context().setOffline(false);
  await pressBook(page);
  await expectOneBooking();
});

test('a client who comes back online after their sign-in has ended is not booked twice', async () => {
  const { page, server, bookAndGoOffline, expectOneBooking } = await atCheckout();
  await bookAndGoOffline({ arrives: true });
  await page.route(
    `**/${createBooking.name}`,
    async (route) => {
      await server.db.deleteFrom('authSessions').execute();
      await route.continue();
    },
    { times: 1 },
  );
  await page.context().setOffline(false);
  await pressBook(page);
  await press(page, 'Log in again');
  await logIn(page);
  await expectOneBooking();
});

test('a payment that is being confirmed is seen through a spell offline and a restart of the server', async () => {
  const { page, server, double, expectOneBooking } = await atCheckout();
  double.failNext('dropReply');
  await pressBook(page);
  await heading(page, 'Confirming your payment').waitFor();

  await page.context().setOffline(true);
  const asksAgain = page.waitForResponse(/\/api\//);
  await page.context().setOffline(false);
  await asksAgain;
  await server.restart(() => page.waitForEvent('requestfailed'));
  server.clock.advance(2 * MINUTE);
  await server.runJobs();
  await expectOneBooking();
});
