import { expect, test } from 'vitest';
import { cancelBooking } from '../../../src/contract/bookings';
import { markPaid, moveBooking } from '../../../src/contract/desk/bookings';
import { listEntries } from '../../../src/contract/desk/commission';
import { markConsultationPaid } from '../../../src/contract/desk/consultations';
import { settleSale } from '../../../src/server/clinic/sales/settle';
import { signatureOf } from '../../../src/server/offerings/checkout/hosted/notification';
import { dropGateway } from '../../support/no-gateway';
import { affiliateFile, club, entriesOf, openClub } from '../../support/server-affiliates';
import { address, atClinic, atHome, june, nurse, passTo } from '../../support/server-clinic';
import { newStaff } from '../../support/server-desk';
import { advanceTo, consult, decide, meet, moves, openDemo, programAt } from '../../support/server-virtual';
import { completeVisit, refundBooking } from '../../support/server-visits';

const both = async (server) => [
  await entriesOf(server, 'affiliate club'),
  await entriesOf(server, 'provider ana'),
];

test('a card earns once it is captured, less tip and travel, and each refund takes its part back', async () => {
  const { server, refer } = await openClub();
  const { id, billing } = await refer({ visit: atHome('10001'), address, codes: ['SAVE15'], tip: 2000 });
  expect(billing.bill.total).toBe(16_915 + 2500 + 2000);
  expect(await both(server)).toEqual([[], []]);

  await completeVisit(server.context, id);
  await Promise.all([1, 2, 3].map(() => settleSale(server.context, { id })));
  expect(await both(server)).toEqual([[1692], [3000]]);

  await refundBooking(server.context, id, 5000);
  await refundBooking(server.context, id, 16_415);
  await passTo(server, june(9));
  expect(await both(server)).toEqual([
    [1692, -500, -1192],
    [3000, -887, -2113],
  ]);
});

test('money at the desk earns once the visit is both over and paid for', async () => {
  const { server, refer } = await openClub();
  const desk = await newStaff(server, 'receptionist');
  const payment = { method: 'atVisit' };
  const [early, late] = [await refer({ payment }), await refer({ payment })];
  await desk.call(markPaid, { bookingId: early.id, amount: 19_900 });
  await completeVisit(server.context, late.id);
  expect(await both(server)).toEqual([[], []]);

  await completeVisit(server.context, early.id);
  await desk.call(markPaid, { bookingId: late.id, amount: 19_900 });
  await refundBooking(server.context, late.id, 9950);
  expect(await both(server)).toEqual([
    [1990, 1990, -995],
    [3000, 3000, -1500],
  ]);
});

test("a hosted checkout's payment earns after the visit, and a repeated chargeback is taken back once", async () => {
  const later = { key: 'later', name: 'Later', url: 'https://pay.example.com/o', secretEnv: 'LATER_SECRET' };
  const file = affiliateFile({ payments: { gateway: { kind: 'sandbox' }, hostedCheckouts: [later] } });
  const { server, refer } = await openClub(file, { environment: { LATER_SECRET: 'a secret' } });
  const returnUrl = 'https://www.example.com/';
  const { id } = await refer({ payment: { method: 'hosted', hostedCheckoutId: 'later', returnUrl } });
  async function notify(event_type) {
    const body = JSON.stringify({ event_type, order_id: id, transaction_id: 't1', transaction_amount: 199 });
    const headers = { 'X-Copecart-Signature': signatureOf(body, 'a secret') };
    await fetch(`${server.url}/api/hosted-checkout/clinic/later`, { method: 'POST', body, headers });
  }

  await notify('payment.made');
  expect(await entriesOf(server, 'affiliate club')).toEqual([]);
  await completeVisit(server.context, id);
  await Promise.all([notify('payment.charged_back'), notify('payment.charged_back')]);
  expect(await entriesOf(server, 'affiliate club')).toEqual([1990, -1990]);
});

test('a late fee earns, and a free cancellation or a gift card does not', async () => {
  const { server, client, refer, sell } = await openClub();
  await client.call(cancelBooking, { bookingId: (await refer({ start: june(9) })).id, expectedFee: 0 });
  await client.call(cancelBooking, { bookingId: (await refer()).id, expectedFee: 9950 });
  await sell({ codes: ['GIFT'] });
  expect(await both(server)).toEqual([
    [995, 1490],
    [1500, 3000],
  ]);
});

test('a booking keeps its rates, and one moved to another provider earns for them alone', async () => {
  const { server, refer, sell } = await openClub(affiliateFile({ providers: [nurse('ana'), nurse('bo')] }));
  const visit = atClinic({ drip: 1 }, { providerId: 'ana' });
  const [kept, moved] = [await refer({ visit }), await refer({ visit })];
  const providers = [
    nurse('ana', { commission: { visits: { amount: 30 } } }),
    nurse('bo', { commission: { visits: { percent: 50 } } }),
  ];
  await server.apply(affiliateFile({ providers }, [{ ...club, commission: { amount: 5 } }]));
  const desk = await newStaff(server, 'receptionist');
  await desk.call(moveBooking, { bookingId: moved.id, start: june(1, '15:00'), providerId: 'bo' });

  await completeVisit(server.context, kept.id);
  await completeVisit(server.context, moved.id);
  await sell({ visit });
  expect(await both(server)).toEqual([[1990, 1990, 500], [3000]]);
  expect(await entriesOf(server, 'provider bo')).toEqual([9950]);
});

test('a link beats a code, a code alone credits its only owner, and nobody earns on their own visit', async () => {
  const gym = { key: 'gym', name: 'Gym', commission: { amount: 7 } };
  const { server, sell } = await openClub(affiliateFile({}, [club, gym]));
  await sell({ affiliateId: 'gym', codes: ['SAVE15'] });
  await sell({ affiliateId: undefined, codes: ['save15'] });
  await sell({ affiliateId: 'nobody' });
  const own = await (await server.newClient(club.email)).book({
    visit: atClinic(),
    start: june(2),
    affiliateId: 'club',
  });
  await server.apply(affiliateFile({}, [club, { ...gym, promoCode: 'SAVE15' }]));
  await sell({ affiliateId: undefined, codes: ['SAVE15'] });

  expect([await entriesOf(server, 'affiliate gym'), await entriesOf(server, 'affiliate club')]).toEqual([
    [700],
    [1692],
  ]);
  const row = server.db.selectFrom('bookings').select('affiliateId').where('id', '=', own.id);
  expect(await row.execute()).toEqual([{ affiliateId: null }]);
});

test('a doctor earns on a consultation once they have decided, and it is paid for', async () => {
  const cast = await openDemo(dropGateway);
  const consultation = await consult(cast);
  await meet(cast, consultation);
  await decide(cast, consultation.id);
  expect(await entriesOf(cast.server, 'provider priya-raman')).toEqual([]);
  await cast.reception.call(markConsultationPaid, { consultationId: consultation.id, amount: 5900 });
  expect((await cast.doctor.call(listEntries, {})).entries).toMatchObject([
    { kind: 'consultation', reference: consultation.reference, revenue: 5900, commission: 4000 },
  ]);
});

test("a program's doctor earns one rate on its consultation, and another on each order", async () => {
  const cast = await openDemo();
  const { id } = await programAt(cast, 'awaitDecision');
  expect(await entriesOf(cast.server, 'provider priya-raman')).toEqual([]);
  await moves.reorder(cast, await advanceTo(cast, id, 'reorder'));
  await cast.server.runJobs();
  expect((await cast.doctor.call(listEntries, {})).entries).toMatchObject([
    { kind: 'program', revenue: 29_700, commission: 1485 },
    { kind: 'program', revenue: 19_800, commission: 990 },
    { kind: 'consultation', revenue: 9900, commission: 4000 },
  ]);
});
