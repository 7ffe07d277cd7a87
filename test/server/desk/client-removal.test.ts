import { writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { joinMembership, joinRewardClub } from '../../../src/contract/benefits';
import { listBookings } from '../../../src/contract/bookings';
import { listAuditEntries } from '../../../src/contract/desk/audit';
import { getDeskBooking, markPaid, searchBookings } from '../../../src/contract/desk/bookings';
import { getChart } from '../../../src/contract/desk/charts';
import { saveClientNote } from '../../../src/contract/desk/client-notes';
import { cancelClientVisits, setClientStatus } from '../../../src/contract/desk/client-records';
import {
  eraseClient,
  mergeClients,
  previewErasure,
  previewMerge,
} from '../../../src/contract/desk/client-removal';
import {
  addDeskClient,
  correctBirthDate,
  correctClient,
  getDeskClient,
  listClients,
} from '../../../src/contract/desk/clients';
import { priceForClient } from '../../../src/contract/desk/phone-booking';
import { startProgramForClient } from '../../../src/contract/desk/programs';
import { getFormRecord, getFormRecordPdf } from '../../../src/contract/form-records';
import { getProgram } from '../../../src/contract/programs';
import { rewardStanding } from '../../../src/server/clinic/benefits/standing';
import { clientTables } from '../../../src/server/office/accounts/records/client-tables';
import { countOf } from '../../../src/server/platform/db/count';
import { exported, installClinic, refusal, succeed, wellness } from '../../support/command-line';
import { startServer } from '../../support/server';
import { atClinic, expectRefusal, june, openClinic } from '../../support/server-clinic';
import { demoStaff, workUntil } from '../../support/server-desk';
import { sign } from '../../support/server-forms';
import { everyRow, sheetOf, tablesHolding } from '../../support/server-records';
import { castOf, inAustin, openDemo, programAt, staffOf } from '../../support/server-virtual';
import { completeVisit } from '../../support/server-visits';
import { downtown, seed, worldFile } from '../guards/world';

const toradol = { ...downtown(), lines: ['hydration', 'toradol'].map((id) => ({ id, quantity: 1 })) };
const allergic = { answers: { drugAllergy: { yes: true } } };
const kindsIn = ({ obstacles }) => [...new Set(obstacles.map(({ kind }) => kind))].sort();

async function openWorld() {
  const server = await startServer({ file: worldFile() });
  onTestFinished(server.close);
  return seed(server);
}

test('every table that names a client or a person has a rule for merging and for erasing', async () => {
  const { db, context } = await openClinic();
  const columns =
    context.engine === 'postgres'
      ? sql`select table_name as owner, column_name as name from information_schema.columns where table_schema = current_schema()
          union select conrelid::regclass::text, 'client_id' from pg_constraint
          where confrelid in ('clients'::regclass, 'people'::regclass, 'auth_users'::regclass)`
      : sql`select m.name as owner, c.name from sqlite_master m, pragma_table_info(m.name) c where m.type = 'table'
          union select m.name, 'client_id' from sqlite_master m, pragma_foreign_key_list(m.name) f
          where f."table" in ('clients', 'people', 'auth_users')`;
  const naming = (await columns.execute(db)).rows
    .filter(
      ({ owner, name }) =>
        /(client|person|patient|user)_id$|^guest_email$/.test(name) && !owner.startsWith('sandbox'),
    )
    .map(({ owner }) => owner.replace(/_(.)/g, (_, letter) => letter.toUpperCase()));
  expect([...new Set([...naming, 'authUsers'])].sort()).toEqual(Object.keys(clientTables).sort());
});

test('a merge moves everything, leaves what was signed as it was, and changes no sum', async () => {
  const { server, owner, people, record, visit, cast } = await openWorld();
  const { admin, client: kept, nurse } = people;
  const program = await programAt(cast, 'awaitLab');
  await owner.call(joinMembership, { planId: 'monthly-drip', cardId: cast.cardId, expectedPrice: 17900 });
  await owner.call(joinRewardClub, {});
  await admin.call(saveClientNote, { clientId: owner.id, kind: 'allergy', text: 'Latex' });
  await sign(kept, 'infusionConsent');
  const { hash } = await owner.call(getFormRecord, { id: record.id });
  const [visits, commission] = [
    await admin.call(searchBookings, { clientId: owner.id }),
    await sheetOf(server, 'commission'),
  ];
  await server.db.deleteFrom('patientDetails').where('personId', '=', kept.id).execute();

  const pair = { keptId: kept.id, duplicateId: owner.id };
  expect(await admin.call(previewMerge, pair)).toMatchObject({
    obstacles: [],
    closedEmail: owner.email,
    moved: { visits: 4, programs: 1, cards: 2 },
  });
  await admin.call(mergeClients, pair);
  await admin.call(mergeClients, pair);

  expect((await server.outbox(owner.email)).at(-1).subject).toContain('joined your two accounts');
  const left = (await tablesHolding(server, owner.id)).filter(
    (table) => !/^(sandbox|rate_limits)/.test(table),
  );
  // The sandbox gateway's own name for a customer has their id in it.
  expect(left).toEqual(['audit_log', 'auth_users', 'cards', 'clients', 'form_records']);
  await expectRefusal(owner.call(listBookings, {}), 'signIn.revoked');
  expect((await admin.call(getDeskClient, { id: owner.id })).id).toBe(kept.id);
  expect((await admin.call(searchBookings, { clientId: kept.id })).total).toBe(visits.total);
  expect(await kept.call(getFormRecord, { id: record.id })).toMatchObject({ hash, patient: { id: kept.id } });
  await kept.call(getFormRecordPdf, { id: record.id });
  await kept.call(getProgram, { id: program.id });
  expect((await nurse.call(getChart, { bookingId: visit.id })).people[0]).toMatchObject({
    id: kept.id,
    name: 'Pat Example',
  });
  expect(await sheetOf(server, 'commission')).toEqual(commission);
  const { entries } = await admin.call(listAuditEntries, { clientId: kept.id });
  expect(entries.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['mergedClients', 'wroteClientNote']),
  );

  await completeVisit(server.context, visit.id);
  expect((await admin.call(getDeskBooking, { id: visit.id })).owed).toBe(0);
  await expect(server.db.updateTable('formRecords').set({ hash: '' }).execute()).rejects.toThrow(
    'never changes',
  );
  await expect(
    server.db.updateTable('formRecords').set({ clientId: people.rival.id }).execute(),
  ).rejects.toThrow('never changes');
});

test('a merge keeps a bar and a Not eligible result, at the closed address too', async () => {
  const { server, client: duplicate } = await openDemo();
  const [admin, kept] = [await staffOf(server, 'admin'), await server.newClient()];
  await sign(duplicate, 'toradol', allergic);
  await sign(kept, 'toradol');
  await sign(kept, 'medicalConsent');
  await admin.call(setClientStatus, { clientId: duplicate.id, status: 'inactive' });
  await admin.call(mergeClients, { keptId: kept.id, duplicateId: duplicate.id });

  const order = { visit: toradol, start: inAustin(15) };
  const again = await server.newClient(duplicate.email);
  for (const each of [kept, again]) await expectRefusal(each.book(order), 'account.inactive');
  await admin.call(setClientStatus, { clientId: kept.id, status: 'active' });
  await sign(again, 'medicalConsent');
  for (const each of [kept, again]) await expectRefusal(each.book(order), 'form.notEligible');
});

test('what one person cannot have stops a merge, and nothing changes', async () => {
  const { server, client: one } = await openDemo();
  const [admin, other] = [await staffOf(server, 'admin'), await server.newClient()];
  for (const [client, day, birthDate] of [
    [one, 8, '1980-01-01'],
    [other, 15, '1981-01-01'],
  ]) {
    const cast = await castOf(server, client);
    const { id } = await client.book({ visit: downtown(), start: inAustin(day) });
    await server.db
      .updateTable('bookings')
      .set({ startsAt: inAustin(8), endsAt: inAustin(8, '11:00') })
      .where('id', '=', id)
      .execute();
    await client.call(joinMembership, { planId: 'monthly-drip', cardId: cast.cardId, expectedPrice: 17900 });
    await admin.call(startProgramForClient, { clientId: client.id, offerId: 'weight-loss', confirmed: true });
    await admin.call(correctBirthDate, { clientId: client.id, personId: client.id, birthDate });
  }
  const pair = { keptId: one.id, duplicateId: other.id };
  expect(kindsIn(await admin.call(previewMerge, pair))).toEqual([
    'birthDates',
    'sameTime',
    'twoMemberships',
    'twoPrograms',
  ]);
  expect(kindsIn(await admin.call(previewErasure, { clientId: one.id }))).toEqual([
    'membership',
    'program',
    'visit',
  ]);
  const { staff_sessions: _, ...before } = await everyRow(server);
  await expectRefusal(admin.call(mergeClients, pair), 'desk.clientHeldUp');
  await expectRefusal(admin.call(eraseClient, { clientId: one.id }), 'desk.clientHeldUp');
  expect(await everyRow(server)).toMatchObject(before);
});

test('a free IV that the duplicate used stays used, and a record with no address takes the other’s', async () => {
  const { server, client: duplicate } = await openDemo();
  const admin = await staffOf(server, 'admin');
  const business = await server.context.catalogs.business('demo');
  await duplicate.call(joinRewardClub, {});
  await duplicate.book({ visit: downtown(), start: inAustin(8) });
  const sale = await server.db.selectFrom('sales').select('id').executeTakeFirstOrThrow();
  const use = {
    saleId: sale.id,
    businessId: 'demo',
    clientId: duplicate.id,
    kind: 'freeIv',
    source: `${duplicate.id}/0`,
    amount: 1,
  };
  await server.db
    .insertInto('redemptions')
    .values(use)
    .onConflict((clash) => clash.doNothing())
    .execute();
  const { freeIvsLeft } = await rewardStanding(server.context, business, duplicate.id);
  const kept = await admin.call(addDeskClient, { firstName: 'Lee', lastName: 'Walker', phone: '2125550111' });
  await server.db
    .insertInto('rewardMembers')
    .values({ businessId: 'demo', clientId: kept.id, joinedAt: 0 })
    .execute();

  await admin.call(mergeClients, { keptId: kept.id, duplicateId: duplicate.id });
  expect(await rewardStanding(server.context, business, kept.id)).toMatchObject({ freeIvsLeft });
  expect(freeIvsLeft).toBeLessThan(business.rewardClub.freeIvs);
  expect((await server.signIn(duplicate.email)).id).toBe(kept.id);
});

test('erasing waits for what is open, then keeps only the books and the medical record', async () => {
  const { server, owner, people, unpaid, paid, record } = await openWorld();
  const { admin } = people;
  const clientId = owner.id;
  await admin.call(saveClientNote, { clientId, kind: 'note', text: 'Haggles' });
  await sign(owner, 'toradol', allergic);
  expect(kindsIn(await admin.call(previewErasure, { clientId }))).toEqual(['consultation', 'money', 'visit']);
  await admin.call(cancelClientVisits, { clientId });
  await admin.call(markPaid, {
    bookingId: unpaid.id,
    amount: (await admin.call(getDeskBooking, { id: unpaid.id })).owed,
  });
  await workUntil(server, inAustin(3));

  const books = async () => [
    await sheetOf(server, 'commission'),
    (await sheetOf(server, 'payments')).map((row) => row.slice(8)),
    (await sheetOf(server, 'bookings')).map((row) => row.slice(9)),
  ];
  const before = await books();
  const atGateway = () =>
    countOf(server.db.selectFrom('sandboxCards').where('customer', '=', `customer-${clientId}`));
  expect(await atGateway()).toBe(2);
  const plan = await admin.call(previewErasure, { clientId });
  expect(plan).toMatchObject({ obstacles: [], keepsName: true, keepsMailbox: true, holdings: { cards: 2 } });
  expect(await admin.call(eraseClient, { clientId })).toEqual(plan);
  await server.runJobs();

  expect(await books()).toEqual(before);
  expect(await atGateway()).toBe(0);
  expect(await server.db.selectFrom('jobs').select('id').where('kind', '=', 'dropCard').execute()).toEqual(
    [],
  );
  const holding = async (text) => (await tablesHolding(server, text)).filter((table) => table !== 'outbox');
  expect(await holding(owner.email)).toEqual(['form_records']);
  for (const text of ['219099999', '219-09-9999', 'Haggles', 'Gentle.', 'Kit', '555-0123'])
    expect(
      (await holding(text)).filter((table) => table !== 'form_records'),
      text,
    ).toEqual([]);
  const dropped = Object.entries(clientTables).filter(([, { erase }]) => erase === 'drop');
  for (const [table, { column }] of dropped)
    expect(await countOf(server.db.selectFrom(table).where(column, '=', clientId)), table).toBe(0);

  expect((await admin.call(listClients, { search: 'olive' })).total).toBe(0);
  expect(await admin.call(getDeskClient, { id: clientId })).toMatchObject({
    name: 'Olive Owner',
    email: '',
    phone: '',
  });
  await admin.call(getDeskBooking, { id: paid.id });
  expect(
    await server.db.selectFrom('formRecords').select('id').where('id', '=', record.id).execute(),
  ).toHaveLength(1);
  await expectRefusal(
    admin.call(priceForClient, { clientId, visit: downtown(), start: inAustin(9) }),
    'request.notFound',
  );
  expect((await server.signIn(owner.email)).id).not.toBe(clientId);
});

test('with no medical record, the name goes too', async () => {
  const server = await openClinic();
  const [admin, client] = [await demoStaff(server), await server.newClient()];
  await admin.call(correctClient, {
    clientId: client.id,
    firstName: 'Quilla',
    lastName: 'Quist',
    email: client.email,
  });
  const { id } = await client.book({ visit: atClinic(), start: june(9) });
  await admin.call(cancelClientVisits, { clientId: client.id });
  await server.runJobs();
  expect(await admin.call(eraseClient, { clientId: client.id })).toMatchObject({
    keepsName: false,
    keepsMailbox: false,
  });
  for (const text of ['Quilla', 'quist', client.email])
    expect(
      (await tablesHolding(server, text)).filter((table) => table !== 'outbox'),
      text,
    ).toEqual([]);
  await admin.call(getDeskBooking, { id });
});

test('the command says what it keeps, and erases only when told to', async () => {
  const environment = await installClinic();
  writeFileSync(
    'clients.csv',
    'First name,Last name,Email\nAna,Diaz,ana@example.com\nBo,Diaz,bo@example.com\n',
  );
  await succeed('import clients clients.csv', environment);
  expect(await refusal('erase nobody@example.com', environment)).toContain('No client signs in');
  const asked = await wellness('erase ana@example.com', environment);
  expect(asked).toMatchObject({ code: 1, stdout: expect.stringContaining('It would keep:') });
  expect((await wellness('erase ana@example.com', environment, ['no'])).code).toBe(1);
  expect(await exported('clients', environment)).toHaveLength(2);

  expect((await wellness('erase Ana@example.com', environment, ['erase'])).stdout).toMatch(
    /What remains:\n {2}- Encrypted fingerprints.*\n {2}- The audit log/,
  );
  await succeed('erase bo@example.com --yes', environment);
  expect(await exported('clients', environment)).toEqual([]);
});
