import { describe, expect, onTestFinished, test } from 'vitest';
import { cancelBooking } from '../../../src/contract/bookings';
import * as desk from '../../../src/contract/desk/bookings';
import {
  getBusinessReport,
  getBusinessReportFile,
  getDayClose,
  getDayCloseFile,
} from '../../../src/contract/desk/reports';
import { refundSale } from '../../../src/contract/desk/sales';
import { addTimeOff } from '../../../src/contract/desk/schedule';
import { endDeskPackage, sellGiftCard, sellPackage } from '../../../src/contract/desk/shop';
import { changeBill, checkOut, getDeskBill } from '../../../src/contract/desk/visit-bill';
import { datesOf } from '../../../src/domain/report-range';
import { HOUR } from '../../../src/domain/time';
import { queriesOf } from '../../support/query-log';
import { openReleased } from '../../support/released';
import { startServer } from '../../support/server';
import {
  address,
  atClinic,
  atHome,
  clinicFile,
  drip,
  expectFault,
  expectRefusal,
  june,
  nurse,
  openClinic,
} from '../../support/server-clinic';
import { demoStaff, newStaff, workUntil } from '../../support/server-desk';
import { expectReportsToAddUp, exportedPayments, readReport } from '../../support/server-reports';

const spa = {
  taxPercent: 8.25,
  services: [
    drip,
    {
      key: 'botox',
      category: 'iv',
      name: '=Botox',
      duration: 30,
      price: 13,
      unit: 'unit',
      deposit: { amount: 50 },
    },
    { key: 'laser', category: 'iv', name: 'Laser', duration: 30, price: 300 },
    { key: 'boost', addOn: true, name: 'Boost', duration: 0, price: 35 },
  ],
  retail: [{ key: 'serum', name: 'Serum', price: 60, taxable: true }],
  packages: [
    {
      key: 'six',
      name: 'Six Lasers',
      price: 1500,
      services: [{ service: 'laser', count: 6 }],
      validDays: 20,
    },
  ],
  giftCards: [{ code: 'GIFT', value: 100 }],
};

const dated = (day: number) => `2027-06-${String(day).padStart(2, '0')}`;

async function openSpa(changes = {}) {
  const server = await openClinic({ ...spa, ...changes });
  const [admin, client] = [await demoStaff(server), await server.newClient()];
  const payment = await client.addCard();
  return {
    server,
    admin,
    client,
    report: (name: string, from: number, to = from) => readReport(admin, name, dated(from), dated(to)),
    book: async (start: number, visit = atClinic(), more = {}) =>
      (await client.book({ visit, start, payment, ...more })).id,
    passTo: (day: number, time = '12:00') => workUntil(server, june(day, time)),
    async settleUp(bookingId: string, changes = [], tenders = {}) {
      let { version } = await admin.call(getDeskBill, { id: bookingId });
      for (const change of changes)
        ({ version } = await admin.call(changeBill, { bookingId, version, change }));
      await admin.call(checkOut, {
        bookingId,
        version,
        rest: 'card',
        cardId: payment.cardId,
        hasAgreed: true,
        ...tenders,
      });
    },
  };
}

test('a deposit is money on its own day, and a sale only on the day of the visit', async () => {
  const { server, admin, report, book, passTo, settleUp } = await openSpa();
  const id = await book(june(3), atClinic({ botox: 1, boost: 1 }));
  const booked = await report('service', 1);
  expect([booked.netSales, booked.toMoney]).toEqual([0, { ahead: 5000 }]);

  await passTo(3);
  await settleUp(
    id,
    [
      { kind: 'line', id: 'botox', count: 32 },
      { kind: 'discount', off: { percent: 10 }, reason: 'First visit' },
      { kind: 'tip', amount: 6000 },
      { kind: 'code', code: 'GIFT' },
    ],
    { cash: 10_000 },
  );
  expect(await report('service', 1)).toEqual(booked);
  const { salesByService, toMoney } = await report('service', 3);
  expect(salesByService).toEqual({
    '=Botox': ['service', 1, 37_440, 0, 37_440],
    Boost: ['service', 1, 3150, 0, 3150],
  });
  expect(toMoney).toEqual({ netSales: 40_590, tip: 6000, giftCardUsed: -10_000, ahead: -5000 });
  expect(await report('close', 3)).toMatchObject({
    drawer: 10_000,
    terminal: 0,
    gateway: 21_590,
    tipsByProvider: { 'Nurse ana': 6000 },
  });
  await expectReportsToAddUp(admin, await exportedPayments(server, 'clinic'), dated(1), dated(3));

  const request = { report: 'service', table: 'salesByService', range: 'today' };
  const { fileName, base64 } = await admin.call(getBusinessReportFile, request);
  expect(fileName).toBe('sales-by-service-clinic-2027-06-03-2027-06-03.csv');
  expect(Buffer.from(base64, 'base64').toString().split('\r\n')).toEqual([
    '\ufeffItem,Type,Sold,Sales,Refunds,Net sales',
    "'=Botox,Service,1,374.40,0.00,374.40",
    'Boost,Service,1,31.50,0.00,31.50',
    '',
  ]);
});

test('a refund counts on its own day: off the sale and its tax, then the travel, and the tip last', async () => {
  const { admin, report, book, passTo, settleUp } = await openSpa();
  const id = await book(june(2), atHome('10001'), { tip: 2000, address });
  await passTo(2);
  await settleUp(id, [{ kind: 'add', id: 'serum' }]);
  const closed = () => Promise.all(['service', 'tax', 'close', 'place'].map((name) => report(name, 2)));
  const before = await closed();
  expect(before[0].salesByService).toMatchObject({
    Serum: ['retail', 1, 6000, 0, 6000],
    travel: [null, 1, 2500, 0, 2500],
  });
  expect(before[1]).toMatchObject({
    taxedSales: 6000,
    tax: 495,
    tips: 2000,
    taxByPlace: { callOuts: [6000, 495] },
  });

  await passTo(5);
  await admin.call(refundSale, { saleId: id, amount: 5279 });
  expect((await report('service', 5)).toMoney).toEqual({ netSales: -5180, tax: -99 });
  await passTo(6);
  await admin.call(refundSale, { saleId: id, amount: 21_116 + 2500 + 500 });
  expect((await report('service', 6)).toMoney).toEqual({ netSales: -23_220, tax: -396, tip: -500 });
  expect(await report('tax', 1, 6)).toMatchObject({ taxedSales: 0, tax: 0, tips: 1500 });
  expect(await closed()).toEqual(before);
});

test('a visit that is left unpaid is a sale, and its money comes on the day that it is paid', async () => {
  const { report, book, passTo, settleUp } = await openSpa();
  const id = await book(june(2), atClinic(), { payment: { method: 'atVisit' } });
  await passTo(2);
  expect((await report('close', 2)).unclosed).toBe(1);
  await settleUp(id, [], { rest: 'later' });
  // In New York it is still the 3rd.
  await passTo(3, '23:59');
  await settleUp(id, [], { terminal: 19_900 });
  expect((await report('tender', 2)).toMoney).toEqual({ netSales: 19_900, unpaid: -19_900 });
  expect(await report('tender', 3)).toMatchObject({
    toMoney: { unpaid: 19_900 },
    byTender: { terminal: [1, 19_900, 0, 19_900] },
  });
  expect((await report('tender', 4)).net).toBe(0);
});

test('each use of a $1,500 package of six counts as $250, and the rest is owed until it runs out', async () => {
  const { admin, client, report, book, passTo, settleUp } = await openSpa({ giftCards: [] });
  const { id } = await admin.call(sellPackage, {
    clientId: client.id,
    tender: 'cash',
    packageId: 'six',
    expectedTotal: 150_000,
  });
  const visits = [await book(june(2), atClinic({ laser: 1 })), await book(june(3), atClinic({ laser: 1 }))];
  expect((await report('service', 1)).toMoney).toEqual({ packageSold: 150_000 });
  await passTo(3);
  for (const visit of visits) await settleUp(visit);
  expect(await report('service', 3)).toMatchObject({
    salesByService: { Laser: ['service', 2, 50_000, 0, 50_000] },
    toMoney: { netSales: 50_000, packageUsed: -50_000 },
  });

  await passTo(5);
  await admin.call(refundSale, { saleId: id, amount: 25_000, byHand: true });
  expect((await report('close', 5)).drawer).toBe(-25_000);
  await passTo(25);
  await admin.call(endDeskPackage, { id });
  expect(await report('owed', 2, 4)).toMatchObject({
    packages: 100_000,
    owedByPackage: { 'Six Lasers': [4, 100_000] },
  });
  const { owedMovements, owedByPeriod, owed } = await report('owed', 2, 25);
  expect(owedMovements).toMatchObject({
    opening: [0, 150_000, 150_000],
    used: [0, -50_000, -50_000],
    lapsed: [0, -100_000, -100_000],
  });
  expect([2, 3, 5, 21, 22].map((day) => owedByPeriod[dated(day)][1])).toEqual([
    150_000, 100_000, 75_000, 75_000, 0,
  ]);
  expect(owed).toBe(0);
});

test('a gift card is money when it is sold, a sale when it is spent, and owed in between', async () => {
  const { admin, client, report, book, passTo, settleUp } = await openSpa({ giftCards: [] });
  const { id, gift } = await admin.call(sellGiftCard, {
    clientId: client.id,
    tender: 'terminal',
    value: 30_000,
  });
  const visit = await book(june(3), atClinic(), { codes: [gift.code] });
  await passTo(3);
  await settleUp(visit);
  await passTo(4);
  await admin.call(refundSale, { saleId: id, amount: 5000, byHand: true });
  await passTo(5);
  await admin.call(refundSale, { saleId: visit, amount: 2000, toGiftCard: true });

  const days = await Promise.all(
    [1, 3, 4, 5].map(async (day) => [
      (await report('tender', day)).toMoney,
      (await report('owed', day)).giftCards,
    ]),
  );
  expect(days).toEqual([
    [{ giftCardSold: 30_000 }, 30_000],
    [{ netSales: 19_900, giftCardUsed: -19_900 }, 10_100],
    [{ giftCardSold: -5000 }, 5100],
    [{ netSales: -2000, giftCardUsed: 2000 }, 7100],
  ]);
});

test('a gift card that is used up is no longer read, until a refund puts something back on it', async () => {
  const { server, admin, client, report, book, passTo, settleUp } = await openSpa({ giftCards: [] });
  const { gift } = await admin.call(sellGiftCard, { clientId: client.id, tender: 'cash', value: 19_900 });
  const visit = await book(june(3), atClinic(), { codes: [gift.code] });
  await passTo(3);
  await settleUp(visit);
  await passTo(5);
  const owedOn = (...days) => Promise.all(days.map(async (day) => (await report('owed', day)).giftCards));
  expect(await owedOn(2, 3, 4)).toEqual([19_900, 0, 0]);
  expect((await report('owed', 3)).owedMovements).toMatchObject({ used: [-19_900, 0, -19_900] });
  const queries = await queriesOf(server, () => report('owed', 4));
  expect(queries.filter(({ sql }) => sql.includes('sale_entries'))).toEqual([]);

  await admin.call(refundSale, { saleId: visit, amount: 2000, toGiftCard: true });
  await passTo(9);
  expect(await owedOn(2, 4, 5, 9)).toEqual([19_900, 0, 2000, 2000]);
});

test('no-shows and late cancellations count whether or not they paid, and their fees only if they did', async () => {
  const { admin, client, report, book, passTo, settleUp } = await openSpa();
  const atDesk = { payment: { method: 'atVisit' } };
  const [given, missed, unpaid, late, excused, inTime] = [
    await book(june(3, '09:00')),
    await book(june(3, '10:00')),
    await book(june(3, '11:00'), atClinic(), atDesk),
    await book(june(3, '14:00')),
    await book(june(3, '15:00')),
    await book(june(3, '16:00')),
  ];
  await client.call(cancelBooking, { bookingId: inTime, expectedFee: 0 });
  await passTo(3);
  await settleUp(given);
  for (const bookingId of [missed, unpaid]) await admin.call(desk.markNoShow, { bookingId });
  await client.call(cancelBooking, { bookingId: late, expectedFee: 9950 });
  await admin.call(desk.cancelAtDesk, { bookingId: excused, withFee: false });
  const day = await report('missed', 3);
  expect(day).toMatchObject({
    noShows: 2,
    lateCancellations: 1,
    fees: 19_900,
    missedByProvider: { 'Nurse ana': [4, 2, 1, 75] },
  });

  await passTo(6);
  await admin.call(desk.waiveNoShowFee, { bookingId: missed });
  expect(await report('missed', 3)).toEqual(day);
  expect((await report('service', 6)).toMoney).toEqual({ netSales: -9950 });
});

test('a client is new once, and then returning', async () => {
  const { server, admin, report, book, passTo } = await openSpa();
  const other = await server.newClient();
  const visits = [
    await book(june(2)),
    await book(june(4)),
    (await other.book({ visit: atClinic(), start: june(4, '13:00') })).id,
  ];
  await book(june(3));
  await passTo(5);
  for (const bookingId of visits) await admin.call(desk.completeVisit, { bookingId });
  expect(await report('clients', 3, 4)).toMatchObject({
    newClients: 1,
    returningClients: 1,
    returningShare: 50,
  });
  expect(await report('clients', 1, 4)).toMatchObject({
    newClients: 2,
    returningClients: 0,
    clientsByPeriod: { [dated(2)]: [1, 0, 0], [dated(3)]: [0, 0, null], [dated(4)]: [1, 1, 50] },
  });
});

test('hours open are those of their own day, less holidays and time off', async () => {
  const { server, admin, report, book, passTo } = await openSpa({ holidays: [dated(4)] });
  await admin.call(addTimeOff, {
    providerId: 'ana',
    start: june(3, '15:00'),
    end: june(3, '15:00') + 5 * HOUR,
  });
  await book(june(2));
  await book(june(3), atClinic({ laser: 1 }));
  await passTo(5);
  const mornings = nurse('ana', {
    hours: { main: { 'mon-sun': '09:00-12:00' }, callOuts: { 'mon-sun': '11:00-13:00' } },
  });
  await server.apply(clinicFile({ ...spa, providers: [mornings] }));
  const { hoursByPeriod, hoursByProvider } = await readReport(admin, 'hours', '2027-05-31', dated(5));
  expect(Object.values(hoursByPeriod)).toEqual([
    [0, 0, null],
    [8, 0, 0],
    [8, 1, 12.5],
    [6, 0.5, 8.3],
    [0, 0, null],
    [4, 0, 0],
  ]);
  expect(hoursByProvider).toEqual({ 'Nurse ana': [26, 1.5, 5.8] });
  expect((await report('hours', 2)).bookedShare).toBe(12.5);
});

test('reception sees the close of one recent day, and an admin any range', async () => {
  const { server, admin } = await openSpa();
  const reception = await newStaff(server, 'receptionist');
  const on = (fromDate: string, toDate = fromDate) => ({ fromDate, toDate });
  expect(await reception.call(getDayClose, {})).toMatchObject(on(dated(1)));
  await reception.call(getDayClose, on('2027-05-25'));
  await expectRefusal(reception.call(getDayClose, on('2027-05-24')), 'desk.forbidden');
  await expectRefusal(reception.call(getDayClose, { range: 'last7Days' }), 'desk.forbidden');
  await expectFault(reception.call(getDayCloseFile, { table: 'salesByService' }), 'table', 'field.invalid');

  const { tables } = await admin.call(getBusinessReport, { report: 'owed', ...on('2017-01-15', dated(1)) });
  expect(tables.at(-1).rows).toHaveLength(126);
  for (const range of [on(dated(2), dated(1)), on('0027-06-01', dated(1))])
    await expectFault(
      admin.call(getBusinessReport, { report: 'hours', ...range }),
      'toDate',
      'field.invalid',
    );
});

test('quick ranges cross the new year', () => {
  const ranges = ['lastMonth', 'lastQuarter', 'lastYear', 'thisYear', 'last7Days'] as const;
  expect(ranges.map((range) => Object.values(datesOf(range, '2028-01-03')).join(' '))).toEqual([
    '2027-12-01 2027-12-31',
    '2027-10-01 2027-12-31',
    '2027-01-01 2027-12-31',
    '2028-01-01 2028-01-03',
    '2027-12-28 2028-01-03',
  ]);
});

describe.each(['database', 'backup'] as const)('the %s of 0.1.0', (source) => {
  test('is counted after the start, each sale on its own days', async () => {
    const { server, as } = await openReleased(source);
    const admin = as('admin');
    const year = ['2027-01-01', '2027-12-31'] as const;
    expect((await readReport(admin, 'service', ...year)).isCounting).toBe(true);
    await workUntil(server, server.clock.now());
    const report = await readReport(admin, 'service', ...year);
    expect(report).toMatchObject({
      isCounting: false,
      toMoney: { netSales: 220_695, tip: 2000, giftCardUsed: -10_000, ahead: 5900 },
    });
    // This visit was given on the 27th, and $40 of it went back on the 28th.
    expect((await readReport(admin, 'service', '2027-05-27')).salesByService['Athletic Recovery']).toEqual([
      'service',
      1,
      21_755,
      0,
      21_755,
    ]);
    expect((await readReport(admin, 'service', '2027-05-28')).salesByService).toEqual({
      'Athletic Recovery': ['service', 0, 0, 4000, -4000],
      noShowFee: [null, 1, 9453, 0, 9453],
    });

    const payments = await exportedPayments(server, 'demo');
    for (const date of new Set(payments.map(({ date }) => date)))
      await expectReportsToAddUp(admin, payments, date, date);
    await expectReportsToAddUp(admin, payments, ...year);
  });
});

test('the demo has a month of sales of most kinds, which add up', async () => {
  const server = await startServer({ sampleDay: true, now: '2027-06-01T16:30Z' });
  onTestFinished(server.close);
  const admin = await demoStaff(server, 'admin', 'demo');
  const range = ['2027-04-20', '2027-06-01'] as const;
  const steps = await expectReportsToAddUp(admin, await exportedPayments(server, 'demo'), ...range);
  const { salesByService, refunds } = await readReport(admin, 'service', ...range);
  expect(Object.keys(steps)).toEqual(
    expect.arrayContaining(['tax', 'tip', 'giftCardSold', 'giftCardUsed', 'packageSold', 'packageUsed']),
  );
  expect(Object.keys(salesByService)).toEqual(
    expect.arrayContaining(['Botox', 'Vitamin C Serum', 'noShowFee', 'lateFee', 'travel']),
  );
  expect(refunds).toBeGreaterThan(0);
});
