import { expect, test } from 'vitest';
import { getBenefits } from '../../src/contract/benefits';
import { setClientStatus } from '../../src/contract/desk/client-records';
import { deskPaths } from '../../src/contract/desk/paths';
import { changeMembershipPlan } from '../../src/contract/memberships';
import { MINUTE } from '../../src/domain/time';
import { logInFromHeader, typeCard } from '../support/booking-steps';
import { cards, sandboxToken } from '../support/cards';
import { confirm, openDesk } from '../support/desk-steps';
import { follow, inspect, press, see } from '../support/screen';
import { workUntil } from '../support/server-desk';
import { staffOf } from '../support/server-virtual';
import { openServer, openSite } from '../support/site';

const email = 'member@example.com';

test('a member changes plan and card and undoes a cancellation, and the desk pauses and resumes', async () => {
  const server = await openServer();
  const member = await server.signIn(email);
  const page = await openSite(server);
  const dialog = page.getByRole('dialog');
  await logInFromHeader(page, email);
  await follow(page, 'Memberships');

  await confirm(page, 'Change plan', () => inspect(page, 'membership-plans'));
  await see(page, 'From your next cycle');
  await inspect(page, 'membership-changing');
  await press(page, 'Undo change');
  await page.getByText('From your next cycle').waitFor({ state: 'detached' });

  await press(page, 'Change card');
  await dialog.getByRole('radio', { name: 'Another card' }).check();
  await typeCard(page, { number: '4000000000000341' });
  await press(dialog, 'Save');
  await see(page, '•••• 0341');
  await dialog.waitFor({ state: 'detached' });

  await confirm(page, 'Cancel membership');
  await press(page, 'Undo cancellation');
  await see(page, 'Renews on');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Receipt')]);
  expect(download.suggestedFilename()).toMatch(/^receipt-.*\.pdf$/);

  const desk = await openDesk(server, 'reception', { path: deskPaths.client(member.id) });
  await confirm(desk, 'Pause membership');
  await see(desk, 'Not billed until it is resumed');
  await see(desk, /^Credits left: \d+$/);
  await inspect(desk, 'membership-desk');
  await page.reload();
  await follow(page, 'Memberships');
  await see(page, 'The clinic has paused your membership');
  await confirm(desk, 'Resume membership');
  await see(desk, 'Renews on');

  server.clock.set((await member.call(getBenefits, {})).membership.cycleEnd);
  await server.runJobs();
  const later = await openSite(server);
  await logInFromHeader(later, email);
  await follow(later, 'Memberships');
  await see(later, 'we will try your card again on');
  await inspect(later, 'membership-past-due');
  const laterDesk = await openDesk(server, 'reception', { path: deskPaths.client(member.id) });
  await see(laterDesk, 'What shows as paid below is for earlier cycles');
  await see(laterDesk, 'Payment · Card •••• 0341 · Declined');
  await inspect(laterDesk, 'membership-desk-past-due');
  await press(laterDesk, 'New booking');
  await see(laterDesk, 'Wellness Credits is not paid for this cycle');
  await inspect(laterDesk, 'membership-phone-past-due');
  await press(later, /^Pay /);
  await later.getByRole('radio', { name: /1111|4242/ }).check();
  await press(later.getByRole('dialog'), /^Pay /);
  await see(later, 'Renews on');
});

test('a page that was open across the renewal cannot undo the change of plan, and says so', async () => {
  const server = await openServer();
  const member = await server.signIn(email);
  await member.call(changeMembershipPlan, { planId: 'monthly-drip', expectedPrice: 17_900 });
  const { cycleEnd, card } = (await member.call(getBenefits, {})).membership;
  await member.addCard(sandboxToken(cards.masterCard));
  await workUntil(server, cycleEnd - MINUTE);
  const page = await openSite(server);
  await logInFromHeader(page, email);
  await follow(page, 'Memberships');
  await see(page, 'From your next cycle');

  await workUntil(server, cycleEnd + MINUTE);
  await press(page, 'Undo change');
  await see(page, 'Monthly Drip has already started');
  await inspect(page, 'membership-undo-too-late');
  const again = await server.signIn(email);
  expect((await again.call(getBenefits, {})).membership).toMatchObject({
    plan: { id: 'monthly-drip' },
    nextPlan: null,
  });

  await press(page, 'Change card');
  await page.getByRole('radio', { name: new RegExp(card.lastFour), checked: true }).waitFor();
});

test('resuming a member who cannot book says that nothing is billed', async () => {
  const server = await openServer();
  const member = await server.signIn(email);
  const desk = await openDesk(server, 'admin', { path: deskPaths.client(member.id) });
  await confirm(desk, 'Pause membership');
  await (await staffOf(server, 'admin')).call(setClientStatus, { clientId: member.id, status: 'inactive' });
  await desk.reload();
  await confirm(desk, 'Resume membership', async (dialog) => {
    await see(dialog, 'nothing is billed until they can');
    await inspect(desk, 'membership-resume-cannot-book');
  });
  await see(desk, 'Pause membership');
  await inspect(desk, 'membership-resumed-cannot-book');
});
