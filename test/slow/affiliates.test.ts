import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { book, chooseVisit, logIn, typeCard } from '../support/booking-steps';
import { checkOut, confirm, go, openDesk } from '../support/desk-steps';
import { button, follow, heading, inspect, press, see, widths } from '../support/screen';
import { passTo } from '../support/server-clinic';
import { inAustin } from '../support/server-virtual';
import { openServer, openSite, openTab } from '../support/site';

const group = (page, name) => page.getByRole('group', { name, exact: true });
const figuresIn = (page, name) => group(page, name).getByRole('definition').allTextContents();
const balance = (page) => figuresIn(page, 'Juniper Wellness Austin');

async function openDashboard(server, options) {
  const page = await openTab(server, { permissions: ['clipboard-read', 'clipboard-write'], ...options });
  await page.goto(`${server.url}/widget/affiliateDashboard?code=demo`);
  await logIn(page, 'affiliate@example.com');
  await heading(page, 'Affiliate dashboard').waitFor();
  return page;
}

test('a link leads to a booking, a commission, a refund and a payout, and the sums agree', async () => {
  const server = await openServer();
  const affiliate = await openDashboard(server, { width: 375 });
  await see(affiliate, 'No sales on these dates');
  await press(affiliate, 'Copy link: Juniper Wellness');
  await see(affiliate, 'Link copied');

  const client = await openTab(server, { width: 375 });
  await client.goto(await affiliate.evaluate(() => navigator.clipboard.readText()));
  await client.getByRole('radio', { name: /Arizona/ }).check();
  await press(client, 'Continue');
  await expect
    .poll(() => client.getByRole('dialog').textContent())
    .toMatch(/RUNCLUB10.*10% off.*Valid from Jan 1, 2025.*Expires on Dec 31, 2035/);
  await inspect(client, 'affiliate-offer');
  await press(client, 'Start booking');

  // The reload turns the app's own picker into the page of the organization.
  await follow(client, 'Switch state');
  await client.getByRole('radio', { name: /Texas/ }).waitFor();
  await client.reload();
  await client.getByRole('radio', { name: /Texas/ }).check();
  await press(client, 'Continue');
  await press(client, 'Start booking');
  await client.reload();
  await chooseVisit(client, { day: 2 });
  await logIn(client);
  await typeCard(client);
  await book(client, 'Book for $179.10');
  const { id, affiliateId } = await server.db.selectFrom('bookings').selectAll().executeTakeFirstOrThrow();
  expect(affiliateId).toBe('lakeside-run-club');

  await passTo(server, inAustin(2, '11:00'));
  const completing = await openDesk(server, 'admin', { path: `/desk/bookings/${id}` });
  await checkOut(completing);
  // An affiliate's figures move at midnight.
  await passTo(server, inAustin(3));
  await affiliate.reload();
  await expect.poll(() => balance(affiliate)).toEqual(['$17.91', '$0.00', '$0.00']);

  await passTo(server, inAustin(4));
  const refunding = await openDesk(server, 'admin', { path: `/desk/bookings/${id}` });
  await confirm(refunding, 'Refund', (dialog) => dialog.getByLabel('Amount').fill('50'));
  await passTo(server, inAustin(5));
  await affiliate.reload();
  await expect.poll(() => figuresIn(affiliate, 'Sales report')).toEqual(['1', '$129.10', '$12.91']);
  const [download] = await Promise.all([
    affiliate.waitForEvent('download'),
    press(affiliate, 'Download CSV'),
  ]);
  expect(
    readFileSync(await download.path(), 'utf8')
      .split('\r\n')
      .slice(1, -1),
  ).toEqual(['2027-06-02,demo,1,USD,179.10,17.91', '2027-06-04,demo,0,USD,-50.00,-5.00']);

  await press(affiliate, 'Request a payout');
  await affiliate.getByLabel('Amount').fill('12.92');
  await press(affiliate, 'Send request');
  await see(affiliate.getByRole('dialog'), 'Payout amount exceeds the available to pay amount.');
  await inspect(affiliate, 'affiliate-request');
  await affiliate.getByLabel('Amount').fill('$10');
  await press(affiliate, 'Send request');
  await expect.poll(() => balance(affiliate)).toEqual(['$12.91', '$0.00', '$10.00']);

  const desk = await openDesk(server, 'admin', { path: '/desk/action-items' });
  await see(desk, 'Lakeside Run Club · $10.00');
  await press(desk, 'View');
  await button(desk, 'Decline').waitFor();
  await inspect(desk, 'desk-payouts');
  await confirm(desk, 'Mark as paid', (dialog) => dialog.getByLabel('Note').fill('Check 1042'));
  await affiliate.reload();
  await see(affiliate, 'Check 1042');
  await expect.poll(() => balance(affiliate)).toEqual(['$12.91', '$10.00', '$0.00']);
  await see(group(affiliate, 'Juniper Wellness Austin'), '$2.91');
});

test('in an embed, the code outlasts Switch state and signing up, and its dialog shows once', async () => {
  const code = btoa('demo-group/lakeside-run-club/RUNCLUB10');
  const server = await openServer();
  const page = await openSite(server, `<wellness-booking code="${code}"></wellness-booking>`);
  await page.getByRole('radio', { name: /Arizona/ }).check();
  await press(page, 'Continue');
  await press(page, 'Start booking');
  await follow(page, 'Switch state');
  await page.getByRole('radio', { name: /Texas/ }).check();
  await press(page, 'Continue');
  await chooseVisit(page);
  await page.getByLabel('Email', { exact: true }).fill('zoe@example.com');
  await press(page, 'Email me a code');
  await heading(page, 'Check your email').waitFor();
  await page.getByLabel('Code').fill(await server.signInCode('zoe@example.com'));
  await page.getByLabel('First name').fill('Zoë');
  await page.getByLabel('Last name').fill('Li');
  await page.getByLabel('Phone', { exact: true }).fill('512 555 0142');
  await press(page, 'Continue');
  await button(page, 'Book for $179.10').waitFor();
  const stored = await page.evaluate(() => JSON.parse(localStorage.getItem('wellness:demo')).state);
  expect(stored.affiliateId).toBe('lakeside-run-club');
});

test.each(widths)(
  "at %i px, the demo's affiliate filters a report, and its doctor asks for a payout",
  async (width) => {
    const server = await openServer({ sampleDay: true });
    const page = await openDashboard(server, { width });
    await expect.poll(() => figuresIn(page, 'Sales report')).toEqual(['10', '$2,145.06', '$214.51']);
    await page.getByRole('img', { name: /Revenue by day, \$2,145\.06 in all/ }).waitFor();
    await inspect(page, 'affiliate-dashboard');

    await page.getByLabel('From', { exact: true }).fill('2027-07-01');
    await see(page, 'Choose an end on or after the start');
    await page.getByLabel('From', { exact: true }).fill('2027-01-01');
    await page.getByRole('img', { name: /Revenue by month/ }).waitFor();
    await press(page, 'Show table');
    await expect.poll(() => page.getByRole('row').count()).toBe(4);

    const desk = await openDesk(server, 'doctor', { width });
    await go(desk, 'Commission');
    await press(desk, 'Request a payout');
    await press(desk, 'Send request');
    await see(group(desk, 'Payout requests'), 'Pending');
    await inspect(desk, 'desk-commission');
  },
);
