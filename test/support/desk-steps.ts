// What staff do at the demo's desk.
import { button, press } from './screen';
import { openTab } from './site';

/** Follows a link. On a phone, those of the side bar are behind Menu. */
export async function go(page, text) {
  // Reception also has Day's close.
  const name = text === 'Day' ? /^Day$/ : text;
  await button(page, 'Logout').waitFor();
  const isInMenu = await page.locator('header nav').getByRole('link', { name, includeHidden: true }).count();
  if (isInMenu && !(await page.locator('header nav').isVisible())) await press(page, 'Menu');
  await page.getByRole('link', { name }).click();
}

export async function openDesk(server, who: string, { path = '/desk', ...options } = {}) {
  const page = await openTab(server, options);
  await page.goto(server.url + path);
  await page.getByLabel('Email').fill(`${who}@example.com`);
  await page.getByLabel('Password').fill('wellness-demo');
  await press(page, 'Login');
  await button(page, 'Logout').waitFor();
  return page;
}

/** Presses a button, then the same words in the dialog that it opens. */
export async function confirm(page, label: string, inDialog?: (dialog) => unknown) {
  await press(page, label);
  await inDialog?.(page.getByRole('dialog'));
  await press(page.getByRole('dialog'), label);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** From a booking's screen: completes it, paid in the way that the desk offers first, and comes back. */
export async function checkOut(page, action: string | RegExp = /^Complete/) {
  await press(page, 'Check out');
  await press(page, action);
  await press(page, 'Open the booking');
}
