import { expect, test } from 'vitest';
import { deskPaths } from '../../src/contract/desk/paths';
import { chooseTime } from '../support/booking-steps';
import { openDesk } from '../support/desk-steps';
import { button, heading, inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { atBill } from '../support/server-bills';
import { sandboxLedger } from '../support/server-clinic';
import { inAustin, staffOf } from '../support/server-virtual';
import { openServer, openTab } from '../support/site';

async function visitFor(service: string) {
  const file = demoFile();
  file.businesses[0].giftCards.push({ code: 'GIFT-100', value: 100 });
  const server = await openServer({ file });
  const client = await server.newClient();
  const { id } = await client.book({
    visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id: service, quantity: 1 }] },
    start: inAustin(1, '11:00'),
    payment: await client.addCard(),
  });
  return { server, client, id };
}

async function inDialog(page, action: string, fill: (dialog) => Promise<unknown>) {
  const dialog = page.getByRole('dialog');
  await fill(dialog);
  await press(dialog, action);
  await dialog.waitFor({ state: 'detached' });
}

test('on a phone, a deposit with 32 units and split tenders, then the next visit', async () => {
  const { server, id } = await visitFor('botox');
  const page = await openDesk(server, 'admin', { width: 375 });
  await button(page, /^Check out/).waitFor();
  await inspect(page, 'check-out-day');
  await press(page, /^Check out/);
  await press(page, 'Give the units');
  await inDialog(page, 'Save', async (dialog) => {
    await dialog.getByLabel('Units given').fill('32');
    await inspect(page, 'check-out-units');
  });
  await press(page, 'Add to the bill');
  await inDialog(page, 'Add', (dialog) => dialog.getByLabel('Service or item').selectOption('numbing'));
  await press(page, 'Give a discount');
  await inDialog(page, 'Apply the discount', async (dialog) => {
    await dialog.getByLabel('Percent off').fill('10');
    await press(dialog, 'Apply the discount');
    await see(dialog.getByRole('alert'), 'Give a reason.');
    await inspect(page, 'check-out-discount');
    await dialog.getByLabel('Reason').fill('First visit');
  });
  await page.getByLabel('Other', { exact: true }).check();
  await page.getByRole('textbox', { name: 'Tip amount' }).fill('60');
  await page.keyboard.press('Enter');
  await see(page, '$465.90');

  await page.reload();
  await page.getByRole('textbox', { name: 'Gift card or promo code' }).fill('gift-100');
  await page.keyboard.press('Enter');
  await see(page, 'Pays $100.00');
  await press(page, 'Split the payment');
  await page.getByLabel('Part in cash').fill('100');
  await page.getByLabel('Part on the terminal').fill('215.90');
  await button(page, 'Complete with $100.00 in cash and $215.90 by terminal').waitFor();
  await page.getByLabel('Part on the terminal').fill('');
  await page.getByLabel('Cash handed over').fill('120');
  const split = 'Complete with $100.00 in cash, and charge $215.90';
  await press(page, split);
  await see(page.getByRole('alert'), 'Ask the client');
  await page.getByLabel(/has agreed to pay \$215\.90/).check();
  await inspect(page, 'check-out-split');
  await button(page, split).dblclick();
  await heading(page, 'Paid').waitFor();
  await see(page.getByRole('status'), 'Give $20.00 in change.');
  await inspect(page, 'check-out-paid');
  expect((await sandboxLedger(server)).slice(-2).map(({ amount }) => amount)).toEqual([5000, 21_590]);

  await press(page, 'Book the next visit');
  await chooseTime(page, 3, '2:00 PM');
  await see(page, 'Numbing Cream');
  await button(page, 'Book from $48.00').waitFor();

  await page.goto(server.url + deskPaths.booking(id));
  await press(page, 'Refund');
  await inDialog(page, 'Refund', async (dialog) => {
    await dialog.getByLabel('Amount').fill('999');
    await press(dialog, 'Refund');
    await see(dialog.getByRole('alert'), 'Enter an amount');
    await dialog.getByLabel('In cash · $100.00').check();
    await dialog.getByRole('alert').waitFor({ state: 'detached' });
    await dialog.getByLabel('Amount').fill('100');
    await inspect(page, 'check-out-refund');
  });
  await see(page, 'Refund · Cash · Approved');
});

test('a plain visit takes two presses, once a colleague’s change has been seen', async () => {
  const { server, id } = await visitFor('hydration');
  const page = await openDesk(server, 'reception', { width: 1200 });
  await page.locator('[data-visit]').hover();
  await inspect(page, 'check-out-day-wide');
  await press(page, /^Check out/);
  await button(page, 'Complete and charge $149.00').waitFor();
  await inspect(page, 'check-out-plain');
  await atBill(await staffOf(server, 'admin'), id).change('discount', {
    off: { amount: 900 },
    reason: 'Kept waiting',
  });
  await press(page, 'Complete and charge $149.00');
  await see(page.getByRole('alert'), 'This bill has just changed');
  await press(page, 'Complete and charge $140.00');
  await see(page, 'The receipt is on its way');
});

test('the client pays and tips through a link, and the desk sees it', async () => {
  const { server, id } = await visitFor('hydration');
  const desk = await openDesk(server, 'reception', { path: deskPaths.checkOut(id), width: 1200 });
  await desk.getByLabel('Link to their phone').check();
  await press(desk, 'Complete and send the link');
  await see(desk, 'Waiting for the client to pay');
  await inspect(desk, 'check-out-link');

  const phone = await openTab(server, { width: 375 });
  await phone.goto(await desk.getByRole('textbox', { name: 'Link to pay' }).inputValue());
  await phone.getByLabel('20%').check();
  await inspect(phone, 'pay-link');
  await press(phone, 'Pay $178.80');
  await see(phone, 'This visit is paid.');
  await inspect(phone, 'pay-link-paid');
  await see(desk, 'Agreed to $178.80 on the card, through the link');
  await heading(desk, 'Paid').waitFor();
});
