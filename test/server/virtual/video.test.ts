import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { getConsultation } from '../../../src/contract/consultations';
import { controlRoom, exchangeAsDoctor, joinAsDoctor } from '../../../src/contract/desk/consultations';
import { exchangeSignals, joinVideo } from '../../../src/contract/video';
import { readConsultation } from '../../../src/server/offerings/consultations/records';
import { exchange } from '../../../src/server/offerings/consultations/room';
import { checkConsultations } from '../../../src/server/office/checks/consultations';
import { peekAtSettings } from '../../../src/server/platform/context/settings';
import { callerOf } from '../../support/server-caller';
import { expectRefusal } from '../../support/server-clinic';
import { workUntil } from '../../support/server-desk';
import { readTwilioToken, startTwilioRooms } from '../../support/server-twilio';
import { consult, inAustin, meet, openDemo, staffOf } from '../../support/server-virtual';

const start = inAustin(2);

test('only that client and that doctor enter, from ten minutes before, with the servers that are set', async () => {
  const environment = {
    STUN_URLS: 'stun:stun.example.com:3478',
    TURN_URLS: 'turns:turn.example.com:443',
    TURN_SECRET: 'shared',
  };
  const cast = await openDemo(undefined, { environment });
  const { server, client, doctor, reception } = cast;
  const room = { consultationId: (await consult(cast, { start })).id };
  await workUntil(server, inAustin(2, '09:50') - 1);
  await expectRefusal(client.call(joinVideo, room), 'video.tooEarly');
  await expectRefusal(doctor.call(joinAsDoctor, room), 'video.tooEarly');
  server.clock.advance(1);
  const { connectionId, transport } = await client.call(joinVideo, room);
  const [stun, turn] = transport.iceServers;
  expect([stun.urls, turn.urls]).toEqual([[environment.STUN_URLS], [environment.TURN_URLS]]);
  expect(turn.credential).toBe(createHmac('sha1', 'shared').update(turn.username).digest('base64'));

  const [stranger, colleague] = [await server.newClient(), await staffOf(server, 'doctor2')];
  await expectRefusal(stranger.call(joinVideo, room), 'request.notFound');
  await expectRefusal(stranger.call(exchangeSignals, { ...room, connectionId }), 'request.notFound');
  await expectRefusal(colleague.call(joinAsDoctor, room), 'desk.notClinician');
  await expectRefusal(colleague.call(exchangeAsDoctor, { ...room, connectionId }), 'desk.notClinician');
  await expectRefusal(reception.call(joinAsDoctor, room), 'desk.forbidden');
  expect((await doctor.call(exchangeAsDoctor, { ...room, connectionId })).room).toBe('replaced');

  const findingsWith = async (settings) => {
    const business = await server.context.catalogs.business('demo');
    const findings = [];
    for await (const finding of checkConsultations(
      { ...server.context, settings: peekAtSettings(settings) },
      business,
    ))
      findings.push(finding);
    return findings.filter(({ verdict }) => verdict !== 'ok');
  };
  expect(await findingsWith({})).toMatchObject([{ verdict: 'note', code: 'noStun' }]);
  expect(await findingsWith(environment)).toEqual([]);
  expect(() => peekAtSettings({ STUN_URLS: 'https://example.com' })).toThrow('STUN_URLS must be addresses');
  expect(() => peekAtSettings({ TURN_URLS: environment.TURN_URLS })).toThrow('set TURN_SECRET');
  expect(() => peekAtSettings({ TWILIO_API_SECRET: 'alone' })).toThrow('Set all of');
});

test('signals pass once and in order between two servers, and a new connection starts afresh', async () => {
  const cast = await openDemo();
  const { server, client, doctor } = cast;
  const booked = await consult(cast, { start });
  const consultationId = booked.id;
  const twin = await server.startTwin();
  try {
    const elsewhere = { call: callerOf(twin.url, 'demo', { token: doctor.token, clientId: doctor.id }) };
    const seats = await meet({ ...cast, doctor: elsewhere }, booked);
    const say = (...bodies) =>
      bodies.map((body, index) => ({ number: index + 1, to: seats.doctor.connectionId, body }));
    expect(await seats.client({ send: say('offer') })).toMatchObject({
      room: 'open',
      peer: { name: 'Priya Raman' },
    });
    const heard = await seats.doctor();
    await seats.client({ send: say('offer', 'one', 'two') });
    expect([heard.messages, (await seats.doctor({ cursor: heard.cursor })).messages]).toEqual([
      ['offer'],
      ['one', 'two'],
    ]);

    const { connectionId } = await client.call(joinVideo, { consultationId });
    expect((await seats.client()).room).toBe('replaced');
    const poll = (more) => client.call(exchangeSignals, { consultationId, connectionId, ...more });
    await poll({ send: say('fresh') });
    expect(await seats.doctor({ cursor: heard.cursor })).toMatchObject({
      peer: { connectionId },
      messages: ['fresh'],
    });

    const control = (action) => elsewhere.call(controlRoom, { consultationId, action });
    await control('pause');
    expect((await poll()).room).toBe('paused');
    await control('resume');
    server.clock.advance(15_000);
    expect(await poll()).toMatchObject({ room: 'open', peer: null });
    await poll({ leaving: true });
    expect((await seats.doctor()).peer).toBeNull();
    expect((await control('end')).status).toBe('pending');
    expect((await poll()).room).toBe('ended');
    expect(await server.db.selectFrom('videoSignals').selectAll().execute()).toEqual([]);
  } finally {
    await twin.close();
  }
});

test('a poll that is under way as the doctor ends the call hears that it has ended', async () => {
  const cast = await openDemo();
  const { context } = cast.server;
  const booked = await consult(cast, { start });
  const consultationId = booked.id;
  const { connectionId } = (await meet(cast, booked)).client;
  const asThePollReadIt = await readConsultation(context, consultationId);
  await cast.doctor.call(controlRoom, { consultationId, action: 'end' });
  const signals = { consultationId, connectionId, cursor: '', send: [], leaving: false };
  expect((await exchange(context, asThePollReadIt, 'client', signals)).room).toBe('ended');
});

test('a client who is kept waiting gets another doctor, and then hears that there is none', async () => {
  const cast = await openDemo();
  const { server, client, doctor } = cast;
  const { id: consultationId } = await consult(cast, { start });
  await workUntil(server, start);
  const { connectionId } = await client.call(joinVideo, { consultationId });
  async function at(time) {
    await workUntil(server, inAustin(2, time));
    return client.call(exchangeSignals, { consultationId, connectionId });
  }
  expect(await at('10:04')).toMatchObject({ room: 'open', peer: null });
  expect(await at('10:05')).toMatchObject({ room: 'reassigned', doctorName: 'Samuel Adler' });
  await expectRefusal(doctor.call(joinAsDoctor, { consultationId }), 'desk.notClinician');
  expect((await at('10:09')).room).toBe('reassigned');
  expect((await at('10:10')).room).toBe('noDoctor');
  expect(await client.call(getConsultation, { id: consultationId })).toMatchObject({
    status: 'noDoctor',
    feeToCancel: 0,
  });
});

test('with Twilio, joining opens one room and gives a token for it alone, and ending closes it', async () => {
  const twilio = await startTwilioRooms();
  const cast = await openDemo(undefined, twilio.options);
  const { server, client, doctor } = cast;
  const booked = await consult(cast, { start });
  const room = { consultationId: booked.id };
  await workUntil(server, start);
  expect(twilio.rooms).toEqual([]);
  twilio.trouble.isDown = true;
  await expectRefusal(client.call(joinVideo, room), 'video.unavailable');
  twilio.trouble.isDown = false;

  const { transport } = await client.call(joinVideo, room);
  const { TWILIO_API_KEY: iss, TWILIO_ACCOUNT_SID: sub } = twilio.options.environment;
  const iat = start / 1000;
  expect(readTwilioToken(transport.token)).toEqual([
    { alg: 'HS256', typ: 'JWT', cty: 'twilio-fpa;v=1' },
    {
      iss,
      sub,
      iat,
      jti: `${iss}-${iat}`,
      exp: iat + 6 * 3600,
      grants: { identity: 'client', video: { room: transport.room } },
    },
  ]);
  await meet(cast, booked);
  await doctor.call(controlRoom, { ...room, action: 'end' });
  await server.runJobs();
  expect(twilio.rooms).toMatchObject([
    { unique_name: transport.room, max_participants: 2, status: 'completed' },
  ]);

  for (const path of ['/desk', '/widget-business/demo']) {
    const { headers } = await fetch(server.url + path);
    expect(headers.get('Content-Security-Policy')).toMatch(
      /connect-src 'self' wss:\/\/global\.vss\.twilio\.com/,
    );
    expect(headers.get('Permissions-Policy')).toContain('camera=(self), microphone=(self)');
  }
});
