import { expect, test } from 'vitest';
import { bookConsultation, listConsultations } from '../../src/contract/consultations';
import { deskPaths } from '../../src/contract/desk/paths';
import { bookForClient } from '../../src/contract/desk/phone-booking';
import { getProgram, orderMedication } from '../../src/contract/programs';
import { virtualPaths } from '../../src/contract/virtual-paths';
import { chooseTime, logIn } from '../support/booking-steps';
import { openDesk } from '../support/desk-steps';
import { openAsClient } from '../support/program-steps';
import { press, pressAndLoseReply, see } from '../support/screen';
import { castOf, home, programAt } from '../support/server-virtual';
import { cardPayments, openServer, openTab } from '../support/site';

async function useGiftCard(page) {
  const box = page.getByRole('textbox', { name: 'Promo code or gift card' });
  await box.fill('GIFT-50');
  await box.press('Enter');
  await see(page, /Gift card\s*[−-]\$50\.00/);
}

async function atSummaryOfCall() {
  const server = await openServer();
  const { client } = await castOf(server, await server.signIn('client@example.com'));
  const page = await openTab(server);
  const choices = 'about=offer&id=doctor-consultation&state=TX&mode=video&doctor=any';
  await page.goto(`${server.url}${virtualPaths.services}?code=demo&${choices}`);
  await chooseTime(page, 4, '10:00 AM');
  await press(page, 'Next');
  await logIn(page);
  await see(page, 'Your time is reserved');
  const made = async () => [
    (await client.call(listConsultations, {})).total,
    (await cardPayments(server)).length,
  ];
  return { page, made };
}

test('a call whose reply was lost keeps its bill, and the next press opens it', async () => {
  const { page, made } = await atSummaryOfCall();
  await useGiftCard(page);
  await pressAndLoseReply(page, bookConsultation, 'Book for $9.00');
  await see(page, 'We could not reach');
  await press(page, 'Book for $9.00');
  await page.waitForURL(/consultation-detail/);
  expect(await made()).toEqual([1, 1]);
});

test.each([
  ['the call itself', false, /consultation-detail/],
  ['the list, once its gift card reads as spent', true, /consultation-list/],
])('after a lost reply and a reload, pressing again leads to %s', async (_, hasGiftCard, address) => {
  const { page, made } = await atSummaryOfCall();
  if (hasGiftCard) await useGiftCard(page);
  await pressAndLoseReply(page, bookConsultation, /^Book for/);
  await see(page, 'We could not reach');
  await page.reload();
  await press(page, 'Book for $59.00');
  await page.waitForURL(address);
  await see(page, 'Talk to a Doctor');
  expect(await made()).toEqual([1, 1]);
});

test('an order whose reply was lost leads to its program', async () => {
  const server = await openServer();
  const cast = await castOf(server, await server.signIn('client@example.com'));
  const { id } = await programAt(cast, 'order');
  const page = await openAsClient(server, virtualPaths.orderMedication(id));
  await page.getByLabel('Street address').first().fill(home.line1);
  await page.getByLabel('City').fill(home.city);
  await page.getByLabel('State').fill('TX');
  await page.getByLabel(/ZIP/).first().fill(home.zip);
  await useGiftCard(page);
  await pressAndLoseReply(page, orderMedication, /^Order for/);
  await see(page, 'Order 1');
  expect((await cast.client.call(getProgram, { id })).orders).toHaveLength(1);
});

test('a phone booking whose reply was lost keeps its credits, though the network comes back', async () => {
  const server = await openServer();
  const member = await server.signIn('member@example.com');
  const desk = await openDesk(server, 'reception', { path: deskPaths.bookFor(member.id) });
  await desk.getByLabel('Add a service').selectOption('myers-cocktail');
  await chooseTime(desk, 3, '2:00 PM');
  await desk.getByLabel('Credits to use').fill('9');
  await pressAndLoseReply(desk, bookForClient, 'Book for $19.00');
  await see(desk, 'We could not reach');
  // What was read within the last second is not read again.
  await desk.waitForTimeout(1100);
  await Promise.all([
    desk.waitForResponse(/DeskGetClient\b/),
    desk.evaluate(() => window.dispatchEvent(new Event('online'))),
  ]);
  await press(desk, 'Book for $19.00');
  await see(desk, 'Open client');
});
