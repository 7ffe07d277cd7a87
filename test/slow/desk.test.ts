import { expect, test } from 'vitest';
import { chooseTime } from '../support/booking-steps';
import { checkOut, confirm, go, openDesk } from '../support/desk-steps';
import { drawStroke } from '../support/form-steps';
import { pdfOf } from '../support/sample-pdf';
import { button, heading, inspect, press, see, widths } from '../support/screen';
import { headersOf, sign } from '../support/server-forms';
import { cardPayments, openServer } from '../support/site';

const dialogOf = (page) => page.getByRole('dialog');

/** At an hour of Tuesday, June 1 in Austin, which is the server's today. */
const visitAt = (hour: string, id = 'myers-cocktail', providerId = 'maya-okafor') => ({
  visit: { kind: 'facility', facilityId: 'downtown', providerId, lines: [{ id, quantity: 1 }] },
  start: Date.parse(`2027-06-01T${hour}-05:00`),
});

async function clinicWithClient() {
  const server = await openServer();
  const client = await server.signIn('client@example.com');
  return { server, client, payment: await client.addCard() };
}

test.each([375, 1200])(
  'at %i px, a visit is found in the day, started, completed and refunded',
  async (width) => {
    const { server, client, payment } = await clinicWithClient();
    await client.book({ ...visitAt('10:00'), payment, note: 'Left arm, please.' });
    const other = await server.newClient();
    await other.book(visitAt('11:30', 'b12-shot'));
    await other.book(visitAt('10:30', 'annual-checkup', 'priya-raman'));
    const page = await openDesk(server, 'admin', { width });

    await heading(page, 'Tuesday, June 1, 2027').waitFor();
    await see(page, '3 visits');
    await inspect(page, 'desk-day');
    await press(page, 'Next day');
    await see(page, '0 visits');
    await press(page, 'Today');
    await page.getByText('Casey Morgan').filter({ visible: true }).click();
    await see(page, 'Left arm, please.');
    await go(page, 'Open the full booking');
    await see(page, 'Who it is for');
    await press(page, 'Mark as arrived');
    await see(page, 'Casey Morgan has arrived.');
    await page.getByText('Arrived', { exact: true }).waitFor();
    await inspect(page, 'desk-booking');
    await press(page, 'Undo');
    await button(page, 'Mark as arrived').waitFor();

    await confirm(page, 'Start visit');
    await see(page, 'In-Progress');
    await checkOut(page, 'Complete and charge $199.00');
    expect(await cardPayments(server)).toMatchObject([{ state: 'captured', amount: 19900 }]);

    await confirm(page, 'Refund', async (dialog) => {
      await dialog.getByLabel('Amount').fill('250');
      await press(dialog, 'Refund');
      await see(dialog.getByRole('alert'), /Enter an amount from .* to \$199\.00/);
      await inspect(page, 'desk-refund');
      await dialog.getByLabel('Amount').fill('199');
    });
    await see(page, 'Refunded');

    await go(page, 'Audit log');
    await see(page, 'Refunded · $199.00');
    await inspect(page, 'desk-audit');
    await button(page, 'Casey Morgan').first().click();
    await expect.poll(() => page.getByText('Viewed a day').count()).toBe(0);
  },
);

test('reception moves one visit, cancels another without its fee, and marks a third as a no-show', async () => {
  const { server, client, payment } = await clinicWithClient();
  const [moved, cancelled, missed] = [
    await client.book({ ...visitAt('10:00'), payment }),
    await client.book({ ...visitAt('12:00'), payment }),
    await client.book(visitAt('14:00')),
  ];
  const page = await openDesk(server, 'reception', { path: `/desk/bookings/${moved.id}?business=demo` });
  async function find({ reference }) {
    await go(page, 'Search');
    await page.getByRole('searchbox').fill(reference.toLowerCase());
    await button(page, new RegExp(reference)).waitFor();
    await inspect(page, 'desk-search');
    await press(page, new RegExp(reference));
  }

  await press(page, 'Move');
  await page.getByLabel('Provider').selectOption('Daniel Reyes');
  await chooseTime(page, 3, '11:00 AM');
  await inspect(page, 'desk-move');
  await press(page, 'Move');
  await see(page, 'Thursday, June 3, 2027');
  await see(page, 'Daniel Reyes');

  await find(cancelled);
  await confirm(page, 'Cancel booking', async (dialog) => {
    await press(dialog, 'Cancel booking');
    await see(dialog, 'Choose whether to charge the fee.');
    await dialog.getByLabel('Do not charge').check();
  });
  await see(page, 'Cancelled');
  expect((await cardPayments(server)).filter(({ state }) => state === 'captured')).toEqual([]);
  expect(await page.getByRole('link', { name: 'Audit log' }).count()).toBe(0);

  server.clock.set('2027-06-01T14:20-05:00');
  const later = await openDesk(server, 'reception', { path: `/desk/bookings/${missed.id}` });
  await confirm(later, 'Mark as no-show', (dialog) => see(dialog, 'a fee of $99.50'));
  await go(later, /Action items/);
  await see(later, 'A payment is still to collect');
  await inspect(later, 'desk-action-items');
  await press(later, 'View');
  await see(later, 'Pay at the visit');
  await confirm(later, 'Mark as paid', (dialog) => see(dialog, 'you took $99.50'));
  await later.getByText('Pay at the visit').waitFor({ state: 'detached' });
  await go(later, /Action items/);
  await see(later, 'Nothing needs you');
});

test.each(widths)(
  'at %i px, reception issues a gift card, and books a call-out with it for a new client who phoned',
  async (width) => {
    const server = await openServer();
    const page = await openDesk(server, 'reception', { width });
    await go(page, 'Gift cards');
    await confirm(page, 'Issue a gift card', (dialog) => dialog.getByLabel('Amount').fill('$40'));
    const [, code] = /Gift card (\S+) is worth \$40\.00/.exec(await page.getByText(/is worth/).textContent());
    await inspect(page, 'desk-gift-cards');

    await go(page, 'Day');
    await press(page, 'New booking');
    await page.getByRole('searchbox').fill('Robin');
    await see(page, 'No client matches.');
    await press(page, 'Add Client');
    expect(await dialogOf(page).getByLabel('First name').inputValue()).toBe('Robin');
    await inspect(page, 'desk-add-client');
    for (const [label, value] of Object.entries({
      'Last name': 'Caller',
      'Email (optional)': 'robin@example.com',
      Phone: '5125550177',
    })) {
      await dialogOf(page).getByLabel(label, { exact: true }).fill(value);
    }
    await press(dialogOf(page), 'Save');

    await page.getByLabel('Place').selectOption('Mobile service');
    for (const [label, value] of Object.entries({
      'Street address': '1 Example Street',
      City: 'Austin',
      State: 'TX',
      'ZIP code': '78701',
    })) {
      await page.getByLabel(label, { exact: true }).fill(value);
    }
    await page.getByLabel('Add a service').selectOption('myers-cocktail');
    await chooseTime(page, 3, '2:00 PM');
    await page.getByLabel('Promo code or gift card').fill(code);
    await button(page, 'Book for $184.00').waitFor();
    await inspect(page, 'desk-phone-booking');
    await press(page, 'Book for $184.00');
    await heading(page, 'Robin Caller').waitFor();
    await see(page, '1 Example Street');
    expect((await server.outbox('robin@example.com')).at(-1).text).toMatch(/2:00\sPM\sCDT/);

    await press(page, 'Open client');
    await press(page, /^Correct birth date/);
    for (const [box, value] of Object.entries({ Month: '3', Day: '4', Year: '1990' }))
      await dialogOf(page).getByLabel(box).fill(value);
    await press(dialogOf(page), 'Save');
    await see(page, 'Born Mar 4, 1990');
    await inspect(page, 'desk-client');

    await go(page, 'Gift cards');
    await page.getByLabel('Find by code').fill(code.slice(-4));
    await press(page, `Void (${code})`);
    await see(dialogOf(page), 'What it has paid for stays paid.');
    await inspect(page, 'desk-void-gift-card');
    await press(dialogOf(page), 'Void gift card');
    await page.getByRole('cell', { name: 'Voided' }).waitFor();
  },
);

test('time off and dated hours name the visits in their way, and change what clients can book', async () => {
  const { server, client } = await clinicWithClient();
  const { reference } = await client.book(visitAt('10:00'));
  const page = await openDesk(server, 'reception');
  const dialog = dialogOf(page);
  await go(page, 'Hours');
  await page.getByLabel('Provider').selectOption('Maya Okafor');

  await press(page, 'Add time off');
  await dialog.getByLabel('First day').fill('2027-06-01');
  await dialog.getByLabel('Note').fill('Training');
  await press(dialog, 'Save');
  await see(dialog, reference);
  await inspect(page, 'desk-time-off');
  await press(dialog, 'Save anyway');
  await dialog.waitFor({ state: 'detached' });
  await expect(client.book(visitAt('15:00'))).rejects.toMatchObject({ code: 'time.taken' });

  await press(page, 'Change a day');
  await dialog.getByLabel('Date').fill('2027-06-01');
  await dialog.getByLabel('From').fill('09:00');
  await press(dialog, 'Save');
  await see(dialog, 'Enter both times, or neither.');
  await dialog.getByLabel('To', { exact: true }).fill('21:00');
  await press(dialog, 'Save');
  await see(page, /Downtown Clinic · 9:00\sAM\s–\u2060\s9:00\sPM/);
  await inspect(page, 'desk-hours');

  await press(page, /^Remove \(Tue, Jun 1/);
  await see(page, 'None is planned.');
  expect(await client.book(visitAt('19:00'))).toMatchObject({ status: 'upcoming' });

  const feed = await page.getByLabel('Calendar feed').inputValue();
  expect(await (await fetch(feed)).text()).toContain('DTSTART:20270601T150000Z');
  await confirm(page, 'Replace the address');
  expect((await fetch(feed)).status).toBe(404);
});

test('a doctor reads a flagged form and a document and signs as witness, while reception sees only that it is done', async () => {
  const { server, client } = await clinicWithClient();
  await sign(client, 'medicalConsent');
  await sign(client, 'toradol', { answers: { history: { chosen: ['asthma'] } } });
  const order = visitAt('10:00');
  order.visit.lines.push({ id: 'toradol', quantity: 1 });
  const { id } = await client.book(order);
  const body = new FormData();
  body.set('name', 'June labs');
  body.set('file', new File([await pdfOf(1)], 'labs.pdf'));
  await fetch(`${server.url}/api/v1/UploadMedia`, {
    method: 'POST',
    headers: headersOf(client, 'demo'),
    body,
  });

  const reception = await openDesk(server, 'reception', { path: `/desk/bookings/${id}` });
  await expect.poll(() => reception.getByText('Done', { exact: true }).count()).toBe(2);
  expect(await reception.locator('form').textContent()).not.toMatch(/consultation|June labs/i);

  const page = await openDesk(server, 'doctor', { path: '/desk/action-items' });
  await press(page.getByRole('listitem').filter({ hasText: 'a consultation is advised' }), 'View');
  await see(page, 'Asthma');
  await press(page, 'Sign as witness');
  await press(page, 'Add Signature');
  await drawStroke(page, [0.1, 0.7], [0.4, 0.2], [0.8, 0.6]);
  await press(dialogOf(page), 'Save');
  await inspect(page, 'desk-witness');
  await press(page, 'Sign and save');
  await expect.poll(() => page.getByRole('img', { name: 'The signature as it was drawn' }).count()).toBe(2);

  await press(page, 'Back');
  await see(page, 'Consultation advised');
  await inspect(page, 'desk-chart');
  await press(page, /^June labs/);
  await page.locator('canvas').waitFor();
});

test('an idle desk warns, then clears the screen', async () => {
  const { server, client } = await clinicWithClient();
  await client.book(visitAt('10:00'));
  const page = await openDesk(server, 'reception');
  await see(page, 'Casey Morgan');
  await page.context().setOffline(true);

  await page.clock.fastForward('13:30');
  await heading(page, 'Are you still there?').waitFor();
  await page.clock.fastForward('02:00');
  await see(page, 'You were logged out.');
  expect(await page.getByText('Casey Morgan').count()).toBe(0);
});

test('the desk switches business and language, and its sign-in is no use to the widget', async () => {
  const server = await openServer();
  const page = await openDesk(server, 'admin');
  await page.getByLabel('Business').selectOption('Juniper Wellness New York');
  await see(page, 'Naomi Feld');
  for (const [language, title] of Object.entries({
    Español: /^Martes/,
    Français: /^Mardi/,
    Português: /^Terça/,
  })) {
    await page.locator('select:has(option[lang])').selectOption(language);
    await heading(page, title).waitFor();
  }
  await page.reload();
  await heading(page, /^Terça/).waitFor();
  await see(page, 'Naomi Feld');

  await page.goto(`${server.url}/widget/my-Appointments?code=demo`);
  await heading(page, 'Log in or sign up').waitFor();
});
