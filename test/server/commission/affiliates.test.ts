import { expect, test } from 'vitest';
import { getOffer } from '../../../src/contract/affiliate-offer';
import * as calls from '../../../src/contract/affiliates';
import { openWidget } from '../../../src/contract/widget';
import { readAffiliateCode } from '../../../src/runtime/affiliate';
import { emptyDatabase, enterEmptyFolder, exported } from '../../support/command-line';
import { affiliateFile, club, openClub } from '../../support/server-affiliates';
import { expectFault, expectRefusal, june, passTo } from '../../support/server-clinic';
import { headersOf } from '../../support/server-forms';
import { consult, openDemo } from '../../support/server-virtual';
import { refundBooking } from '../../support/server-visits';

const range = { fromDate: '2027-06-01', toDate: '2027-06-03' };

test('each link opens its own business, and carries the promo code where that is taken', async () => {
  const { server, affiliate } = await openClub();
  const { organization, businesses } = await affiliate.call(calls.getAffiliate, {});
  const opened = [];
  for (const { url } of [organization, ...businesses]) {
    const code = url.replace(`${server.url}/b/`, '');
    opened.push({ opens: (await server.call(openWidget, { code })).business.id, ...readAffiliateCode(code) });
  }
  expect(opened).toEqual([
    { opens: 'group', affiliateId: 'club', promoCode: 'SAVE15' },
    { opens: 'clinic', affiliateId: 'club', promoCode: 'SAVE15' },
    { opens: 'sister', affiliateId: 'club' },
  ]);
});

test("an offer says when it holds, by the business's date, and no other code can be looked up", async () => {
  const dates = { from: '2027-06-02', until: '2027-06-03' };
  const promoCodes = [
    { code: 'SAVE15', amount: 15, services: ['fluids'], limit: 5, ...dates },
    { code: 'STAFF', percent: 90 },
  ];
  const { server } = await openClub(affiliateFile({ promoCodes }));
  const offerOf = (code, options) => server.call(getOffer, { code }, options);
  expect(await offerOf('save15')).toEqual({
    ...{ code: 'SAVE15', amount: 1500, currency: 'USD', services: ['Fluids'], problem: 'code.notStarted' },
    ...dates,
  });
  server.clock.set(june(3, '23:59'));
  expect((await offerOf('SAVE15')).problem).toBeNull();
  server.clock.set(june(4, '00:00'));
  expect((await offerOf('SAVE15')).problem).toBe('code.expired');
  for (const code of ['STAFF', 'GIFT']) await expectRefusal(offerOf(code), 'request.notFound');
  await expectRefusal(offerOf('SAVE15', { code: 'sister' }), 'request.notFound');
});

test("the report, its file and the export agree, with a refund on the business's day of it", async () => {
  enterEmptyFolder();
  const environment = await emptyDatabase();
  const { server, affiliate, sell } = await openClub(affiliateFile(), { environment });
  const [{ id, reference }] = [await sell(), await sell({ codes: ['SAVE15'] })];
  await passTo(server, june(3, '23:30'));
  await refundBooking(server.context, id, 19_900);
  await passTo(server, june(4));

  const total = { sales: 1, revenue: 16_915, commission: 1692 };
  expect(await affiliate.call(calls.getReport, range)).toEqual({
    currency: 'USD',
    total,
    periods: [
      { period: '2027-06-01', sales: 2, revenue: 36_815, commission: 3682 },
      { period: '2027-06-02', sales: 0, revenue: 0, commission: 0 },
      { period: '2027-06-03', sales: -1, revenue: -19_900, commission: -1990 },
    ],
  });
  const year = await affiliate.call(calls.getReport, { fromDate: '2027-01-01', toDate: '2027-12-31' });
  expect(year.periods[5]).toEqual({ period: '2027-06', ...total });
  expect(atob((await affiliate.call(calls.getReportFile, range)).base64).split('\r\n')).toEqual([
    'Date,Business,Sales,Currency,Revenue,Commission',
    '2027-06-01,clinic,2,USD,368.15,36.82',
    '2027-06-03,clinic,-1,USD,-199.00,-19.90',
    '',
  ]);
  for (const toDate of ['2027-05-31', '2029-06-02'])
    await expectFault(affiliate.call(calls.getReport, { ...range, toDate }), 'toDate', 'field.dateRange');

  await affiliate.call(calls.requestPayout, { amount: 1692 });
  expect((await exported('commission', environment)).filter(({ Key }) => Key === 'club')).toMatchObject([
    { Role: 'affiliate', Reference: reference, Commission: '19.90' },
    { Commission: '16.92' },
    { Date: '2027-06-03', Reference: reference, Commission: '-19.90' },
  ]);
  expect(await exported('payouts', environment)).toMatchObject([
    { Requested: '2027-06-04 10:00', Settled: '', Name: 'Run Club', Status: 'pending', Amount: '16.92' },
  ]);
});

test('no reply to an affiliate tells of a client, a service or a booking', async () => {
  const { server, affiliate, client, sell } = await openClub();
  const { id, reference } = await sell({ note: 'migraine' });
  await passTo(server, june(2));
  const input = { ...range, amount: 100 };
  for (const [name, call] of Object.entries(calls)) {
    const reply = await fetch(`${server.url}/api/v1/${call.name}`, {
      method: call.method,
      headers: { ...headersOf(affiliate), 'Idempotency-Key': 'key' },
      body: call.method === 'POST' ? JSON.stringify(input) : undefined,
    });
    expect(reply.status, name).toBe(200);
    const { data } = await reply.json();
    // The one instant allowed is that of their own request.
    const said = data.base64 ? atob(data.base64) : JSON.stringify(data).replace(/"requestedAt":".*?"/g, '');
    for (const secret of [
      id,
      reference,
      client.id,
      client.email,
      /\bPat\b|555-0199|drip|migraine|nurse|\bana\b/i,
      /T\d\d:|\d{13}/,
    ])
      expect(said, name).not.toMatch(secret);
  }
});

test("the calls refuse a client, and an affiliate whom the file no longer lists, and show nothing of another's", async () => {
  const gym = { key: 'gym', name: 'Gym', email: 'gym@example.com' };
  const { server, affiliate, client, sell } = await openClub(affiliateFile({}, [club, gym]));
  await sell();
  await sell({ affiliateId: 'gym' });
  await passTo(server, june(2));
  await affiliate.call(calls.requestPayout, { amount: 100 });
  const other = await server.signIn(gym.email);
  expect((await other.call(calls.getReport, range)).total).toEqual({
    sales: 1,
    revenue: 19_900,
    commission: 0,
  });
  expect((await other.call(calls.listOwnPayouts, {})).total).toBe(0);

  await server.apply(affiliateFile({}, [gym]));
  for (const call of Object.values(calls)) {
    for (const caller of [client, affiliate])
      await expectRefusal(caller.call(call, {}), 'account.notAffiliate');
  }
});

test("a consultation's fee is among its business's exported payments", async () => {
  enterEmptyFolder();
  const environment = await emptyDatabase();
  const cast = await openDemo(undefined, { environment });
  const { reference } = await consult(cast);
  expect(await exported('payments --business demo', environment)).toContainEqual(
    expect.objectContaining({
      For: 'consultation',
      Reference: reference,
      Email: cast.client.email,
      Net: '59.00',
    }),
  );
});
