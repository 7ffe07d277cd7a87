import { expect, test } from 'vitest';
import { joinMembership } from '../../src/contract/benefits';
import { answerAtDesk } from '../../src/contract/desk/consultations';
import { deskPaths } from '../../src/contract/desk/paths';
import { getProgram } from '../../src/contract/programs';
import { virtualPaths } from '../../src/contract/virtual-paths';
import { chooseTime, logIn } from '../support/booking-steps';
import { checkOut, confirm, openDesk } from '../support/desk-steps';
import { inspect, press, see } from '../support/screen';
import { demoFile } from '../support/server';
import { sign } from '../support/server-forms';
import { castOf, consult, inAustin, programAt, staffOf } from '../support/server-virtual';
import { openServer, openTab } from '../support/site';

test('part of a consultation’s fee is refunded, and shows as waiting', async () => {
  const server = await openServer();
  const { id } = await consult(await castOf(server), { start: inAustin(8) });
  const page = await openDesk(server, 'admin', { path: deskPaths.consultation(id) });
  await confirm(page, 'Refund', async (dialog) => {
    await dialog.getByLabel('Amount').fill('30');
    await inspect(page, 'desk-sale-refund');
  });
  await see(page, 'Refund · Card · Waiting for settlement');
  expect(await page.getByText('Declined').count()).toBe(0);
  await inspect(page, 'desk-sale');
});

test('a consultation that a gift card paid in full is refunded to it, and both sides see what it paid', async () => {
  const file = demoFile();
  file.businesses[0].promoCodes.push({ code: 'CARE19', amount: 19, services: ['doctor-consultation'] });
  const server = await openServer({ file });
  const made = await consult(await castOf(server, await server.signIn('client@example.com')), {
    start: inAustin(8),
    codes: ['CARE19', 'GIFT-50'],
    expectedFee: 4000,
    expectedDue: 0,
  });
  const sums = /Paid by gift card\s*\$40\.00.*Refunded to the gift card\s*−\$15\.00/;
  const desk = await openDesk(server, 'admin', { path: deskPaths.consultation(made.id) });
  await confirm(desk, 'Refund', (dialog) => dialog.getByLabel('Amount').fill('15'));
  await see(desk, sums);

  const page = await openTab(server);
  await page.goto(server.url + virtualPaths.consultation('demo', made));
  await logIn(page);
  await see(page, sums);
});

test('cancelling a program names what is left of its fee, after a promo, a gift card and a refund', async () => {
  const file = demoFile();
  file.businesses[0].promoCodes.push({ code: 'CARE10', percent: 10, services: ['nad-course'] });
  const server = await openServer({ file });
  const cast = await castOf(server);
  const { id } = await programAt(cast, 'bookConsultation', 'nad-course');
  const made = await consult(cast, {
    about: { kind: 'program', id },
    start: inAustin(8),
    codes: ['CARE10', 'GIFT-50'],
    expectedFee: 8910,
    expectedDue: 3910,
  });
  const page = await openDesk(server, 'admin', { path: deskPaths.program(id) });
  await confirm(page, 'Refund', (dialog) => dialog.getByLabel('Amount').fill('30'));
  await see(page, 'Waiting for settlement');
  await press(page, 'Cancel program');
  await see(page, 'give back the $59.10 consultation fee');

  for (const doctor of [cast.doctor, await staffOf(server, 'doctor2')])
    await doctor.call(answerAtDesk, { consultationId: made.id, answer: 'no' });
  expect((await cast.client.call(getProgram, { id })).refundIfCancelled).toBe(5910);
  await page.reload();
  await confirm(page, 'Cancel program', async (dialog) => {
    await see(dialog, 'so the $59.10 consultation fee goes back');
    expect(await dialog.getByRole('checkbox').count()).toBe(0);
  });
  expect((await cast.client.call(getProgram, { id })).account).toMatchObject({ refunded: 3910, giftCard: 0 });
});

test('a no-show’s fee is waived, then it is undone and completed', async () => {
  const server = await openServer();
  const client = await server.newClient();
  await sign(client, 'medicalConsent');
  const { id, reference } = await client.book({
    visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'myers-cocktail', quantity: 1 }] },
    start: inAustin(1),
    payment: await client.addCard(),
    codes: ['GIFT-50'],
  });
  server.clock.set(inAustin(1, '10:10'));
  const page = await openDesk(server, 'admin', { path: deskPaths.booking(id) });
  const refundBadge = page.getByText(reference).getByText('Refunded');
  await confirm(page, 'Mark as no-show', async (dialog) => {
    await see(dialog, 'The fee is $99.50, and the gift card pays first.');
    await see(dialog, /\$50\.00 of gift card balance.*\$49\.50/);
    await inspect(page, 'desk-no-show');
  });
  await confirm(page, 'Waive the fee', () => inspect(page, 'desk-waive'));
  await refundBadge.waitFor();
  await confirm(page, 'Undo no-show');
  await refundBadge.waitFor({ state: 'detached' });
  await checkOut(page);
  await see(page, 'Completed');
  expect(await refundBadge.count()).toBe(0);
});

async function phoneMember(planId: string, expectedPrice: number) {
  const server = await openServer();
  const { client, cardId } = await castOf(server);
  await client.call(joinMembership, { planId, cardId, expectedPrice });
  const { clientId } = await server.db
    .selectFrom('memberships')
    .select('clientId')
    .where('cardId', '=', cardId)
    .executeTakeFirstOrThrow();
  const page = await openDesk(server, 'reception', { path: deskPaths.bookFor(clientId) });
  await page.getByLabel('Add a service').selectOption('myers-cocktail');
  await chooseTime(page, 3, '2:00 PM');
  return page;
}

test('a member on the phone can keep an included service for later', async () => {
  const page = await phoneMember('monthly-drip', 17_900);
  await see(page, 'Included in membership');
  await page.getByLabel('Use the services included').uncheck();
  await press(page, 'Book for $199.00');
  await see(page, 'To collect');
});

test('a member on the phone spends credits', async () => {
  const page = await phoneMember('wellness-credits', 16_900);
  await page.getByLabel('Credits to use').fill('12');
  await see(page, 'There are not that many credits left.');
  await page.getByLabel('Credits to use').fill('3');
  await see(page, 'Membership credits');
  await inspect(page, 'desk-member-booking');
  await press(page, 'Book for $139.00');
  await see(page, 'To collect');
});
