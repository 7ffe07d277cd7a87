import { expect, test } from 'vitest';
import { getDeskClient } from '../../src/contract/desk/clients';
import { deskPaths } from '../../src/contract/desk/paths';
import { openDesk } from '../support/desk-steps';
import { inspect, press, see } from '../support/screen';
import { openServer } from '../support/site';

test("the full booking form takes over the panel's service, provider and day", async () => {
  const desk = await openDesk(await openServer(), 'reception', { path: deskPaths.calendar('2027-06-08') });
  await desk.getByRole('button', { name: 'Book here (Maya Okafor)' }).press('Enter');
  const panel = desk.getByRole('complementary');
  for (const [name, typed, choice] of [
    ['Client', 'jordan', 'Jordan Rivera'],
    ['Add a service', 'myers', 'Myers’ Cocktail'],
  ]) {
    await panel.getByRole('combobox', { name }).fill(typed);
    await panel.getByRole('option', { name: choice }).click();
    await panel.getByRole('button', { name: `Remove (${choice})` }).waitFor();
  }
  await press(desk, 'Book a group, or use codes and credits');
  await desk.getByRole('radio', { name: /^2:00\sPM/ }).check();
  expect(await desk.getByLabel('Provider').inputValue()).toBe('maya-okafor');
  await desk.getByLabel('Credits to use').fill('9');
  await see(desk, 'Book for $19.00');
  await inspect(desk, 'desk-full-form');
  await press(desk, 'Book for $19.00');
  await see(desk, 'Open client');
  await see(desk, 'Tuesday, June 8, 2027');
});

test('the panel keeps a service that is typed while the picked client loads', async () => {
  const desk = await openDesk(await openServer(), 'reception', { path: deskPaths.calendar('2027-06-08') });
  await desk.getByRole('button', { name: 'Book here (Maya Okafor)' }).press('Enter');
  const panel = desk.getByRole('complementary');
  const loading = new Promise((resolve) => desk.route(`**/${getDeskClient.name}/**`, resolve, { times: 1 }));
  await panel.getByRole('combobox', { name: 'Client' }).fill('jordan');
  await panel.getByRole('option', { name: 'Jordan Rivera' }).click();
  const request = await loading;
  const service = panel.getByRole('combobox', { name: 'Add a service' });
  await service.fill('myers');
  await request.continue();
  await panel.getByRole('button', { name: 'Remove (Jordan Rivera)' }).waitFor();
  expect(await service.inputValue()).toBe('myers');
});
