import { expect, test } from 'vitest';
import { acceptRequirements, book, chooseClinic, typeCard } from '../support/booking-steps';
import { booking, hasFocus, inFrame, onElement, reachCheckout, styleOf } from '../support/embedding';
import { button, follow, heading, inspect, press, see } from '../support/screen';
import { heard, openServer, openSite } from '../support/site';
import { fakeDevices, openTracks, watchDevices } from '../support/video-devices';
import { dueConsultation } from '../support/video-steps';

const popup = (page) => page.locator('[part=popup]');
const expectClosed = (page) => popup(page).waitFor({ state: 'hidden' });

test('a client books in a pop-up, which fills a phone and keeps its place while it is closed', async () => {
  const markup = `<div style="transform: scale(1); overflow: hidden; height: 80px">${booking('display="popup"', '\n')}</div>`;
  const page = await openSite(await openServer(), markup, { width: 375 });
  await expect.poll(() => heard(page, 'ready')).toHaveLength(1);
  expect(await heard(page, 'step')).toEqual([]);
  expect(await styleOf(page.locator('[part=launcher]'), 'backgroundColor')).toBe('rgb(23, 193, 145)');
  await inspect(page, 'popup-launcher');

  await press(page, 'Book an appointment');
  await heading(page, 'Book an appointment').waitFor();
  expect(await popup(page).boundingBox()).toEqual({ x: 0, y: 0, width: 375, height: 740 });
  await inspect(page, 'popup');

  // Escape closes the menu first, and only then the pop-up.
  await press(page, 'Menu');
  await page.keyboard.press('Escape');
  await page.locator('[part=dialog]').waitFor({ state: 'detached' });
  await reachCheckout(page);
  await typeCard(page);
  await acceptRequirements(page);
  expect(await hasFocus(page.getByLabel('I have read and accept'))).toBe(true);
  await inspect(page, 'popup-checkout');
  await page.keyboard.press('Escape');
  await expectClosed(page);
  expect(await hasFocus(page.locator('[part=launcher]'))).toBe(true);

  await page.keyboard.press('Enter');
  await book(page);
  expect(await heard(page, 'booked')).toHaveLength(1);
});

test('open() and close() work an isolated pop-up, whose label is slotted and whose route is in the hash', async () => {
  const markup = booking('display="popup" isolated routing="hash"', '<b>Book</b> a drip');
  const page = await openSite(await openServer(), markup);
  const screens = inFrame(page);
  await button(page, 'Book a drip').waitFor();
  await onElement(page, (element) => element.open());
  await chooseClinic(screens);
  await heading(screens, 'Choose your services').waitFor();
  await inspect(page, 'popup-isolated');

  await page.reload();
  await heading(screens, 'Choose your services').waitFor();
  await page.goBack();
  await heading(screens, 'Choose a location').click();
  await page.keyboard.press('Escape');
  await expectClosed(page);
  expect(new URL(page.url()).hash).toBe('');

  await press(page, 'Book a drip');
  await heading(screens, 'Choose a location').waitFor();
  await onElement(page, (element) => element.close());
  await expectClosed(page);
});

test('closing a pop-up under one of its dialogs leaves the page usable', async () => {
  const markup = `${booking('display="popup"')}<input aria-label="Search">`;
  const page = await openSite(await openServer(), markup, { width: 375 });
  await press(page, 'Book an appointment');
  await press(page, 'Menu');
  await onElement(page, (element) => element.close());
  await page.getByLabel('Search').click();
  expect(await hasFocus(page.getByLabel('Search'))).toBe(true);
});

test.each(['', 'isolated'])(
  'Escape in the card fields closes a dialog, then the pop-up %s',
  async (isolated) => {
    const page = await openSite(await openServer(), booking(`display="popup" ${isolated}`));
    const screens = isolated ? inFrame(page) : page;
    const cardNumber = screens.frameLocator('iframe[title="Card details"]').getByLabel('Card number');
    await press(page, 'Book an appointment');
    await reachCheckout(screens);
    await cardNumber.press('Escape');
    await expectClosed(page);

    await press(page, 'Book an appointment');
    await follow(screens, 'Profile');
    await press(screens, 'Add a card');
    await cardNumber.press('Escape');
    await screens.locator('[part=dialog]').waitFor({ state: 'detached' });
    await expect.poll(() => hasFocus(button(screens, 'Add a card'))).toBe(true);
    expect(await popup(page).isVisible()).toBe(true);
  },
);

test.each(['', 'isolated'])('closing a pop-up stops the camera %s', async (isolated) => {
  const server = await openServer();
  const { id, client } = await dueConsultation(server);
  async function before(tab) {
    await watchDevices(tab);
    await tab.addInitScript(
      ([api, signIn]) => sessionStorage.setItem(`wellness::sign-in:${api}`, JSON.stringify(signIn)),
      [server.url, { token: client.token, clientId: client.id, complete: true }],
    );
  }
  const page = await openSite(server, booking(`display="popup" ${isolated}`), { flags: fakeDevices, before });
  await press(page, 'Book an appointment');
  await onElement(page, (element, path) => element.navigate(path), `/widget/videoConsultation/${id}`);
  await see(isolated ? inFrame(page) : page, 'Your microphone is working.');
  const tracks = () => openTracks(page.frames().at(-1));
  expect(await tracks()).toEqual(['audio', 'video']);

  await press(page, 'Close');
  await expect.poll(tracks).toEqual([]);
});
