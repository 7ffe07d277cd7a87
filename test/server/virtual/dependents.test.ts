import { expect, test } from 'vitest';
import { getBooking } from '../../../src/contract/bookings';
import { getConsultationReceipt, priceConsultation } from '../../../src/contract/consultations';
import { getChart, getChartRecord } from '../../../src/contract/desk/charts';
import { callDoctor } from '../../../src/contract/desk/consultations';
import { addDependent, invitePerson } from '../../../src/contract/people';
import { expectRefusal } from '../../support/server-clinic';
import { workUntil } from '../../support/server-desk';
import { readPdf, sign, upload } from '../../support/server-forms';
import { anOffer, consult, decide, inAustin, openDemo } from '../../support/server-virtual';

const kim = { firstName: 'Kim', lastName: 'Example', birthDate: '2011-02-03' };
const lee = { firstName: 'Lee', lastName: 'Guest', email: 'lee@example.com' };
const signer = { role: 'guardian', name: 'Pat Example', relationship: 'Parent' };

async function family(change?) {
  const cast = await openDemo(change);
  const bookFor = (personId, day, serviceId = 'high-dose-c') =>
    cast.client.book({
      visit: { kind: 'facility', facilityId: 'downtown', lines: [{ id: serviceId, quantity: 1 }] },
      start: inAustin(day),
      attendees: [{ serviceId, personId }],
      payment: { method: 'card', cardId: cast.cardId },
    });
  return { ...cast, bookFor, child: await cast.client.call(addDependent, kim) };
}

test("a child's consultation needs the child's forms, and its doctor sees those and not the parent's", async () => {
  const cast = await family(({ consultations }) => {
    consultations[0].forms = ['medicalConsent'];
  });
  const { client, child, doctor } = cast;
  const personId = child.id;
  const parents = await sign(client, 'medicalConsent');
  expect(await client.call(priceConsultation, { about: anOffer, personId })).toMatchObject({
    dependent: { name: 'Kim Example' },
    forms: [{ status: 'toSign' }],
  });
  await expectRefusal(consult(cast, { personId }), 'consultation.formsFirst');

  const childs = await sign(client, 'medicalConsent', { personId, signer });
  const { id, dependent } = await consult(cast, { personId });
  expect(dependent).toEqual({ id: personId, name: 'Kim Example', birthDate: '2011-02-03' });
  expect((await doctor.call(getChart, { bookingId: id })).people).toMatchObject([
    { name: 'Kim Example', forms: [{ record: { id: childs.id } }] },
  ]);
  await expectRefusal(
    doctor.call(getChartRecord, { bookingId: id, recordId: parents.id }),
    'request.notFound',
  );
  const receipt = await readPdf(await client.call(getConsultationReceipt, { id }));
  expect(receipt.text).toMatch(/Client Pat Example Patient Kim Example/);
});

test("nobody books a consultation for another adult, or for a stranger's child", async () => {
  const cast = await family();
  const guest = await cast.client.call(invitePerson, lee);
  const strangers = await (await cast.server.newClient()).call(addDependent, kim);
  await expectRefusal(consult(cast, { personId: guest.id }), 'form.theirOwn');
  await expectRefusal(consult(cast, { personId: strangers.id }), 'person.notFound');
  await expectRefusal(cast.bookFor(guest.id, 3), 'consultation.onePatient');
});

test("an approval clears its own patient's visits, and nobody else's in the family", async () => {
  const cast = await family();
  const { client, child, bookFor } = cast;
  const [childs, parents] = [await bookFor(child.id, 3), await bookFor(client.id, 4)];
  const about = { kind: 'booking', id: childs.id };
  const { id, dependent } = await consult(cast, { about, personId: client.id, start: undefined });
  expect(dependent.id).toBe(child.id);

  await decide(cast, id);
  const statusOf = async (booking) => (await client.call(getBooking, { id: booking.id })).status;
  expect([await statusOf(childs), await statusOf(parents)]).toEqual(['upcoming', 'requested']);
  expect((await bookFor(child.id, 8)).status).toBe('upcoming');
});

test("a doctor who is called to a child's visit sees that visit's documents, and not the parent's", async () => {
  const { server, client, child, reception, doctor, bookFor } = await family();
  const [childs, parents] = [await bookFor(child.id, 2), await bookFor(client.id, 4)];
  for (const [name, { id: refId }] of Object.entries({ childs, parents }))
    await upload(server, client, new File(['%PDF-1.7\n'], 'labs.pdf'), { name, refId }, 'demo');
  await workUntil(server, inAustin(2, '10:02'));
  const { id, dependent } = await reception.call(callDoctor, { bookingId: childs.id });
  expect(dependent.name).toBe('Kim Example');
  expect((await doctor.call(getChart, { bookingId: id })).documents).toMatchObject([{ name: 'childs' }]);
});

test.each([
  ['first', true],
  ['second', false],
])("the client joins a child's call, so it cannot overlap their own, booked %s", async (_, isOwnFirst) => {
  const cast = await family();
  const [own, childs] = [{}, { personId: cast.child.id }];
  await consult(cast, { start: inAustin(4), ...(isOwnFirst ? own : childs) });
  const withAnyDoctor = { start: inAustin(4), doctorId: undefined, ...(isOwnFirst ? childs : own) };
  await expectRefusal(consult(cast, withAnyDoctor), 'person.busy');
});
