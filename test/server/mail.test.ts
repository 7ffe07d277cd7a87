import { expect, test } from 'vitest';
import { cancelBooking } from '../../src/contract/bookings';
import { listActionItems } from '../../src/contract/desk/action-items';
import { invitePerson } from '../../src/contract/people';
import { languages } from '../../src/domain/language';
import { MINUTE } from '../../src/domain/time';
import { atClinic, drip, june, nurse, openClinic, passTo } from '../support/server-clinic';
import { demoStaff, workUntil } from '../support/server-desk';
import { sign } from '../support/server-forms';
import { startSmtpServer } from '../support/smtp';

const providers = [nurse('ana', { email: 'ana@example.com' })];
const services = [{ ...drip, forms: ['infusionConsent'] }];

test.each(languages)(
  'in %s, the clinic and provider hear of a booking and its cancelling, but not whose',
  async (language) => {
    const server = await openClinic({ providers, language });
    const client = await server.newClient();
    const { id, reference } = await client.book({ visit: atClinic(), start: june(10) });
    await client.call(cancelBooking, { bookingId: id, expectedFee: 0 });
    for (const to of ['desk@example.com', 'ana@example.com']) {
      const mails = await server.outbox(to);
      expect(new Set(mails.map(({ subject }) => subject)).size).toBe(2);
      for (const { subject, text, html } of mails) {
        expect(subject).toContain(reference);
        expect(html).toContain(`<html lang="${language}">`);
        expect(text).toContain(`${server.url}/desk/bookings/${id}?business=clinic`);
        expect(text).not.toMatch(/Pat |Drip|Perfusion|staff\.|\{\{/);
      }
    }
  },
);

test('only those with forms to sign are asked for them, two days ahead and in the reminder', async () => {
  const server = await openClinic({ services, scheduling: { reminderHours: 24 } });
  const client = await server.newClient();
  const guest = await client.call(invitePerson, {
    firstName: 'Gil',
    lastName: 'Guest',
    email: 'gil@example.com',
  });
  const attendees = [client, guest].map(({ id }) => ({ serviceId: 'drip', personId: id }));
  await client.book({ visit: atClinic({ drip: 2 }), start: june(10), attendees });
  await sign(client, 'infusionConsent');
  for (const day of [8, 9]) await passTo(server, june(day));

  const later = async (to) =>
    (await server.outbox(to)).filter(({ subject }) => /^(Forms|Reminder)/.test(subject));
  expect(await later('gil@example.com')).toMatchObject([
    { subject: 'Forms to sign before your visit with Example Clinic on Jun 10, 2027' },
    { text: expect.stringContaining('This visit has forms') },
  ]);
  expect(await later(client.email)).toMatchObject([{ text: expect.not.stringContaining('forms') }]);
});

test('a mail outage shows at the desk, and after a restart every notice arrives once', async () => {
  const smtp = await startSmtpServer();
  const server = await openClinic(
    { providers },
    { environment: { SMTP_URL: smtp.url, MAIL_FROM: 'book@example.com' } },
  );
  const [client, admin] = [await server.newClient(), await demoStaff(server)];
  const everyone = ['ana@example.com', 'desk@example.com', client.email];
  smtp.trouble.refuse = 451;
  expect((await client.book({ visit: atClinic(), start: june(10), language: 'es' })).status).toBe('upcoming');
  const wait = () => workUntil(server, server.clock.now() + 2 * MINUTE);
  for (let round = 0; round < 3; round++) await wait();
  expect((await admin.call(listActionItems, {})).map(({ job }) => job.target).toSorted()).toEqual(everyone);

  await server.restart();
  smtp.trouble.refuse = 0;
  for (let round = 0; round < 2; round++) await wait();
  expect(smtp.mails.flatMap(({ recipients }) => recipients).toSorted()).toEqual(everyone);
  expect(smtp.mails.find(({ recipients }) => recipients[0] === client.email)).toMatchObject({
    html: expect.stringContaining('<html lang="es">'),
    attachments: [
      { mimeType: 'text/calendar', content: expect.stringContaining('DTSTART:20270610T140000Z') },
    ],
  });
  expect(await admin.call(listActionItems, {})).toEqual([]);
});
