import { expect, test } from 'vitest';
import { getBooking, listBookings } from '../../../src/contract/bookings';
import { listAuditEntries } from '../../../src/contract/desk/audit';
import { getDeskBooking, searchBookings } from '../../../src/contract/desk/bookings';
import { listClientNotes, saveClientNote } from '../../../src/contract/desk/client-notes';
import { getDeskProfile, setClientStatus } from '../../../src/contract/desk/client-records';
import {
  eraseClient,
  mergeClients,
  previewErasure,
  previewMerge,
} from '../../../src/contract/desk/client-removal';
import { addDeskClient, correctClient, listClients } from '../../../src/contract/desk/clients';
import { bookForClient } from '../../../src/contract/desk/phone-booking';
import { getDay } from '../../../src/contract/desk/schedule';
import { invitePerson } from '../../../src/contract/people';
import {
  finishSignUp,
  sendSignInCode,
  signInWithCode,
  signInWithPassword,
} from '../../../src/contract/sign-in';
import { openVisitLink } from '../../../src/contract/visit-link';
import { clientWithId, emailOf } from '../../../src/server/clinic/clients/clients';
import { visitTokenOf } from '../../../src/server/offerings/visits/link-token';
import { actAs } from '../../support/server-caller';
import {
  atClinic,
  clinicFile,
  expectFault,
  expectRefusal,
  june,
  openClinic,
} from '../../support/server-clinic';
import { demoStaff, newStaff } from '../../support/server-desk';
import { sign } from '../../support/server-forms';
import { everyRow, sheetOf } from '../../support/server-records';
import { inAustin, openDemo, staffOf } from '../../support/server-virtual';

const pat = { firstName: 'Pat', lastName: 'Example', phone: '(512) 555-0199' };
const lee = { firstName: 'Lee', lastName: 'Walker', phone: '2125550111' };

async function openDesk() {
  const server = await openClinic();
  return { server, admin: await demoStaff(server), reception: await newStaff(server, 'receptionist') };
}

const bookFor = (staff, { id: clientId }, day = 2) =>
  staff.call(bookForClient, {
    clientId,
    visit: atClinic(),
    start: june(day),
    payment: { method: 'atVisit' },
    expectedTotal: 19900,
    expectedDue: 19900,
  });

test('the list is in pages by last name, and can be searched', async () => {
  const { admin } = await openDesk();
  for (let n = 0; n < 52; n++)
    await admin.call(addDeskClient, {
      firstName: 'Ana',
      lastName: `Zed${String.fromCharCode(97 + (n % 26))}${n}`,
      phone: '2125550111',
    });
  const [first, second] = [
    await admin.call(listClients, { search: 'zed' }),
    await admin.call(listClients, { search: 'zed', page: 2 }),
  ];
  expect([first.total, first.clients.length]).toEqual([52, 50]);
  expect(second.clients.map(({ name }) => name)).toEqual(['Ana Zedz25', 'Ana Zedz51']);
  expect((await admin.call(listClients, { search: 'invalid' })).total).toBe(0);
});

test('a client with no address is booked, mailed nothing, and shown with none', async () => {
  const { server, reception } = await openDesk();
  const client = await reception.call(addDeskClient, lee);
  await expectRefusal(reception.call(addDeskClient, lee), 'desk.clientTwin');
  const booking = await bookFor(reception, client);
  const seen = [
    client,
    booking,
    await reception.call(getDeskProfile, { id: client.id }),
    await reception.call(getDay, { date: '2027-06-02' }),
    await server.outbox(),
    ...(await Promise.all(['clients', 'bookings', 'payments'].map((name) => sheetOf(server, name)))),
  ];
  expect(JSON.stringify(seen)).not.toContain('no-email');
  expect((await server.outbox()).map(({ to }) => to)).toEqual(['desk@example.com']);

  const { email } = await clientWithId(server.context, client.id);
  const host = await server.newClient();
  await expectFault(server.call(sendSignInCode, { email }), 'email', 'field.email');
  await expectFault(server.signIn(email), 'email', 'field.email');
  await expectFault(host.call(invitePerson, { ...lee, email }), 'email', 'field.email');
  await expectFault(reception.call(addDeskClient, { ...lee, email }), 'email', 'field.email');
});

test('one who shares an address is mailed there, and their own makes a normal account', async () => {
  const { server, reception } = await openDesk();
  const owner = await server.newClient();
  const client = await reception.call(addDeskClient, { ...lee, email: owner.email, sharesEmail: true });
  const { id } = await bookFor(reception, client);
  expect(await server.outbox(owner.email)).toHaveLength(1);
  await expectRefusal(owner.call(getBooking, { id }), 'request.notFound');
  const token = visitTokenOf(server.context, id, await emailOf(server.context, client.id));
  await server.call(openVisitLink, { token });

  const change = (email) => reception.call(correctClient, { ...lee, clientId: client.id, email });
  await expectRefusal(change(owner.email), 'desk.emailTaken');
  await server.signIn('lee@example.com');
  expect(await change('lee@example.com')).toMatchObject({ email: 'lee@example.com', sharesEmail: false });
  await expectRefusal(server.call(openVisitLink, { token }), 'link.invalid');
  expect((await (await server.signIn('lee@example.com')).call(getBooking, { id })).id).toBe(id);
});

test('a corrected name shows on their visits, and leaves their sign-in alone', async () => {
  const { server, reception } = await openDesk();
  const client = await server.newClient();
  const { id } = await client.book({ visit: atClinic(), start: june(2) });
  await reception.call(correctClient, { ...lee, clientId: client.id, email: client.email });
  expect((await reception.call(getDeskBooking, { id })).attendees[0].name).toBe('Lee Walker');
  expect((await reception.call(searchBookings, { search: 'pat' })).total).toBe(0);
  await client.call(getBooking, { id });
});

test('only an admin hands over an account in use, which ends its sign-ins and keeps its bar', async () => {
  const { server, admin, reception } = await openDesk();
  const client = await server.newClient();
  await admin.call(setClientStatus, { clientId: client.id, status: 'inactive' });
  const change = { ...pat, clientId: client.id, email: 'new@example.com' };
  await expectRefusal(reception.call(correctClient, change), 'desk.emailNeedsAdmin');
  await admin.call(correctClient, change);

  await expectRefusal(client.call(listBookings, {}), 'signIn.revoked');
  expect((await server.outbox(client.email)).at(-1).subject).toContain('changed the email address');
  for (const email of [client.email, 'new+2@example.com']) {
    const again = await server.newClient(email);
    expect(again.id).not.toBe(client.id);
    await expectRefusal(again.book({ visit: atClinic(), start: june(2) }), 'account.inactive');
  }
  const { entries } = await admin.call(listAuditEntries, { clientId: client.id });
  expect(entries.map(({ action }) => action)).toContain('changedClientEmail');
});

test('a Not eligible result from another account of the mailbox outlasts a new address', async () => {
  const { server, client } = await openDemo();
  await sign(client, 'toradol', { answers: { drugAllergy: { yes: true } } });
  await sign(client, 'medicalConsent');
  const alias = await server.newClient(client.email.replace('@', '+2@'));
  await sign(alias, 'medicalConsent');
  await (await staffOf(server, 'admin')).call(correctClient, {
    ...pat,
    clientId: alias.id,
    email: 'new@example.com',
  });
  const visit = {
    kind: 'facility',
    facilityId: 'downtown',
    lines: ['hydration', 'toradol'].map((id) => ({ id, quantity: 1 })),
  };
  await expectRefusal(
    (await server.signIn('new@example.com')).book({ visit, start: inAustin(15) }),
    'form.notEligible',
  );
});

test("one business's admin cannot take over, merge or erase a client whom another knows, or read its notes", async () => {
  const { server } = await openDesk();
  const file = clinicFile();
  await server.apply({ ...file, businesses: [...file.businesses, { ...file.businesses[0], code: 'other' }] });
  const [local, there] = [await newStaff(server, 'admin'), await demoStaff(server, 'admin', 'other')];
  const [client, spare] = [await server.newClient(), await server.newClient()];
  const away = actAs(server.url, 'other', client.email, { token: client.token, clientId: client.id });
  await away.book({ visit: atClinic(), start: june(2) });
  await there.call(saveClientNote, { clientId: client.id, kind: 'note', text: 'Theirs' });
  await away.call(invitePerson, { ...lee, email: 'guest@example.com' });
  const guest = await local.call(addDeskClient, { ...lee, email: 'guest@example.com' });

  expect(await local.call(listClientNotes, { clientId: client.id })).toEqual([]);
  for (const [call, input] of [
    [correctClient, { ...pat, clientId: client.id, email: 'mine@example.com' }],
    [correctClient, { ...lee, clientId: guest.id, email: 'mine@example.com' }],
    [previewMerge, { keptId: spare.id, duplicateId: client.id }],
    [mergeClients, { keptId: spare.id, duplicateId: client.id }],
    [mergeClients, { keptId: client.id, duplicateId: spare.id }],
    [previewErasure, { clientId: client.id }],
    [eraseClient, { clientId: client.id }],
  ])
    await expectRefusal(local.call(call, input), 'desk.clientElsewhere');
});

test('notes and allergies show on visits, a guest’s too, and never reach the client', async () => {
  const { server, reception } = await openDesk();
  const [host, guest] = [await server.newClient(), await server.newClient()];
  const { id: personId } = await host.call(invitePerson, { ...lee, email: guest.email });
  const { id } = await host.book({
    visit: atClinic(),
    start: june(2),
    attendees: [{ serviceId: 'drip', personId }],
  });
  await reception.call(saveClientNote, { clientId: host.id, kind: 'note', text: 'Haggles' });
  await reception.call(saveClientNote, { clientId: guest.id, kind: 'allergy', text: 'Latex' });

  const notes = [
    { kind: 'allergy', text: 'Latex' },
    { kind: 'note', text: 'Haggles' },
  ];
  expect((await reception.call(getDeskBooking, { id })).clientNotes).toMatchObject(notes);
  expect(
    (await reception.call(getDay, { date: '2027-06-02' })).providers[0].bookings[0].clientNotes,
  ).toMatchObject(notes);
  const theirs = [
    await host.call(getBooking, { id }),
    await guest.call(getBooking, { id }),
    await server.outbox(),
  ];
  expect(JSON.stringify(theirs)).not.toMatch(/Haggles|Latex/);
  expect(JSON.stringify(await everyRow(server, { opened: false }))).not.toMatch(/Haggles|Latex/);
});

test('a new address ends the password and any mailed code, and a form left open does not undo it', async () => {
  const { server, admin } = await openDesk();
  const client = await server.signIn('old@example.com');
  const password = 'a password only for tests';
  await client.call(finishSignUp, { ...pat, password });
  await server.call(sendSignInCode, { email: client.email });
  const code = await server.signInCode(client.email);
  await admin.call(correctClient, { ...pat, clientId: client.id, email: 'new@example.com' });

  await expectRefusal(
    server.call(signInWithPassword, { email: 'new@example.com', password }),
    'signIn.wrongPassword',
  );
  await expectRefusal(server.call(signInWithCode, { email: client.email, code }), 'signIn.wrongCode');
  const stale = { ...lee, clientId: client.id, email: client.email, keepsEmail: true };
  expect(await admin.call(correctClient, stale)).toMatchObject({
    name: 'Lee Walker',
    email: 'new@example.com',
  });
});

test('a booking says so while its forms wait for a client who cannot log in', async () => {
  const [{ services }] = clinicFile().businesses;
  const server = await openClinic({
    services: services.map((each) => ({ ...each, forms: ['ivPatientIntakeForm'] })),
  });
  const admin = await demoStaff(server);
  const client = await admin.call(addDeskClient, lee);
  const { id } = await bookFor(admin, client);
  expect((await admin.call(getDeskBooking, { id })).cannotSign).toBe(true);
  await admin.call(correctClient, { clientId: client.id, ...lee, email: 'lee@example.com' });
  expect((await admin.call(getDeskBooking, { id })).cannotSign).toBe(false);
});
