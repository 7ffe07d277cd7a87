import { expect, test } from 'vitest';
import { getBooking, rescheduleBooking } from '../../../src/contract/bookings';
import { dismissActionItem, listActionItems } from '../../../src/contract/desk/action-items';
import { stopTexts } from '../../../src/contract/texts';
import { atClinic, clinicFile, expectRefusal, june, passTo } from '../../support/server-clinic';
import { openTextingClinic, PHONE, twilioSettings } from '../../support/server-texts';

const visit = atClinic();

test('C confirms the visit whose reminder asked, and says which', async () => {
  const { server, twilio, textedClient } = await openTextingClinic();
  const client = await textedClient();
  expect(await twilio.reply(PHONE, 'C')).toContain('no visit to confirm');
  const soon = await client.book({ visit, start: june(4) });
  await passTo(server, june(2));
  const later = await client.book({ visit, start: june(20) });
  await server.runJobs();

  expect(await twilio.reply('+12125550143', 'C')).toBeUndefined();
  expect(await twilio.reply(PHONE, ' c. ')).toContain('Your visit on Fri, Jun 4, 10:00 AM EDT is confirmed.');
  const isAttending = async ({ id }) => (await client.call(getBooking, { id })).isAttending;
  expect([await isAttending(soon), await isAttending(later)]).toEqual([true, false]);
  // A second C is about the same visit.
  expect(await twilio.reply(PHONE, 'C')).toContain('Jun 4');
  expect(await isAttending(later)).toBe(false);
});

test('C does not confirm a time that the client has not been told', async () => {
  const { server, twilio, textedClient } = await openTextingClinic();
  const client = await textedClient();
  const { id: bookingId } = await client.book({ visit, start: june(10) });
  await passTo(server, june(1, '12:00'));
  server.clock.set(june(1, '22:00'));
  await client.call(rescheduleBooking, { bookingId, start: june(11) });
  await server.runJobs();
  expect(await twilio.reply(PHONE, 'C')).toContain('no visit to confirm');
});

test('STOP ends texts and codes, START resumes them, and a repeated request does nothing', async () => {
  const { twilio, textedClient, askCode, bodies, standingOf } = await openTextingClinic();
  const client = await textedClient();
  expect(await twilio.reply(PHONE, 'stop')).toBeUndefined();
  await client.book({ visit, start: june(10) });
  await expectRefusal(askCode(client), 'text.stopped');
  expect([await standingOf(client), await bodies()]).toEqual(['stopped', []]);

  const repeated = { MessageSid: `SM${'1'.repeat(32)}` };
  await twilio.reply(PHONE, 'START', repeated);
  await client.book({ visit, start: june(11) });
  expect(await bodies()).toHaveLength(1);

  expect(await twilio.reply(PHONE, 'Arrêt')).toContain('no more texts. Reply START');
  await twilio.reply(PHONE, 'START', repeated);
  expect(await standingOf(client)).toBe('stopped');
});

test('START is no consent, and a STOP that only Twilio heard is learned from its refusal', async () => {
  const { server, twilio, textedClient, standingOf } = await openTextingClinic();
  const client = await textedClient();
  twilio.optedOut.add(PHONE);
  await client.book({ visit, start: june(10) });
  await server.runJobs();
  expect(await standingOf(client)).toBe('stopped');
  await client.call(stopTexts, {});
  await twilio.reply(PHONE, 'START');
  expect(await standingOf(client)).toBe('off');
});

test('CANCEL stops texts, and a mail says that the visit stands', async () => {
  const { server, twilio, textedClient } = await openTextingClinic();
  const client = await textedClient();
  const { id } = await client.book({ visit, start: june(10) });
  await twilio.reply(PHONE, 'Cancel');
  expect((await server.outbox(client.email)).map(({ subject }) => subject).join()).toContain(
    'cancelled no appointment',
  );
  expect((await client.call(getBooking, { id })).status).toBe('upcoming');
});

test('HELP and other words get the clinic’s phone, up to a limit, and staff see them', async () => {
  const { twilio, textedClient, atDesk } = await openTextingClinic({ name: 'Skin & <Bones>' });
  const client = await textedClient();
  expect(await twilio.reply(PHONE, 'help')).toMatch(/^Skin &amp; &lt;Bones&gt;: .*\(212\) 555-0100.*STOP/);
  expect(await twilio.reply(PHONE, 'HELP', { OptOutType: 'HELP' })).toBeUndefined();
  expect(await twilio.reply(PHONE, 'Cancel my visit please')).toContain('changed nothing');
  expect((await atDesk(client, 'reply')).messages[0].summary).toBe('Cancel my visit please');

  const answers = [];
  for (let count = 0; count < 16; count++) answers.push(await twilio.reply('+12125550143', 'HELP'));
  expect(answers.filter(Boolean)).toHaveLength(15);
});

test('a client’s own words are an action item until it is dismissed, even after STOP', async () => {
  const { server, twilio, admin, textedClient } = await openTextingClinic();
  const client = await textedClient();
  const written = ['I can’t come', 'C 不能来', 'Cancel', 'Did you get that?'];
  await twilio.reply('+12125550143', 'Who is this?');
  for (const words of ['C', 'help', ...written, 'START']) {
    server.clock.advance(1);
    await twilio.reply(PHONE, words);
  }
  const items = await admin.call(listActionItems, {});
  expect(items).toMatchObject(
    written.map((words) => ({ kind: 'textReply', clientId: client.id, reply: { words } })),
  );
  await admin.call(dismissActionItem, { itemId: items[0].id });
  expect(await admin.call(listActionItems, {})).toEqual(items.slice(1));
});

test('an unsigned reply is refused, and a STOP holds for every business on the number', async () => {
  const { server, twilio, textedClient, standingOf } = await openTextingClinic();
  const file = clinicFile({ texts: { twilio: twilioSettings } });
  file.businesses.push({ ...file.businesses[0], code: 'annex' });
  await server.apply(file);
  const client = await textedClient();
  twilio.smsUrl = twilio.smsUrl.replace('/clinic/', '/annex/');

  const form = { MessageSid: `SM${'2'.repeat(32)}`, From: PHONE, Body: 'STOP' };
  expect((await twilio.post(twilio.smsUrl, form, 'another token')).status).toBe(403);
  expect((await fetch(twilio.smsUrl, { method: 'POST', body: new URLSearchParams(form) })).status).toBe(403);
  expect(await standingOf(client)).toBe('on');
  await twilio.reply(PHONE, 'STOP');
  expect(await standingOf(client)).toBe('stopped');
});
