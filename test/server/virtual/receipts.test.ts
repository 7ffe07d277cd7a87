import { expect, test } from 'vitest';
import { getBooking, getReceipt } from '../../../src/contract/bookings';
import { cancelConsultation, getConsultationReceipt } from '../../../src/contract/consultations';
import { getDeskSale } from '../../../src/contract/desk/sales';
import { getProgram, getProgramReceipt } from '../../../src/contract/programs';
import { DAY } from '../../../src/domain/time';
import { expectRefusal } from '../../support/server-clinic';
import { workUntil } from '../../support/server-desk';
import { readPdf } from '../../support/server-forms';
import { advanceTo, consult, inAustin, openDemo, programAt } from '../../support/server-virtual';

const textOf = async ({ client }, call, { id }) => (await readPdf(await client.call(call, { id }))).text;

test("a consultation's receipt shows its fee, and what a late cancellation gave back", async () => {
  const cast = await openDemo();
  const consultation = await consult(cast, { start: inAustin(3) });
  expect(await textOf(cast, getConsultationReceipt, consultation)).toMatch(
    /Priya Raman Talk to a Doctor \$59.00 Total \$59.00 Paid by Visa ending in 1111 \$59.00$/,
  );
  await workUntil(cast.server, inAustin(3, '08:00'));
  await cast.client.call(cancelConsultation, { consultationId: consultation.id, expectedFee: 2950 });
  expect(await textOf(cast, getConsultationReceipt, consultation)).toMatch(
    /\$59.00 Not charged -\$29.50 Cancellation fee \$29.50 Paid by .* \$59.00 Refunded -\$29.50$/,
  );
});

test("a program's receipt dates each charge, and tells a hold from a payment", async () => {
  const cast = await openDemo(({ programs }) => Object.assign(programs[0], { serviceFeePercent: 5 }));
  const program = await programAt(cast, 'awaitDecision');
  expect(await textOf(cast, getProgramReceipt, program)).toMatch(
    /Total \$99.00 Paid \$99.00 Held on your card, not yet charged \$212.85$/,
  );
  await expectRefusal(textOf(cast, getConsultationReceipt, program.consultation), 'request.notFound');

  for (const step of ['reorder', 'awaitPharmacy']) await advanceTo(cast, program.id, step);
  expect(await textOf(cast, getProgramReceipt, program)).toContain(
    [
      'Consultation fee, Jun 1, 2027 $99.00',
      'Order 1, Jun 1, 2027 $297.00 Consultation credit -$99.00 Service fee $14.85',
      'Order 2, Jun 22, 2027 $297.00 Service fee $14.85',
      'Total $623.70 Paid $623.70',
    ].join(' '),
  );
});

test("a request's receipt says that it awaits its consultation", async () => {
  const cast = await openDemo();
  const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'high-dose-c', quantity: 1 }] };
  const request = await cast.client.book({ visit, start: inAustin(8) });
  expect(await textOf(cast, getReceipt, request)).toContain('Status Awaiting Consultation');
});

test('a hold that has lapsed is on no screen or receipt, for a program or a visit', async () => {
  const cast = await openDemo();
  const { server, client, reception, cardId } = cast;
  const program = await programAt(cast, 'awaitDecision');
  const visit = await client.book({
    visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] },
    start: inAustin(2),
    payment: { method: 'card', cardId },
  });
  const placedAt = server.clock.now();
  async function holdsAfter(days) {
    await workUntil(server, placedAt + days * DAY);
    const sales = await Promise.all([program, visit].map(({ id }) => reception.call(getDeskSale, { id })));
    const receipts = [await textOf(cast, getProgramReceipt, program), await textOf(cast, getReceipt, visit)];
    return [
      (await client.call(getProgram, { id: program.id })).account.authorized > 0,
      (await client.call(getBooking, { id: visit.id })).billing.authorized > 0,
      ...sales.map(({ account }) => account.authorized > 0),
      ...sales.map(({ payments }) => payments.find(({ kind }) => kind === 'authorize').state !== 'lapsed'),
      ...receipts.map((text) => text.includes('Held on your card')),
    ];
  }
  expect(await holdsAfter(29)).toEqual(Array(8).fill(true));
  expect(await holdsAfter(30)).toEqual(Array(8).fill(false));
});
