import { expect, test } from 'vitest';
import { acceptRequirements, book, chooseClinic, typeCard } from '../support/booking-steps';
import { booking, inFrame, onElement, reachCheckout } from '../support/embedding';
import { follow, heading, press } from '../support/screen';
import { openServer, openTab, scriptOf, serveSite } from '../support/site';

const FIRST = 'Book an appointment';
const popup = (page) => page.locator('[part=popup]');

/** Comes from another page, to one that holds `markup` or else to the standalone page. */
async function arrive(markup?: string) {
  const server = await openServer();
  const page = await openTab(server);
  const elsewhere = await serveSite('Search results');
  await page.goto(elsewhere);
  await page.goto(markup ? await serveSite(scriptOf(server) + markup) : `${server.url}/widget-business/demo`);
  const screens = markup?.includes('isolated') ? inFrame(page) : page;
  const gesture = (steps = -1) => page.evaluate((delta) => void setTimeout(() => history.go(delta)), steps);
  const expectLeft = () => expect.poll(() => page.url()).toBe(elsewhere);
  return { page, screens, gesture, expectLeft };
}

const places = [
  ['inline', booking('routing="hash"')],
  ['isolated', booking('routing="hash" isolated')],
  ['standalone', undefined],
];

test.each(places)("the browser's Back never leads forward after ours: %s", async (_, markup) => {
  const { page, screens, gesture, expectLeft } = await arrive(markup);
  await chooseClinic(screens);
  await heading(screens, 'Choose your services').waitFor();
  await follow(screens, 'Login');
  await press(screens, 'Back');
  await heading(screens, 'Choose your services').waitFor();
  await page.reload();
  await heading(screens, 'Choose your services').waitFor();
  await press(screens, 'Back');
  await heading(screens, 'Choose a location').waitFor();
  await gesture();
  await heading(screens, FIRST).waitFor();
  await gesture();
  await expectLeft();
});

test.each(places)('after a booking, Back shows the first screen once: %s', async (_, markup) => {
  const { screens, gesture, expectLeft } = await arrive(markup);
  await reachCheckout(screens);
  await typeCard(screens);
  await book(screens);
  await gesture();
  await heading(screens, FIRST).waitFor();
  await gesture(1);
  await heading(screens, 'Your booking is confirmed').waitFor();
  await gesture();
  await heading(screens, FIRST).waitFor();
  await gesture();
  await expectLeft();
});

test('with no entry to return to, our Back takes the place of the screen that it leaves', async () => {
  const { page, gesture, expectLeft } = await arrive(booking('routing="hash"'));
  await heading(page, FIRST).waitFor();
  await page.evaluate(() => location.replace('#wellness-booking/widget/login'));
  await press(page, 'Back');
  await heading(page, FIRST).waitFor();
  await gesture();
  await expectLeft();
});

test.each(['', 'isolated'])(
  'Back closes a pop-up, and never opens one that is closed %s',
  async (isolated) => {
    const { page, screens, gesture, expectLeft } = await arrive(
      booking(`routing="hash" display="popup" ${isolated}`, 'Book now'),
    );
    const address = page.url();
    await press(page, 'Book now');
    await heading(screens, FIRST).waitFor();
    await gesture();
    await popup(page).waitFor({ state: 'hidden' });
    expect(page.url()).toBe(address);

    await press(page, 'Book now');
    await chooseClinic(screens);
    await heading(screens, 'Choose your services').waitFor();
    await press(page, 'Close');
    await popup(page).waitFor({ state: 'hidden' });
    expect(page.url()).toBe(address);
    await gesture();
    await expectLeft();
  },
);

test('a host can close a pop-up and move on in one breath', async () => {
  const { page } = await arrive(booking('routing="hash" display="popup"', 'Book now'));
  await press(page, 'Book now');
  await chooseClinic(page);
  await onElement(page, (element) => {
    element.close();
    location.assign('/thanks');
  });
  await page.waitForURL('**/thanks');
});

test("a theme's smooth scrolling does not stop a link to one of our routes", async () => {
  const theme = `<script>document.addEventListener('click', (event) => event.preventDefault())</script>
    <a href="#wellness-booking/widget/signup">Join</a>`;
  const { page } = await arrive(theme + booking('routing="hash"'));
  await page.waitForFunction(() => window.heard.length > 0);
  await page.getByRole('link', { name: 'Join' }).click();
  await heading(page, 'Sign up').waitFor();
});

test.each(places)("a hosted checkout's pages leave the history: %s", async (_, markup) => {
  const { page, screens, gesture, expectLeft } = await arrive(markup);
  await reachCheckout(screens);
  await screens.getByRole('radio', { name: /Pay over time/ }).check();
  await acceptRequirements(screens);
  await press(screens, 'Continue to pay $199.00');
  await heading(page, 'Stand-in checkout').waitFor();
  await gesture();
  await press(screens, 'Proceed To Payment');
  await press(page, 'Approve payment');
  await heading(screens, 'Your booking is confirmed').waitFor();
  await gesture();
  await heading(screens, FIRST).waitFor();
  await gesture();
  await expectLeft();
});
