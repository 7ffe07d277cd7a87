import { expect, test } from 'vitest';
import * as calls from '../../../src/contract/consultations';
import { answerRsvp, getRsvp } from '../../../src/contract/rsvp';
import { openWidget } from '../../../src/contract/widget';
import { formatTime } from '../../../src/domain/format-time';
import { expectRefusal } from '../../support/server-clinic';
import { castOf, consult, inAustin, openDemo, rsvpToken } from '../../support/server-virtual';

const read = ({ client }, { id }) => client.call(calls.getConsultation, { id });
const answer = (server, token, given) => server.call(answerRsvp, { token, answer: given }, { code: token });

test('a time booked across a change of the clocks reads the same everywhere', async () => {
  const cast = await openDemo((business) => Object.assign(business, { timeZone: 'America/New_York' }), {
    now: '2027-11-01T12:00:00Z',
  });
  const { server, client } = cast;
  const booked = await consult(cast, {
    start: Date.parse('2027-11-09T10:00-05:00'),
    timeZone: 'America/New_York',
  });
  const [listed] = (await client.call(calls.listConsultations, {})).consultations;
  const { request } = await server.call(getRsvp, { token: await rsvpToken(server) });
  const [mail] = await server.outbox(client.email);
  const [ask] = await server.outbox('priya.raman@example.com');

  const shown = [booked, listed, request].map(({ start }) =>
    formatTime(start, request.timeZone, 'en', 'zonedTime'),
  );
  for (const text of [...shown, mail.text, ask.text]) expect(text).toMatch(/10:00\sAM\sEST/);
  const file = await client.call(calls.getConsultationCalendarFile, { id: booked.id });
  for (const text of [mail.attachments[0].content, atob(file.base64)])
    expect(text).toContain('DTSTART:20271109T150000Z');
});

test('opening the link changes nothing, an answer is final, and a bad link is refused with its reason', async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  const booked = await consult(cast, { start: inAustin(3) });
  const stale = await rsvpToken(server);
  await client.call(calls.moveConsultation, { consultationId: booked.id, state: 'TX', start: inAustin(4) });
  await expectRefusal(answer(server, stale, 'no'), 'rsvp.withdrawn');

  const token = await rsvpToken(server);
  const flipped = token.slice(0, 30) + (token[30] === 'A' ? 'B' : 'A') + token.slice(31);
  for (const bad of [
    flipped,
    `${token}=`,
    token.slice(0, -2),
    token.slice(5),
    'demo',
    btoa('7/12'),
    token.replace('demo', 'demo-ny'),
  ])
    await expectRefusal(server.call(answerRsvp, { token: bad, answer: 'no' }), 'rsvp.invalid');
  expect(await (await fetch(`${server.url}/rsvp/${token}`)).text()).toContain(
    `<wellness-rsvp code="${token}" standalone>`,
  );
  expect(await server.call(getRsvp, { token }, { code: token })).toMatchObject({
    answer: null,
    request: { reference: booked.reference, client: { name: 'Pat Example' }, doctorName: 'Priya Raman' },
  });
  expect(await read(cast, booked)).toMatchObject({ isDoctorConfirmed: false, wasReassigned: false });

  expect(await answer(server, token, 'yes')).toEqual({ answer: 'yes', request: null });
  expect(await answer(server, token, 'no')).toEqual({ answer: 'yes', request: null });
  expect(await read(cast, booked)).toMatchObject({
    isDoctorConfirmed: true,
    doctor: { name: 'Priya Raman' },
  });

  server.clock.set(inAustin(4, '10:20'));
  await expectRefusal(server.call(getRsvp, { token }), 'rsvp.expired');
  expect((await server.call(openWidget, { code: token })).business.id).toBe('demo');
});

test('a decline passes it to another doctor and tells the client; with none left, the fee can come back', async () => {
  const cast = await openDemo();
  const { server, client } = cast;
  const booked = await consult(cast, { start: inAustin(1, '12:00') });
  await answer(server, await rsvpToken(server), 'no');
  expect(await read(cast, booked)).toMatchObject({
    status: 'scheduled',
    wasReassigned: true,
    doctor: { name: 'Samuel Adler' },
    feeToCancel: 2950,
  });
  expect((await server.outbox(client.email)).at(-1).subject).toMatch(/has a new doctor/);

  await answer(server, await rsvpToken(server, 'samuel.adler'), 'no');
  expect(await read(cast, booked)).toMatchObject({
    status: 'noDoctor',
    actions: ['rebook', 'cancel'],
    feeToCancel: 0,
  });
  expect((await server.outbox(client.email)).at(-1).subject).toMatch(/^Please rebook/);
  expect((await server.outbox('austin@example.com')).at(-1).subject).toMatch(/has no doctor/);
});

test('of two overlapping consultations, the second "Will attend" reports the clash and goes to another doctor', async () => {
  const cast = await openDemo(({ providers }) =>
    providers.push({ ...providers.at(-1), key: 'third', name: 'Dana Third', email: 'third@example.com' }),
  );
  const { server } = cast;
  const other = await castOf(server);
  const start = inAustin(3);
  const passedOn = await consult(cast, { start });
  await answer(server, await rsvpToken(server), 'no');
  const tokens = [await rsvpToken(server, 'samuel.adler')];
  const own = await consult(other, { start, doctorId: 'samuel-adler' });
  tokens.unshift(await rsvpToken(server, 'samuel.adler'));

  expect((await answer(server, tokens[0], 'yes')).answer).toBe('yes');
  expect((await answer(server, tokens[1], 'yes')).answer).toBe('clash');
  expect((await read(other, own)).doctor.name).toBe('Samuel Adler');
  expect((await read(cast, passedOn)).doctor.name).toBe('Dana Third');

  // Saying yes is what takes a stand-in's time.
  await answer(server, await rsvpToken(server, 'third'), 'yes');
  await expectRefusal(consult(other, { start, doctorId: 'third' }), 'time.taken');
});
