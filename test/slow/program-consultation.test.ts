import { expect, test } from 'vitest';
import { logIn } from '../support/booking-steps';
import { heading, inspect, press, see } from '../support/screen';
import { workUntil } from '../support/server-desk';
import { castOf, consult, decide, programAt } from '../support/server-virtual';
import { cardPayments, openServer, openTab } from '../support/site';

async function programAbout(step: string) {
  const server = await openServer();
  const cast = await castOf(server, await server.signIn('client@example.com'));
  const program = await programAt(cast, step);
  async function open(options = {}) {
    const page = await openTab(server, options);
    await page.goto(`${server.url}/widget-business/demo/my-Appointments/psf-booking-detail/${program.id}`);
    return page;
  }
  return { cast, server, program, open };
}

test("a program's page leads into its call and, once that has lapsed, to a new time", async () => {
  const { server, program, open } = await programAbout('joinConsultation');
  const page = await open();
  await logIn(page);
  await press(page, 'Join video call');
  await heading(page, 'Check your camera and microphone').waitFor();

  await workUntil(server, program.consultation.start + 3_600_000);
  await page.goBack();
  await press(page, 'Rebook consultation');
  await expect.poll(() => page.getByLabel('Which state will you be in?').count()).toBe(1);
});

test('a program that is denied says so, in French too, and only its fee stays', async () => {
  const { cast, server, program, open } = await programAbout('bookConsultation');
  const review = await consult(cast, { about: { kind: 'program', id: program.id }, start: undefined });
  await decide(cast, review.id, { outcome: 'denied', message: 'Please see your own physician.' });
  const page = await open();
  await logIn(page);
  await see(page, 'Unapproved by healthcare professional');
  await page.getByLabel('Language').selectOption('Français');
  await see(page, /99,00\s\$/);
  await inspect(page, 'program-denied');
  expect((await cardPayments(server)).filter(({ state }) => state !== 'voided')).toMatchObject([
    { amount: 9900 },
  ]);
});
