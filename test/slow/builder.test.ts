import { expect, test } from 'vitest';
import { button, heading, inspect, press, see } from '../support/screen';
import { openServer, openTab, serveSite } from '../support/site';

async function openBuilder(query = '', options = {}) {
  const server = await openServer();
  const page = await openTab(server, { permissions: ['clipboard-read', 'clipboard-write'], ...options });
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await page.goto(`${server.url}/builder${query}`);
  return { server, page, complaints, preview: page.frameLocator('iframe[src="/builder/preview"]') };
}

const pick = (page, name: string) => page.getByRole('radio', { name, exact: true }).check();
const field = (page, name: string) => page.getByLabel(name, { exact: true });

async function copy(page) {
  await press(page, 'Copy');
  await button(page, 'Copied').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

const lookOf = (page) =>
  page.locator('[part=banner]').evaluate((banner) => {
    const { backgroundColor, fontFamily, colorScheme } = getComputedStyle(banner);
    const { borderRadius } = getComputedStyle(banner.getRootNode().querySelector('[part~=button]'));
    return { backgroundColor, fontFamily, colorScheme, borderRadius, lang: banner.closest('[lang]').lang };
  });

test('the preview, and the HTML pasted on another site, show the chosen look', async () => {
  const { page, preview, complaints } = await openBuilder();
  await button(preview, /Book a Facility Service/).waitFor();
  await inspect(page, 'builder');

  await field(page, 'Business').selectOption('demo-ny');
  await field(page, 'Color').fill('#3B5BDB');
  await field(page, 'Corner radius').fill('4');
  await field(page, 'Font').selectOption('Georgia');
  await pick(page, 'Dark');
  await field(page, 'Widget language').selectOption('fr');
  const look = {
    backgroundColor: 'rgb(59, 91, 219)',
    fontFamily: 'Georgia, serif',
    colorScheme: 'dark',
    borderRadius: '4px',
    lang: 'fr',
  };
  await expect.poll(() => lookOf(preview)).toEqual(look);

  const width = () => preview.locator('html').evaluate(() => innerWidth);
  expect(await width()).toBe(1040);
  await pick(page, 'Phone');
  await expect.poll(width).toBe(375);

  const snippet = await copy(page);
  await page.waitForURL(/language=fr/);
  await page.reload();
  expect(await copy(page)).toBe(snippet);
  expect(complaints).toEqual([]);

  await page.goto(await serveSite(snippet));
  await expect.poll(() => lookOf(page)).toEqual(look);
  await see(page, /New York/);
  await page.goto(await serveSite(`<style>wellness-booking { --wellness-accent: navy }</style>${snippet}`));
  await expect.poll(() => lookOf(page)).toEqual({ ...look, backgroundColor: 'rgb(0, 0, 128)' });
});

test('an isolated pop-up opens in the preview, and on another site', async () => {
  const { page, preview, complaints } = await openBuilder('?color=3b5bdb');
  await pick(page, 'Pop-up');
  await field(page, 'Isolate in a private frame').check();
  const snippet = await copy(page);

  async function expectPopup(site) {
    await press(site, 'Book an appointment');
    const frame = site.frameLocator('iframe');
    await expect.poll(() => lookOf(frame)).toMatchObject({ backgroundColor: 'rgb(59, 91, 219)' });
  }
  await expectPopup(preview);
  await inspect(page, 'builder-popup');
  expect(complaints).toEqual([]);
  await page.goto(await serveSite(snippet));
  await expectPopup(page);
});

test('the link of each element opens it, and says which choices it leaves out', async () => {
  const { page } = await openBuilder('?theme=dark&radius=0', { width: 320 });
  await pick(page, 'Link');
  await see(page, 'it leaves out these choices: Corner radius and Theme.');
  const other = await page.context().newPage();
  await other.setViewportSize({ width: 1200, height: 900 });
  const open = async () => {
    await page.bringToFront();
    await other.goto(await copy(page));
  };

  await field(page, 'Service').selectOption({ label: 'Myers’ Cocktail' });
  await open();
  await see(other, 'Myers’ Cocktail');

  await pick(page, 'Consultation');
  await field(page, 'Service').selectOption({ index: 1 });
  await open();
  await see(other, await field(page, 'Service').locator(':checked').textContent());

  await pick(page, 'State picker');
  await open();
  await see(other, 'Arizona');

  await pick(page, 'Appointments');
  await open();
  await other.getByLabel('Email', { exact: true }).waitFor();

  await pick(page, 'Form');
  await field(page, 'Form to show').selectOption({ label: 'HIPAA consent' });
  await open();
  await heading(other, 'HIPAA consent').waitFor();
  await page.bringToFront();
  await inspect(page, 'builder-link');
});

test('a wrong code, color or font is explained, and a refused copy leaves the code selected', async () => {
  const { page } = await openBuilder('?code=nowhere', { permissions: [] });
  await see(page, 'No business has the code “nowhere”.');
  await inspect(page, 'builder-code');
  await field(page, 'Widget code').fill('Demo-AZ');
  await press(page, 'Continue');

  await field(page, 'Color').fill('reddish');
  await field(page, 'Font').selectOption({ label: 'One that your site loads…' });
  await field(page, 'Font name').fill('x"; color: red');
  await see(page, 'Enter a hex color');
  await see(page, 'Enter one name without punctuation');

  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await press(page, 'Copy');
  await see(page, 'The code is selected');
  const selected = await page.evaluate(() => String(getSelection()));
  expect(selected).toContain('code="demo-az"');
  expect(selected).not.toContain('--wellness');
  await inspect(page, 'builder-errors');
});
