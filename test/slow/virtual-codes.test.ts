import { expect, test } from 'vitest';
import { cancelConsultation } from '../../src/contract/consultations';
import { virtualPaths } from '../../src/contract/virtual-paths';
import { chooseTime, logIn } from '../support/booking-steps';
import { confirm, openDesk } from '../support/desk-steps';
import { openAsClient } from '../support/program-steps';
import { button, heading, inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { castOf, consult, home, inAustin, programAt } from '../support/server-virtual';
import { openServer, openSite, openTab } from '../support/site';

test("codes pay toward a reserved call, come back on cancelling, and then pay toward a program's order", async () => {
  const file = demoFile();
  file.businesses[0].promoCodes.push({
    code: 'CARE10',
    percent: 10,
    services: ['doctor-consultation', 'weight-loss'],
  });
  const server = await openServer({ file });
  const program = await programAt(await castOf(server, await server.signIn('client@example.com')), 'order');
  const page = await openTab(server);
  const box = page.getByRole('textbox', { name: 'Promo code or gift card' });
  async function apply(code: string, answer: string) {
    await box.fill(code);
    await box.press('Enter');
    await see(page, answer);
  }

  await page.goto(`${server.url}/widget-business/demo/my-Appointments/psf-booking-detail/${program.id}`);
  await logIn(page);
  await heading(page, /Weight/)
    .first()
    .waitFor();
  const programPage = page.url();
  await page.goto(
    `${server.url}${virtualPaths.services}?code=demo&about=offer&id=doctor-consultation&state=TX&mode=video&doctor=any`,
  );
  await chooseTime(page, 4, '10:00 AM');
  await press(page, 'Next');
  await see(page, 'Your time is reserved for 10 minutes.');
  await apply('WELCOME15', 'That code doesn’t apply');
  await apply('care10', 'Promo code applied.');
  await box.fill('GIFT-50');
  await press(page, 'Book for $53.10');
  await see(page, 'Press Apply to put this on your bill');
  await apply('GIFT-50', 'Gift card applied.');
  await page.reload();
  await see(page, 'Gift card applied.');
  await inspect(page, 'consultation-codes');
  await press(page, 'Book for $3.10');
  await heading(page, 'Consultation Confirmed').waitFor();
  await inspect(page, 'consultation-paid-with-codes');
  await confirm(page, 'Cancel consultation', (dialog) => see(dialog, '$50.00 of gift card balance'));

  await page.goto(programPage);
  await press(page, 'Open Order');
  await apply('CARE10', 'Promo code applied.');
  await apply('GIFT-50', 'Gift card applied.');
  await page.reload();
  await see(page, 'Gift card applied.');
  await page.getByLabel('Street address').first().fill(home.line1);
  await page.getByLabel('City').fill(home.city);
  await page.getByLabel('State').fill('TX');
  await page.getByLabel(/ZIP/).first().fill(home.zip);
  await inspect(page, 'order-codes');
  await press(page, /\$118\.30/);
  await box.waitFor({ state: 'detached' });
  await see(page, '$168.30');
});

test('a call that was cancelled late shows both its fees, to the client and at the desk', async () => {
  const server = await openServer();
  const cast = await castOf(server, await server.signIn('client@example.com'));
  const call = await consult(cast, { start: inAustin(1, '15:00') });
  await cast.client.call(cancelConsultation, { consultationId: call.id, expectedFee: 2950 });
  for (const page of [
    await openAsClient(server, virtualPaths.consultation('demo', call)),
    await openDesk(server, 'reception', { path: `/desk/consultations/${call.id}` }),
  ]) {
    const sums = page.locator('dl').filter({ hasText: 'Cancellation fee' });
    expect(await sums.textContent()).toContain(
      'Consultation fee$59.00Total$59.00Not charged−$29.50Cancellation fee$29.50Paid$59.00',
    );
  }
});

test.each([
  ['CARE10', '$53.10', undefined],
  ['WELCOME15', '$59.00', 'WELCOME15'],
])('with the page’s promo %s, a call costs %s', async (code, price, left) => {
  const file = demoFile();
  file.businesses[0].promoCodes.push({ code: 'CARE10', percent: 10, services: ['doctor-consultation'] });
  const server = await openServer({ file });
  await castOf(server, await server.signIn('client@example.com'));
  const page = await openSite(
    server,
    `<wellness-consultation code="demo" promo-code="${code}"></wellness-consultation>`,
  );
  await press(page, /Talk to a Doctor/);
  await page.getByLabel('Which state will you be in?').selectOption('New York');
  await press(page, 'Next');
  await press(page, 'View profile of Samuel Adler');
  await press(page, 'See available times');
  await chooseTime(page, 3, '10:00 AM');
  await press(page, 'Next');
  await logIn(page);
  await button(page, `Book for ${price}`).waitFor();
  expect(await page.getByText('That code doesn’t apply').count()).toBe(0);
  await press(page, `Book for ${price}`);
  await heading(page, 'Consultation Confirmed').waitFor();
  expect(await page.evaluate(() => JSON.parse(localStorage['wellness:demo']).state.promoCode)).toBe(left);
});
