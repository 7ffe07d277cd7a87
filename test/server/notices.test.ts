import { expect, test } from 'vitest';
import { cancelBooking, getCalendarFile, getReceipt, rescheduleBooking } from '../../src/contract/bookings';
import { languages } from '../../src/domain/language';
import { address, atClinic, atHome, june, openClinic, passTo } from '../support/server-clinic';
import { readPdf } from '../support/server-forms';
import { completeVisit } from '../support/server-visits';

async function booked(order = {}, changes = {}) {
  const server = await openClinic(changes);
  const client = await server.newClient();
  const payment = await client.addCard();
  const { id } = await client.book({ visit: atClinic(), start: june(10), payment, ...order });
  return {
    server,
    mails: () => server.outbox(client.email),
    download: (call) => client.call(call, { id }),
    complete: () => completeVisit(server.context, id),
    move: (start) => client.call(rescheduleBooking, { bookingId: id, start }),
    cancel: (expectedFee = 0) => client.call(cancelBooking, { bookingId: id, expectedFee }),
    reminders: async () => (await server.outbox()).filter(({ subject }) => subject.startsWith('Reminder')),
  };
}

const property = (calendar, name) => new RegExp(`^${name}:(.*)\r$`, 'm').exec(calendar)[1];

test('a cancelled visit sends no reminder', async () => {
  const { server, cancel, reminders } = await booked();
  await cancel();
  await passTo(server, june(9));
  expect(await reminders()).toEqual([]);
});

test('a moved visit sends one reminder, for the new time, even if it was moved there twice', async () => {
  const { server, move, reminders } = await booked();
  for (const day of [12, 11, 12]) await move(june(day));
  await passTo(server, june(9));
  expect(await reminders()).toEqual([]);
  await passTo(server, june(11));
  expect(await reminders()).toMatchObject([{ text: expect.stringContaining('June 12, 2027') }]);
});

test('booking, moving twice and cancelling send four calendar files of one event', async () => {
  const { mails, move, cancel, download } = await booked();
  await move(june(11));
  await move(june(12));
  await cancel();
  const files = (await mails()).map(({ attachments }) => attachments[0].content);
  const all = (name) => files.map((file) => property(file, name));
  expect(new Set(all('UID')).size).toBe(1);
  expect(all('SEQUENCE')).toEqual(['0', '1', '2', '3']);
  expect(all('STATUS')).toEqual(['CONFIRMED', 'CONFIRMED', 'CONFIRMED', 'CANCELLED']);
  expect(Buffer.from((await download(getCalendarFile)).base64, 'base64').toString()).toBe(files[3]);
});

test("a visit after the clocks change is mailed in that day's zone, and its subject names no service", async () => {
  const { mails } = await booked({ start: Date.parse('2027-11-09T15:00Z') });
  const [{ subject, text, attachments }] = await mails();
  expect(text).toMatch(/November 9, 2027, 10:00\sAM EST/);
  expect(property(attachments[0].content, 'DTSTART')).toBe('20271109T150000Z');
  expect(property(attachments[0].content, 'DTEND')).toBe('20271109T154500Z');
  expect(subject + attachments[0].content).not.toContain('Drip');
});

test.each(languages)('mail in %s has all its words, and markup in a name stays text', async (language) => {
  const { mails, cancel } = await booked({ language }, { name: 'A <b>&</b> B' });
  await cancel();
  for (const { text, html } of await mails()) {
    expect(html).toContain(`<html lang="${language}">`);
    expect(html).toContain('A &lt;b&gt;&amp;&lt;/b&gt; B');
    expect(html).not.toMatch(/<b>|>\s*(false|undefined)\s*</);
    expect(text).not.toMatch(/\{\{|\.(body|heading)|facts\./);
  }
});

test('a receipt shows each stage of the bill, and what paid it', async () => {
  const order = { visit: atHome('10001', { drip: 2, boost: 1 }), address, codes: ['SAVE15', 'GIFT'] };
  const { complete, download } = await booked(order);
  await complete();
  expect((await readPdf(await download(getReceipt))).text).toMatch(
    /Subtotal \$433.00 .*-\$43.30 .*-\$58.46 .*\$25.00 Total \$356.24 .*gift card \$50.00 .*1111 \$306.24$/,
  );
});

test('a receipt is in the language of the booking, and shows a late fee', async () => {
  const { server, cancel, download } = await booked({ language: 'fr' });
  await passTo(server, june(10, '09:00'));
  await cancel(9950);
  expect((await readPdf(await download(getReceipt))).text).toMatch(/Perfusion éclair 199,00 \$.* 99,50 \$/);
});
