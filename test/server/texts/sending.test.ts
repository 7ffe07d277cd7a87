import { expect, test } from 'vitest';
import { cancelBooking, rescheduleBooking } from '../../../src/contract/bookings';
import { markOnTheWay } from '../../../src/contract/desk/calendar';
import { proveTextNumber, sendTextCode } from '../../../src/contract/texts';
import { joinWaitlist } from '../../../src/contract/waitlist';
import { languages } from '../../../src/domain/language';
import { HOUR } from '../../../src/domain/time';
import {
  address,
  atClinic,
  atHome,
  drip,
  june,
  nurse,
  openClinic,
  passTo,
} from '../../support/server-clinic';
import { openTextingClinic, PHONE, twilioSettings } from '../../support/server-texts';
import { consult, inAustin, openDemo } from '../../support/server-virtual';

const visit = atClinic();

test.each(languages)(
  'each notice of a visit is texted once in %s, and names no service',
  async (language) => {
    const services = [{ ...drip, forms: ['infusionConsent'] }];
    const { server, textedClient, bodies } = await openTextingClinic({ services });
    const client = await textedClient();
    const { id: bookingId } = await client.book({ visit, start: june(10), language });
    await server.runJobs();
    await client.call(rescheduleBooking, { bookingId, start: june(11) });
    for (const day of [1, 8, 9, 10]) await passTo(server, june(day));
    await client.call(cancelBooking, { bookingId, expectedFee: 0 });

    const all = await bodies();
    expect(new Set(all).size).toBe(6);
    for (const body of all) expect(body).toMatch(/^Example Clinic: .*10:00.* EDT.* STOP/);
    expect(all.join()).not.toMatch(/drip|perfusion|\{\{|\bcancel\b/i);
    if (language === 'en')
      expect(all[3]).toContain(
        'Your visit is on Fri, Jun 11, 10:00 AM EDT. Reply C to confirm. Changes are free until Thu, Jun 10, 10:00 AM EDT.',
      );
  },
);

test('quiet hours are the client’s, and a text that waits gives way to a change', async () => {
  const { server, textedClient, bodies, atDesk } = await openTextingClinic();
  const client = await textedClient(PHONE, { timeZone: 'America/Los_Angeles' });
  const { id: bookingId } = await client.book({ visit, start: june(10) });
  await client.call(rescheduleBooking, { bookingId, start: june(11) });
  await passTo(server, june(1, '10:59'));
  expect((await atDesk(client, 'text')).messages).toMatchObject([
    { state: 'waiting', at: june(1, '11:00') },
    { state: 'dropped', reason: 'replaced' },
  ]);
  await passTo(server, june(1, '11:00'));
  expect(await bodies()).toEqual([expect.stringContaining('moved to Fri, Jun 11')]);
});

test('a device that says UTC gets the clinic’s quiet hours', async () => {
  const { server, textedClient, atDesk } = await openTextingClinic();
  const client = await textedClient(PHONE, { timeZone: 'UTC' });
  server.clock.set(june(2, '05:00'));
  await client.book({ visit, start: june(10) });
  expect((await atDesk(client, 'text')).messages).toMatchObject([{ at: june(2, '08:00') }]);
});

test('a reminder that quiet hours would hold past its visit is only mailed', async () => {
  const { server, textedClient, atDesk } = await openTextingClinic({ scheduling: { reminderHours: 2 } });
  const client = await textedClient(PHONE, { timeZone: 'America/Los_Angeles' });
  await client.book({ visit, start: june(2) });
  await passTo(server, june(1, '12:00'));
  await passTo(server, june(2, '08:00'));
  expect((await atDesk(client)).messages.slice(0, 2)).toMatchObject([
    { kind: 'text', state: 'dropped', reason: 'late' },
    { kind: 'mail', state: 'sent', summary: expect.stringContaining('Reminder') },
  ]);
});

test('On my way does not wait for the morning', async () => {
  const { server, admin, textedClient, bodies } = await openTextingClinic();
  const client = await textedClient(PHONE, { timeZone: 'America/Los_Angeles' });
  const { id } = await client.book({ visit: atHome('10001'), address, start: june(1) });
  await admin.call(markOnTheWay, { bookingId: id });
  await server.runJobs();
  expect(await bodies()).toEqual(['Example Clinic: Nurse ana is on the way to you. Reply STOP to opt out.']);
});

test('a freed time is offered by text to a client on the waitlist', async () => {
  const hours = { main: { 'mon-sun': '10:00-11:00' } };
  const { server, textedClient, bodies } = await openTextingClinic({ providers: [nurse('ana', { hours })] });
  const [booker, waiter] = [await server.newClient(), await textedClient()];
  const { id } = await booker.book({ visit, start: june(10) });
  const parts = ['morning'];
  await waiter.call(joinWaitlist, { visit, firstDate: '2027-06-10', lastDate: '2027-06-10', parts });
  await booker.call(cancelBooking, { bookingId: id, expectedFee: 0 });
  await passTo(server, june(1, '08:10'));
  expect(await bodies()).toEqual([expect.stringMatching(/Thu, Jun 10, 10:00 AM EDT.*\/t#\w{16} /)]);
});

test('a call is texted when it is booked, and when it is about to start, whatever the hour', async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  const texts = async () =>
    (
      await server.db
        .selectFrom('messages')
        .select('content')
        .where('phone', 'is not', null)
        .where('state', '=', 'delivered')
        .orderBy('id')
        .execute()
    ).map(({ content }) => server.context.sealer.open(content).body);
  await client.call(sendTextCode, { phone: PHONE, agrees: true, timeZone: 'Pacific/Honolulu' });
  await client.call(proveTextNumber, { code: /\d{6}/.exec((await texts())[0])[0] });
  await consult(cast, { start: inAustin(2) });
  for (const time of [inAustin(1, '13:00'), inAustin(2, '09:30')]) await passTo(server, time);
  expect((await texts()).join('\n')).toMatch(
    /Your call is booked for Wed, Jun 2.*Your call starts soon.*Join here: http/s,
  );
});

test.each(['lose', 'crash'])('a text whose answer goes wrong (%s) is never sent again', async (trouble) => {
  const { server, twilio, textedClient, bodies, atDesk } = await openTextingClinic();
  const client = await textedClient();
  twilio.next = trouble;
  await client.book({ visit, start: june(10) });
  // A process that dies leaves its job to be run again.
  const job = await server.db
    .selectFrom('jobs')
    .selectAll()
    .where('kind', '=', 'sendText')
    .executeTakeFirst();
  await server.runJobs();
  await server.db.insertInto('jobs').values(job).execute();
  await passTo(server, june(2));
  expect(await bodies()).toHaveLength(1);
  expect((await atDesk(client, 'text')).messages).toMatchObject([{ state: 'unknown' }]);

  for (const status of ['delivered', 'sent']) await twilio.report(twilio.taken[0], status);
  expect((await atDesk(client, 'text')).messages).toMatchObject([{ state: 'delivered' }]);
});

test('a text that Twilio surely did not take is tried again, but not in the night', async () => {
  const { server, twilio, textedClient, bodies, atDesk } = await openTextingClinic();
  const client = await textedClient();
  await twilio.close();
  await client.book({ visit, start: june(10) });
  await server.runJobs();
  expect((await atDesk(client, 'text')).messages).toMatchObject([{ state: 'retrying' }]);
  await twilio.reopen();
  twilio.next = [429, 20429];
  for (const time of ['09:00', '20:00']) await passTo(server, june(1, time));
  expect(await bodies()).toEqual([]);
  await passTo(server, june(2, '08:00'));
  expect(await bodies()).toHaveLength(1);
});

test('staff see that a text did not arrive, without its link, and only a signed report counts', async () => {
  const { server, twilio, textedClient, atDesk } = await openTextingClinic();
  const client = await textedClient();
  await client.book({ visit, start: june(10) });
  await server.runJobs();
  const [sent] = twilio.taken;
  expect((await twilio.post(sent.reportTo, { MessageStatus: 'delivered' }, 'another token')).status).toBe(
    403,
  );
  await twilio.report(sent, 'undelivered', { ErrorCode: '30003' });
  expect((await atDesk(client, 'text')).messages).toMatchObject([
    { state: 'failed', errorCode: 30003, summary: 'Your visit is booked for Thu, Jun 10, 10:00 AM EDT.' },
  ]);
});

test('past the daily limit only the mail goes', async () => {
  const sender = `MG${'a'.repeat(32)}`;
  const { server, textedClient, bodies } = await openTextingClinic({
    texts: { dailyLimit: 3, twilio: { ...twilioSettings, sender } },
  });
  const client = await textedClient();
  for (const day of [10, 11, 12, 13]) await client.book({ visit, start: june(day) });
  expect([(await bodies()).length, (await server.outbox(client.email)).length]).toEqual([2, 4]);
});

test.each([
  [{}, [48, 24]],
  [{ cancellation: { freeHours: 72, feePercent: 50 } }, [96, 24]],
  [{ cancellation: { freeHours: 72, feePercent: 0 } }, [24]],
  [{ scheduling: { reminderHours: 5 } }, [5]],
  [{ scheduling: { reminderHours: [2, 48] } }, [48, 2]],
])('with %j, reminders come %j hours before', async (settings, expected) => {
  const server = await openClinic(settings);
  await (await server.newClient()).book({ visit: atClinic(), start: june(10) });
  for (const hours of [120, 96, 72, 48, 24, 5, 2, 1]) await passTo(server, june(10) - hours * HOUR);
  const reminders = (await server.outbox()).filter(({ subject }) => subject.startsWith('Reminder'));
  expect(reminders.map(({ sentAt }) => (june(10) - sentAt) / HOUR)).toEqual(expected);
});
