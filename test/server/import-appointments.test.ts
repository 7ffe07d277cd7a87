import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { cancelBooking, getBooking, rescheduleBooking } from '../../src/contract/bookings';
import { completeVisit, getDeskBooking, startVisit } from '../../src/contract/desk/bookings';
import { importFile } from '../../src/contract/desk/imports';
import { addDependent } from '../../src/contract/people';
import { giveTimeOff } from '../../src/server/clinic/calendar/calendar-entries';
import { replaceOutsideTimes } from '../../src/server/clinic/calendar/outside-times';
import {
  address,
  atClinic,
  drip,
  expectRefusal,
  facility,
  june,
  laserClinic,
  nurse,
  openClinic,
  timesOn,
} from '../support/server-clinic';
import { demoStaff, newStaff, workUntil } from '../support/server-desk';
import { postForm, sign } from '../support/server-forms';
import { inAustin, openDemo } from '../support/server-virtual';

const ACUITY = 'Start Time,End Time,First Name,Last Name,Phone,Email,Type,Calendar';
const SHORT = 'Start,Client,Email,Service,Staff';

const told = (remarks) => remarks.map(({ code, line, values }) => `${line ?? values?.lines} ${code}`);

function importsAt(server, admin, code = 'clinic') {
  const send = (step, lines, choices = {}) =>
    postForm(
      server,
      admin,
      importFile,
      {
        kind: 'appointments',
        file: new File([lines.join('\n')], 'visits.csv'),
        step,
        run: randomUUID(),
        choices: JSON.stringify(choices),
      },
      code,
    );
  const bookings = () => server.db.selectFrom('bookings').selectAll().orderBy('startsAt').execute();
  /** Every import is previewed first, which must change nothing and say the same. */
  async function bring(lines, choices = {}) {
    const before = await bookings();
    const preview = await send('preview', lines, choices);
    expect(await bookings()).toEqual(before);
    expect(await send('import', lines, choices)).toEqual(preview);
    return preview;
  }
  return { server, admin, send, bring, bookings };
}

async function open(changes = {}, options = {}) {
  const server = await openClinic({ providers: [nurse('ana'), nurse('bea')], ...changes }, options);
  return importsAt(server, await newStaff(server, 'admin'));
}

test('a visit comes in unannounced, takes its time, is reminded of, and is paid for at the desk', async () => {
  const webhooks = [{ url: 'https://hooks.example.com/', secretEnv: 'HOOK_SECRET' }];
  const environment = { HOOK_SECRET: `whsec_${btoa('a'.repeat(32))}` };
  const { server, admin, bring, bookings } = await open(
    { providers: [nurse('ana')], webhooks },
    { environment },
  );
  const { counts } = await bring([
    `${ACUITY},Appointment Price,Notes`,
    '"June 10, 2027 10:00 am","June 10, 2027 11:30 am",Noa,Lind,2125550142,noa@example.com,PERFUSION ECLAIR,"Ana, RN",180.00,Pays late',
  ]);
  expect(counts).toEqual({ added: 1, known: 0, leftOut: 0 });
  const [{ id }] = await bookings();
  const jobs = await server.db.selectFrom('jobs').select('kind').execute();
  expect(jobs.filter(({ kind }) => /^send/.test(kind))).toEqual([]);
  expect(await admin.call(getDeskBooking, { id })).toMatchObject({
    status: 'upcoming',
    start: june(10),
    end: june(10, '11:30'),
    total: 18_000,
    noShowFee: 0,
    note: '',
    billing: { method: 'atVisit' },
  });
  const [note] = await server.db.selectFrom('clientNotes').select('text').execute();
  expect(server.context.sealer.open(note.text)).toBe('2027-06-10 · Pays late');
  expect((await timesOn(server, 10)).slice(0, 2)).toEqual(['09:00', '11:45']);

  await workUntil(server, june(9));
  expect(await server.outbox('noa@example.com')).toMatchObject([
    { subject: expect.stringContaining('Reminder') },
  ]);
  await workUntil(server, june(10));
  expect(await admin.call(completeVisit, { bookingId: id })).toMatchObject({ owed: 18_000 });
});

test('the client moves or cancels it with no fee, and a second run adds nothing', async () => {
  const { server, bring, bookings } = await open();
  const file = [
    SHORT,
    '2027-06-01 10:00,Noa Lind,noa@example.com,Drip,Ana',
    '2027-06-01 10:15,Kit Marsh,kit@example.com,Drip,Ana',
    '2027-06-01 14:00,Noa Lind,noa@example.com,Fluids,Ana',
  ];
  await bring(file);
  const [first, second] = await bookings();
  const noa = await server.signIn('noa@example.com');
  await noa.call(rescheduleBooking, { bookingId: first.id, start: june(4) });
  await noa.call(cancelBooking, { bookingId: second.id, expectedFee: 0 });
  expect((await noa.call(getBooking, { id: second.id })).billing.fee).toBe(0);
  expect((await bring(file)).counts).toEqual({ added: 0, known: 2, leftOut: 1 });
});

test('clashes are left out by line, and what only bends a rule comes in with a word', async () => {
  const providers = [
    nurse('ana'),
    nurse('bea'),
    nurse('cy', { licenses: [{ state: 'NY', expires: '2027-06-05' }] }),
  ];
  const { server, bring } = await open({ providers, holidays: ['2027-06-14'] });
  const pat = await server.newClient('pat@example.com');
  await pat.book({ visit: atClinic({ drip: 1 }, { providerId: 'ana' }), start: june(10) });
  await giveTimeOff(server.context, { providerId: 'ana', startsAt: june(11), endsAt: june(12) }, '');
  await replaceOutsideTimes(server.context, 'bea', [{ start: june(13), end: june(13, '11:00') }]);
  const { counts, notes } = await bring([
    `${SHORT},Status`,
    '6/10/27 10:30,A One,,Drip,Ana,',
    '6/10/27 10:45,B Two,,Drip,Ana,Confirmed',
    '6/10/27 11:00,C Three,,Drip,Ana,',
    '6/10/27 11:00,B Two,,Fluids,Bea,',
    '6/10/27 10:00,Pat Example,pat@example.com,Fluids,Bea,',
    '6/11/27 12:00,D Four,,Drip,Ana,',
    '6/12/27 12:00,E Five,,Drip,Cy,',
    '6/10/27 10:45,B Two,,Drip,Ana,',
    '6/10/27 10:00,Pat Example,pat@example.com,Drip,Ana,',
    '6/13/27 10:00,F Six,,Drip,Bea,',
    '6/13/27 19:00,F Six,,Drip,Bea,',
    '6/14/27 10:00,F Six,,Drip,Bea,',
    '6/14/29 10:00,F Six,,Drip,Bea,',
    '5/14/27 10:00,G Seven,not an address,Gone,Gone,',
    '6/15/27 10:00,G Seven,,Gone,Gone,Cancelled by client',
  ]);
  expect(told(notes)).toEqual([
    '15 pastRows',
    '16 calledOffRows',
    '11 busyElsewhere',
    '12 outsideHours',
    '13 closedDay',
    '14 beyondHorizon',
    '2 clashVisit',
    '4 clashLine',
    '5 clashLine',
    '6 clashClient',
    '7 clashTimeOff',
    '8 notLicensed',
    '9 repeat',
  ]);
  expect(counts).toEqual({ added: 5, known: 1, leftOut: 9 });
});

test('names that match nothing are asked about once, and nothing comes in until they are answered', async () => {
  const { bring, bookings } = await open({ services: [{ ...drip, hidden: true }] });
  const file = [
    SHORT,
    '2027-06-10 10:00,A One,,Myers 45,Room 2',
    '2027-06-11 10:00,A One,,MYERS 45,Ana',
    '2027-06-12 10:00,A One,,Yoga,Ana',
    '2027-06-13 10:00,A One,,Drip,',
  ];
  const { counts, questions } = await bring(file);
  expect(counts).toBeNull();
  expect(questions.map(({ name }) => name)).toEqual(['Myers 45', 'Room 2', 'Yoga', '']);
  const answers = {
    'service:Myers 45': 'drip',
    'service:Yoga': '-',
    'provider:Room 2': 'bea',
    'provider:': 'bea',
  };
  expect((await bring(file, { answers })).counts).toEqual({ added: 3, known: 0, leftOut: 1 });
  expect((await bookings()).map(({ providerId }) => providerId)).toEqual(['bea', 'ana', 'bea']);
});

test('times are on the clock of their place, and what is unclear is never guessed', async () => {
  const hours = { main: { mon: '09:00-17:00' }, west: { 'tue-sun': '09:00-17:00' } };
  const west = { key: 'west', name: 'West Side', address, timeZone: 'America/Chicago' };
  const { bring, bookings } = await open({
    facilities: [facility, west],
    providers: [nurse('ana', { hours })],
  });
  const file = [
    'Date,Time,Duration,Client,Service,Location,Time Zone',
    '07/06/2027,10:00 AM,30,"Lind, Noa",Drip,,',
    '08/06/2027,10:00 AM,1 h 30 min,"Lind, Noa",Drip,,',
    '09/06/2027,10:00 AM,,"Lind, Noa",Drip,west side,America/Los_Angeles',
  ];
  expect(told((await bring(file)).mistakes)).toEqual([
    '2 dateOrderOpen',
    '3 dateOrderOpen',
    '4 dateOrderOpen',
  ]);
  expect((await bring(file, { dateOrder: 'dmy' })).questions).toMatchObject([{ kind: 'zone' }]);
  await bring(file, { dateOrder: 'dmy', answers: { 'zone:America/Los_Angeles': 'file' } });
  expect((await bookings()).map(({ startsAt, endsAt }) => [startsAt, endsAt])).toEqual([
    [june(7), june(7, '10:30')],
    [june(8, '11:00'), june(8, '12:30')],
    [june(9, '13:00'), june(9, '13:45')],
  ]);

  const { mistakes } = await bring([
    'Start,End,Client,Service,Location',
    '2028-03-12 02:30,,A One,Drip,Main Clinic',
    '2027-06-20 10:00,9:00,A One,Drip,Main Clinic',
    '2027-06-20,,A One,Drip,Main Clinic',
    '2027-06-31 10:00,,A One,Drip,Main Clinic',
    '2027-06-21 10:00,,,,Main Clinic',
  ]);
  expect(told(mistakes)).toEqual([
    '2 skippedTime',
    '3 badEnd',
    '4 noStart',
    '5 notDate',
    '6 noService',
    '6 noClient',
  ]);
});

test.each([
  [
    'id,location_name,start_at,end_at,patient_first_name,patient_last_name,treatment_name,staff_member_name,state',
    '7,Main Clinic,2027-06-20 14:00:00 -0400,2027-06-20 14:30:00 -0400,Noa,Lind,Drip,Ana,booked',
  ],
  [
    'start,end,status,service,client_name,staff,location,note_from_client',
    '2027-06-20T18:00:00Z,2027-06-20T18:30:00Z,accepted,Drip,Noa Lind,Ana,Example Clinic,',
  ],
  [
    'Appointment Date,Customer,Service,Service Provider,Status,Duration (min)',
    '"Sunday, Jun 20, 2027 - 2:00 PM",Noa Lind,Drip,Ana,Confirmed,30',
  ],
  [
    'Date,Start time,End time,Description,Staff,Client,Status',
    '6/20/2027 12:00:00 AM,12/30/1899 2:00:00 PM,12/30/1899 2:30:00 PM,Drip,"Ana, Nurse","Lind, Noa",Booked',
  ],
])('%s is read', async (...file) => {
  const { bring, bookings } = await open();
  await bring(file);
  expect(await bookings()).toMatchObject([
    { startsAt: june(20, '14:00'), endsAt: june(20, '14:30'), providerId: 'ana', partyText: 'noa lind' },
  ]);
});

test('what was paid ahead is pointed out', async () => {
  const { notes } = await (await open()).bring([
    `${SHORT},Paid?,Amount Paid Online`,
    '2027-06-10 10:00,A One,,Drip,Ana,no,0.00',
    '2027-06-11 10:00,A One,,Drip,Ana,no,50.00',
  ]);
  expect(notes).toEqual([{ code: 'paidAhead', line: 3, values: { paid: 'Amount Paid Online: 50.00' } }]);
});

test('each person is found or made once, whatever address they have', async () => {
  const { server, bring, bookings } = await open();
  const pat = await server.newClient('pat@example.com');
  await pat.book({ visit: atClinic(), start: june(20) });
  await pat.call(addDependent, { firstName: 'Bo', lastName: 'Example', birthDate: '2012-03-04' });
  await bring([
    'Start,Client,Email,Phone,Service,Staff',
    '2027-06-10 10:00,Pat Example,PAT@example.com,,Drip,Ana',
    '2027-06-10 10:00,Bo Example,pat@example.com,,Drip,Bea',
    '2027-06-11 10:00,Sam Example,pat@example.com,,Drip,Ana',
    '2027-06-12 10:00,Kit Marsh,,212 555 0177,Drip,Ana',
    '2027-06-13 10:00,Kit Marsh,,(212) 555-0177,Drip,Ana',
  ]);
  const [own, child, sam, kit, kitAgain] = (await bookings()).map(({ clientId }) => clientId);
  expect([own, child, kit]).toEqual([pat.id, pat.id, kitAgain]);
  expect(new Set([own, sam, kit]).size).toBe(3);
});

test('an import that was cut short is finished by the next, and two at once add each visit once', async () => {
  const { send, bookings } = await open();
  const rows = Array.from({ length: 12 }, (_, at) => `2027-06-${at + 10} 10:00,Guest N${at},,Drip,Ana`);
  await send('import', [SHORT, ...rows.slice(0, 4)]);
  const reports = await Promise.all([1, 2].map(() => send('import', [SHORT, ...rows])));
  expect(reports[0].counts.added + reports[1].counts.added).toBe(8);
  expect(await bookings()).toHaveLength(12);
});

test('a dose that comes too soon cannot be started', async () => {
  const { server, admin, bring, bookings } = await open({ services: [{ ...drip, minDaysApart: 7 }] });
  const { notes } = await bring([
    SHORT,
    '2027-06-10 10:00,A One,,Drip,Ana',
    '2027-06-12 10:00,A One,,Drip,Ana',
  ]);
  expect(told(notes)).toEqual(['3 doseTooClose']);
  const [first, second] = await bookings();
  await workUntil(server, june(12));
  await admin.call(completeVisit, { bookingId: first.id });
  await expectRefusal(admin.call(startVisit, { bookingId: second.id }), 'dose.tooClose');
});

test('screening and a needed consultation stop a visit at the desk, and their clients are asked in time', async () => {
  const { server, client, reception } = await openDemo();
  await sign(client, 'medicalConsent');
  await sign(client, 'nadIntakeForm', { answers: { pregnant: { yes: true } } });
  const { bring, bookings } = importsAt(server, await demoStaff(server, 'admin', 'demo'), 'demo');
  const { notes } = await bring([
    `${SHORT},Location`,
    `2027-06-10 10:00,Pat Example,${client.email},nad-infusion,maya-okafor,downtown`,
    '2027-06-10 14:00,Noa Lind,noa@example.com,high-dose-c,maya-okafor,downtown',
    '2027-06-11 10:00,Kit Marsh,kit@example.com,nad-infusion,maya-okafor,downtown',
  ]);
  expect(told(notes)).toEqual(expect.arrayContaining(['2 notEligible', '3 needsConsultation']));
  const [ruledOut, requested] = await bookings();
  await workUntil(server, inAustin(9, '12:00'));
  expect((await server.outbox('noa@example.com'))[0].text).toContain('A doctor must approve');
  expect((await server.outbox('kit@example.com'))[0].text).toMatch(/forms/i);
  await workUntil(server, inAustin(10, '09:00'));
  await expectRefusal(reception.call(startVisit, { bookingId: ruledOut.id }), 'desk.needsClinician');
  await expectRefusal(reception.call(startVisit, { bookingId: requested.id }), 'booking.locked');
});

test('a promised visit is kept though its laser is taken, and holds the laser from then on', async () => {
  const { server, bring } = await open(laserClinic({ nurses: ['ana', 'bea'] }));
  const { counts, notes } = await bring([
    SHORT,
    '6/20/27 10:00,A One,a@example.com,Laser Hair Removal,Ana',
    '6/20/27 10:30,B Two,b@example.com,Laser Hair Removal,Bea',
    '6/21/27 10:00,B Two,b@example.com,Laser Hair Removal,Bea',
  ]);
  expect(counts.added).toBe(3);
  expect(told(notes).filter((note) => note.endsWith('resourceTaken'))).toEqual(['3 resourceTaken']);
  expect(await timesOn(server, 21, atClinic({ laser: 1 }))).not.toContain('10:00');
});
