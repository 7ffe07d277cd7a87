import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { getCalendarFile, getReceipt } from '../../../src/contract/bookings';
import { getFormRecordPdf } from '../../../src/contract/form-records';
import { invitePerson } from '../../../src/contract/people';
import { finishSignUp } from '../../../src/contract/sign-in';
import { exportCsv } from '../../../src/server/entry/setup/export/export-csv';
import { sheets } from '../../../src/server/entry/setup/export/sheets';
import { address, atHome, expectFault, june, openClinic } from '../../support/server-clinic';
import { readPdf, sign } from '../../support/server-forms';
import { completeVisit } from '../../support/server-visits';
import { startSmtpServer } from '../../support/smtp';

// Each means something to a spreadsheet, a mail header, a template, HTML, a calendar or a PDF.
const firstName = '=1+A1\r\nBcc: spy@example.com';
const lastName = '<b>{{business}} $t(footer) $&';
const line1 = '@1 ) Tj; \\n, "<b>\r\nEND:VEVENT\rATTENDEE:x';
const name = '=1+A1 Bcc: spy@example.com <b>{{business}} $t(footer) $&';

async function afterBooking(options = {}) {
  const server = await openClinic({}, options);
  const client = await server.newClient();
  await client.call(finishSignUp, { firstName, lastName, phone: '2125550123' });
  const order = { visit: atHome('10001'), start: june(1), address: { ...address, line1 }, note: line1 };
  const { id } = await client.book({ ...order, payment: await client.addCard() });
  return { server, client, id };
}

test('a name or an address adds no header, recipient or markup to a mail', async () => {
  const smtp = await startSmtpServer();
  const { server, client } = await afterBooking({ environment: { SMTP_URL: smtp.url } });
  const invite = (email) => client.call(invitePerson, { firstName, lastName, email });
  for (const email of ['a@example.com\r\nBcc: spy@example.com', 'a@example.com,spy@example.com'])
    await expectFault(invite(email), 'email', 'field.email');
  await invite('guest@example.com');
  await server.runJobs();

  for (const { recipients, headers, html } of smtp.mails) {
    expect(recipients).toEqual([expect.not.stringContaining('spy')]);
    expect(headers.map(({ key }) => key)).not.toContain('bcc');
    expect(html).not.toContain('<b>');
  }
  const mailTo = (to) => smtp.mails.find(({ recipients }) => recipients[0] === to);
  expect(mailTo('guest@example.com').subject).toContain(name);
  expect(mailTo('guest@example.com').html).toContain('&lt;b&gt;{{business}} $t(footer) $&amp;');
  expect(mailTo(client.email).html).toContain('&quot;&lt;b&gt;');
});

test('an address adds no property to a calendar file, and a PDF prints what was typed', async () => {
  const { client, id } = await afterBooking();
  const file = Buffer.from((await client.call(getCalendarFile, { id })).base64, 'base64').toString();
  expect(file).not.toMatch(/\r(?!\n)|(?<!\r)\n/);
  const [event, ...others] = new ICAL.Component(ICAL.parse(file)).getAllSubcomponents();
  expect([others, event.hasProperty('attendee')]).toEqual([[], false]);
  expect(event.getFirstPropertyValue('location')).toContain('@1 ) Tj; \\n, "<b>');

  expect((await readPdf(await client.call(getReceipt, { id }))).text).toContain(name);
  const record = await sign(client, 'medicalConsent', {
    answers: { allergies: { yes: true, details: line1 } },
  });
  expect((await readPdf(await client.call(getFormRecordPdf, { id: record.id }))).text).toContain(
    line1.replace(/\s+/g, ' '),
  );
});

test('no cell of any export is a formula', async () => {
  const { server, id } = await afterBooking();
  await completeVisit(server.context, id);
  const cells = [];
  for (const sheet of Object.keys(sheets)) {
    const output = new PassThrough();
    const csv = text(output);
    await exportCsv(server.context, sheet, undefined, output);
    output.end();
    cells.push(...parse(await csv, { bom: true }).flat());
  }
  expect(cells).toContain(`'${name}`);
  expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell))).toEqual([]);
});
