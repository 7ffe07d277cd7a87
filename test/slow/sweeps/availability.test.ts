import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listProviders, listTimes } from '../../../src/contract/availability';
import { cancelBooking, listBookings } from '../../../src/contract/bookings';
import { releaseTime, reserveTime } from '../../../src/contract/checkout';
import { MINUTE } from '../../../src/domain/time';
import { seedOr } from '../../support/seeds';
import {
  address,
  atClinic,
  atHome,
  clinicFile,
  expectRefusal,
  facility,
  june,
  nurse,
  openClinic,
  timesOn,
} from '../../support/server-clinic';

const working = (hours) => ({ providers: [nurse('ana', { hours: { main: { 'mon-sun': hours } } })] });
const firstOn = (starts, date) =>
  new Date(starts.find((start) => start >= Date.parse(`${date}T05:00Z`))).toISOString();
const visit = atClinic();

test('the first start follows the clocks when they go forward', async () => {
  const server = await openClinic(working('13:00-18:00'), { now: '2027-03-01T12:00Z' });
  const { starts } = await server.call(listTimes, { visit });
  expect(firstOn(starts, '2027-03-13')).toBe('2027-03-13T18:00:00.000Z');
  expect(firstOn(starts, '2027-03-14')).toBe('2027-03-14T17:00:00.000Z');
});

test('one month holds times from both sides of a change of the clocks, and both book', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  const { starts } = await server.call(listTimes, { visit, month: '2027-11' });
  const firsts = [firstOn(starts, '2027-11-05'), firstOn(starts, '2027-11-08')];
  expect(firsts).toEqual(['2027-11-05T13:00:00.000Z', '2027-11-08T14:00:00.000Z']);
  for (const start of firsts.map(Date.parse))
    expect(await client.book({ visit, start })).toMatchObject({ start, status: 'upcoming' });
});

test('every time of a long day books and lists under that date, past midnight UTC too', async () => {
  const server = await openClinic(working('09:00-21:00'));
  const client = await server.newClient();
  const times = await timesOn(server, 15);
  expect([times.length, times.at(-1)]).toEqual([45, '20:00']);
  for (const time of times) {
    const { id } = await client.book({ visit, start: june(15, time) });
    const { bookings } = await client.call(listBookings, {
      status: 'upcoming',
      fromDate: '2027-06-15',
      toDate: '2027-06-15',
    });
    expect(bookings).toMatchObject([{ id }]);
    await client.call(cancelBooking, { bookingId: id, expectedFee: 0 });
  }
});

test('a start after midnight lists under its own date and month', async () => {
  const server = await openClinic(working('22:00-02:00'));
  expect((await server.call(listTimes, { visit, month: '2027-06' })).starts.at(-1)).toBe(june(30, '23:45'));
  expect((await server.call(listTimes, { visit, month: '2027-07' })).starts[0]).toBe(
    Date.parse('2027-07-01T00:00-04:00'),
  );
});

test('the buffer after a visit cannot be booked', async () => {
  const client = await (await openClinic()).newClient();
  expect(await client.book({ visit, start: june(3, '10:00') })).toMatchObject({ end: june(3, '10:45') });
  await expectRefusal(client.book({ visit, start: june(3, '10:45') }), 'time.taken');
  expect(await client.book({ visit, start: june(3, '11:00') })).toMatchObject({ status: 'upcoming' });
});

test('notice, the horizon, holidays and the end of a license all limit the times', async () => {
  const server = await openClinic({
    scheduling: { noticeMinutes: 180, horizonDays: 20 },
    holidays: ['2027-06-04'],
    providers: [nurse('ana', { licenses: [{ state: 'NY', expires: '2027-06-10' }] }), nurse('bo')],
  });
  expect((await timesOn(server, 1))[0]).toBe('11:00');
  expect(await timesOn(server, 4)).toEqual([]);
  const month = await server.call(listTimes, { visit });
  expect(month).toMatchObject({
    month: '2027-06',
    firstDay: '2027-06-01',
    lastDay: '2027-06-21',
    nextStart: null,
  });
  expect(month.starts.at(-1)).toBe(june(21, '16:00'));
  expect((await server.call(listTimes, { visit: { ...visit, providerId: 'ana' } })).starts.at(-1)).toBe(
    june(10, '16:00'),
  );
});

test('dated hours replace a day, and time off is busy', async () => {
  const server = await openClinic();
  const shifts = JSON.stringify([{ opens: 18 * 60, closes: 19 * 60 + 15 }]);
  await server.db
    .insertInto('datedHours')
    .values({ providerId: 'ana', place: 'clinic/main', date: '2027-06-03', shifts })
    .execute();
  expect(await timesOn(server, 3)).toEqual(['18:00', '18:15']);

  const timeOff = {
    id: 'leave',
    kind: 'timeOff',
    providerId: 'ana',
    people: 0,
    startsAt: june(1, '00:00'),
    endsAt: Date.parse('2027-08-02T12:00-04:00'),
  };
  await server.db.insertInto('calendarEntries').values(timeOff).execute();
  expect(await server.call(listTimes, { visit, month: '2027-06' })).toMatchObject({
    starts: [],
    nextStart: timeOff.endsAt,
  });
  expect((await server.call(listTimes, { visit })).month).toBe('2027-08');
  expect((await server.call(listProviders, { visit })).providers[0].nextStart).toBe(timeOff.endsAt);
});

test('a provider must offer every line and be licensed in the state', async () => {
  const providers = [
    nurse('ana'),
    nurse('bo', { services: ['drip'] }),
    nurse('cy', { licenses: [{ state: 'NJ' }] }),
  ];
  const server = await openClinic({ providers });
  const idsFor = async (wanted) =>
    (await server.call(listProviders, { visit: wanted })).providers.map(({ id }) => id);
  expect(await idsFor(visit)).toEqual(['ana', 'bo']);
  expect(await idsFor(atClinic({ drip: 1, boost: 1 }))).toEqual(['ana']);
  expect(await idsFor(atHome('07030'))).toEqual(['cy']);
  await expectRefusal(server.call(listTimes, { visit: { ...visit, providerId: 'cy' } }), 'provider.notFound');
  await expectRefusal(server.call(listTimes, { visit: atClinic({ boost: 1 }) }), 'service.addOnAlone');
  await expectRefusal(server.call(listTimes, { visit: atClinic({ gone: 1 }) }), 'service.notFound');
  await expectRefusal(
    server.call(listTimes, { visit: { ...visit, facilityId: 'gone' } }),
    'facility.notFound',
  );
});

test('a facility seats no more than its capacity, whoever is free', async () => {
  const server = await openClinic({
    facilities: [{ ...facility, capacity: 3 }],
    providers: [nurse('ana'), nurse('bo'), nurse('cy')],
  });
  const client = await server.newClient();
  await client.book({ visit: atClinic({ drip: 2 }), start: june(3) });
  await expectRefusal(client.book({ visit: atClinic({ drip: 2 }), start: june(3) }), 'time.taken');
  await (await server.newClient()).book({ visit, start: june(3) });
  expect((await timesOn(server, 3)).slice(0, 2)).toEqual(['09:00', '11:00']);
});

test('a provider who works for two businesses has one calendar', async () => {
  const file = clinicFile();
  file.businesses.push({ ...file.businesses[0], code: 'sister' });
  const server = await openClinic({}, { file });
  await (await server.newClient()).book({ visit, start: june(3) });
  const { starts } = await server.call(listTimes, { visit }, { code: 'sister' });
  expect([starts.includes(june(3)), starts.includes(june(4))]).toEqual([false, true]);
});

test('a reservation holds a time for ten minutes, from everyone but its owner', async () => {
  const server = await openClinic();
  const [first, second] = [await server.newClient(), await server.newClient()];
  const { reservation } = await first.call(reserveTime, { visit, start: june(3) });
  expect(reservation).toMatchObject({ providerName: 'Nurse ana', secondsLeft: 600 });
  expect(await timesOn(first, 3)).toContain('10:00');

  await second.call(releaseTime, { reservationId: reservation.id });
  server.clock.advance(10 * MINUTE - 1);
  await expectRefusal(second.call(reserveTime, { visit, start: june(3) }), 'time.taken');
  server.clock.advance(1);
  expect(await timesOn(second, 3)).toContain('10:00');
});

test('a client has one reservation, keeps it if the next fails, and can give it up', async () => {
  const server = await openClinic();
  const client = await server.newClient();
  await client.call(reserveTime, { visit, start: june(3) });
  const { reservation } = await client.call(reserveTime, { visit, start: june(4) });
  await expectRefusal(client.call(reserveTime, { visit, start: june(4, '03:00') }), 'time.taken');
  expect(await timesOn(server, 3)).toContain('10:00');
  expect(await timesOn(server, 4)).not.toContain('10:00');
  await client.call(releaseTime, { reservationId: reservation.id });
  expect(await timesOn(server, 4)).toContain('10:00');
});

test('a reserved time stays bookable while its notice runs out', async () => {
  const server = await openClinic({ scheduling: { noticeMinutes: 120 } });
  const client = await server.newClient();
  await client.call(reserveTime, { visit, start: june(1) });
  server.clock.advance(5 * MINUTE);
  expect(await client.book({ visit, start: june(1) })).toMatchObject({ status: 'upcoming' });
});

test('every listed time books, and every other is refused', async () => {
  const server = await openClinic({
    scheduling: { noticeMinutes: 90, horizonDays: 3, intervalMinutes: 20 },
    facilities: [{ ...facility, capacity: 3 }],
    providers: [
      nurse('ana'),
      nurse('bo', { hours: { main: { 'mon-sun': '15:10-01:00' }, callOuts: { 'wed-thu': '08:00-12:00' } } }),
    ],
  });
  let client = await server.newClient();
  const tries = fc.record({
    zip: fc.constantFrom(undefined, undefined, '10001', '10013', '10463'),
    quantity: fc.integer({ min: 1, max: 3 }),
    providerId: fc.constantFrom(undefined, 'ana', 'bo'),
    tenMinutes: fc.noBias(fc.integer({ min: 0, max: 620 })),
    aimAtListed: fc.integer({ min: 0, max: 4 }).map((die) => die === 0),
  });

  const seen = { booked: 0, refused: 0 };
  for (const { zip, quantity, providerId, tenMinutes, aimAtListed } of fc.sample(tries, {
    seed: seedOr(2027),
    numRuns: 200,
  })) {
    const wanted = { ...(zip ? atHome(zip, { drip: quantity }) : atClinic({ drip: quantity })), providerId };
    const { starts } = await client.call(listTimes, { visit: wanted, month: '2027-06' });
    const start =
      (aimAtListed && starts[tenMinutes % starts.length]) || june(1, '00:00') + tenMinutes * 10 * MINUTE;
    const outcome = await client
      .book({ visit: wanted, start, address: { ...address, zip: zip ?? '10001' } })
      .then(
        ({ status }) => status,
        ({ code }) => code,
      );
    expect(outcome).toBe(starts.includes(start) ? 'upcoming' : 'time.taken');
    seen[outcome === 'upcoming' ? 'booked' : 'refused']++;
    if (outcome === 'upcoming') client = await server.newClient();
  }
  expect(Math.min(seen.booked, seen.refused)).toBeGreaterThan(20);
});

test('with rooms and devices, the times listed are those that counting by hand gives, and only they book', async () => {
  const counts = { laser: 1, room: 2 };
  const services = [
    { key: 'laser', duration: 25, buffer: 10, needs: ['laser', 'room'] },
    { key: 'facial', duration: 50, buffer: 0, needs: ['room'] },
    { key: 'drip', duration: 40, buffer: 5, needs: [] },
  ].map((service) => ({ ...service, name: service.key, category: 'iv', price: 100 }));
  const nurses = ['ana', 'bo', 'cy', 'di', 'ed', 'flo'];
  const resources = Object.entries(counts).map(([key, count]) => ({ key, name: key, count }));
  const server = await openClinic({
    services,
    facilities: [{ ...facility, resources }],
    providers: nurses.map((key) => nurse(key)),
  });

  /** Each minute in which the visit holds something, its nurse included. */
  function minutesHeld(lines, providerId: string, start: number) {
    let minute = start / MINUTE;
    return lines.flatMap(({ duration, buffer, needs }) =>
      Array.from({ length: duration + buffer }, () => minute++).flatMap((at) =>
        [providerId, ...needs].map((key) => [key, at]),
      ),
    );
  }
  const held = new Map<string, number>();
  const fits = (minutes) =>
    minutes.every(
      ([key, at]) => at < june(3, '17:00') / MINUTE && (held.get(`${key} ${at}`) ?? 0) < (counts[key] ?? 1),
    );
  const quarters = Array.from({ length: 32 }, (_, at) => june(3, '09:00') + at * 15 * MINUTE);

  const tries = fc.record({
    lines: fc.shuffledSubarray(services, { minLength: 1, maxLength: 2 }),
    providerId: fc.constantFrom(...nurses),
    start: fc.noBias(fc.constantFrom(...quarters)),
  });
  let client = await server.newClient();
  const seen = { booked: 0, forWantOfOne: 0 };
  for (const { lines, providerId, start } of fc.sample(tries, { seed: seedOr(2027), numRuns: 80 })) {
    const wanted = atClinic(Object.fromEntries(lines.map(({ key }) => [key, 1])), { providerId });
    const { starts } = await client.call(listTimes, { visit: wanted, month: '2027-06' });
    expect(starts.filter((each) => quarters.includes(each))).toEqual(
      quarters.filter((each) => fits(minutesHeld(lines, providerId, each))),
    );

    const minutes = minutesHeld(lines, providerId, start);
    if (starts.includes(start)) {
      await client.book({ visit: wanted, start });
      for (const [key, at] of minutes) held.set(`${key} ${at}`, (held.get(`${key} ${at}`) ?? 0) + 1);
      client = await server.newClient();
      seen.booked++;
    } else {
      await expectRefusal(client.book({ visit: wanted, start }), 'time.taken');
      if (fits(minutes.filter(([key]) => key === providerId))) seen.forWantOfOne++;
    }
  }
  expect(Math.min(seen.booked, seen.forWantOfOne)).toBeGreaterThan(5);
});
