// One client, the owner, with a record of every kind at the demo clinic, and everyone who might ask for them.

import { completeAccount } from '../../../src/contract/account-details';
import * as affiliates from '../../../src/contract/affiliates';
import { reserveTime, saveNoteDraft } from '../../../src/contract/checkout';
import * as commission from '../../../src/contract/desk/commission';
import { issueGiftCard } from '../../../src/contract/desk/gift-cards';
import { addTimeOff, getProviderSchedule } from '../../../src/contract/desk/schedule';
import { addDocument } from '../../../src/contract/documents';
import { addDependent } from '../../../src/contract/people';
import { saveReview } from '../../../src/contract/reviews';
import { finishSignUp } from '../../../src/contract/sign-in';
import { addSupportRequest } from '../../../src/contract/support';
import { joinWaitlist } from '../../../src/contract/waitlist';
import { blankMember } from '../../../src/server/clinic/staff/members';
import { visitTokenOf } from '../../../src/server/offerings/visits/link-token';
import { newId } from '../../../src/server/platform/ids';
import { cards, sandboxToken } from '../../support/cards';
import { demoFile } from '../../support/server';
import { fillIn, sign } from '../../support/server-forms';
import { consult, home, inAustin, rsvpToken, staffOf } from '../../support/server-virtual';
import { completeVisit } from '../../support/server-visits';
import { request } from './request';

export const PASSWORD = 'the owner’s password';
export const NURSE = 'maya-okafor';
/** It stands in every answer, note, result and document that only the owner and their clinicians may read. */
export const HEALTH = 'Porphyria';
export const pdfOf = (words: string) => new File([`%PDF-1.7\n% ${words}`], 'report.pdf');
export const downtown = (id = 'hydration', quantity = 1) => ({
  kind: 'facility',
  facilityId: 'downtown',
  lines: [{ id, quantity }],
  people: quantity,
  providerId: NURSE,
});

export const waitingFor = {
  visit: downtown(),
  firstDate: '2027-06-24',
  lastDate: '2027-06-25',
  parts: ['morning'],
};

/** The demo clinic, a sister that is its very copy, and a second affiliate. */
export function worldFile() {
  const file = demoFile();
  const clinic = { ...file.businesses[0], customLoginUrl: 'https://www.example.com/login' };
  const providers = clinic.providers.map(({ widgetCode, ...provider }) => provider);
  const rival = { key: 'rival', name: 'Rival Club', email: 'rival@example.com', commission: { percent: 5 } };
  return {
    ...file,
    businesses: [clinic, { ...clinic, code: 'sister', providers }],
    affiliates: [...file.affiliates, rival],
  };
}

async function hire(server, name, roles, providerId, business = 'demo') {
  const member = { email: `${name}@example.com`, name, roles, providerId, businesses: [business] };
  const row = { ...blankMember(member, server.clock.now()), id: newId(), passwordHash: 'matches:nothing' };
  await server.db.insertInto('staff').values(row).execute();
  return staffOf(server, name);
}

async function peopleOf(server) {
  const owner = await server.signIn('owner@example.com');
  await owner.call(finishSignUp, {
    firstName: 'Olive',
    lastName: 'Owner',
    phone: '5125550123',
    password: PASSWORD,
  });
  const outsider = await hire(server, 'outsider', ['admin', 'doctor', 'provider'], NURSE, 'sister');
  return {
    owner,
    ownerAway: { ...owner, code: 'sister' },
    stranger: {},
    client: await server.newClient(),
    affiliate: await server.newClient('affiliate@example.com'),
    rival: await server.newClient('rival@example.com'),
    outsider: { ...outsider, code: 'sister' },
    intruder: outsider,
    admin: await staffOf(server, 'admin'),
    reception: await staffOf(server, 'reception'),
    nurse: await hire(server, 'nurse', ['provider'], NURSE),
    otherNurse: await hire(server, 'nurse2', ['provider'], 'daniel-reyes'),
    doctor: await staffOf(server, 'doctor'),
    otherDoctor: await staffOf(server, 'doctor2'),
  };
}

export async function seed(server) {
  const people = await peopleOf(server);
  const { owner, affiliate, reception, nurse, doctor } = people;
  const post = async (call, input) => (await request(server, owner, call, input)).data;
  const payment = await owner.addCard();
  const cast = { server, client: owner, cardId: payment.cardId, doctor, reception };

  await owner.call(completeAccount, { birthDate: '1987-01-15', address: home, ssn: '219-09-9999' });
  const child = await owner.call(addDependent, {
    firstName: 'Kit',
    lastName: 'Owner',
    birthDate: '2008-01-15',
  });
  const ward = await owner.call(addDependent, {
    firstName: 'Lee',
    lastName: 'Owner',
    birthDate: '2009-01-15',
  });
  const signature = { method: 'typed', name: `Olive ${HEALTH}` };
  const record = await sign(owner, 'infusionConsent', { signature });

  const visit = await owner.book({ visit: downtown('athletic-recovery'), start: inAustin(1), payment });
  const attendees = [owner, child].map(({ id }) => ({ serviceId: 'hydration', personId: id }));
  const group = await owner.book({ visit: downtown('hydration', 2), start: inAustin(8), attendees, payment });
  const paid = await owner.book({
    visit: downtown(),
    start: inAustin(1, '13:00'),
    payment,
    affiliateId: 'lakeside-run-club',
  });
  const unpaid = await owner.book({ visit: downtown(), start: inAustin(1, '15:00') });
  for (const { id } of [paid, unpaid]) await completeVisit(server.context, id);
  await owner.call(saveReview, { bookingId: paid.id, rating: 5, text: 'Gentle.' });

  // An affiliate's figures count a sale from the next day.
  await server.db
    .updateTable('commissionEntries')
    .set({ date: '2027-05-31' })
    .where('payee', 'like', 'affiliate %')
    .execute();
  const document = await post(addDocument, { file: pdfOf(HEALTH), name: 'Labs', bookingId: visit.id });
  await post(addSupportRequest, { topic: 'other', detail: 'Help', attachment: pdfOf('Olive') });
  const consultation = await consult(cast, { start: inAustin(3), note: HEALTH });
  const timeOff = { providerId: NURSE, start: inAustin(20), end: inAustin(21) };
  await nurse.call(addTimeOff, timeOff);
  const giftCard = await reception.call(issueGiftCard, { value: 5000 });
  await owner.call(saveNoteDraft, { note: HEALTH });

  const records = {
    ...{ child, ward, record, visit, group, paid, unpaid, consultation },
    waiting: await owner.call(joinWaitlist, waitingFor),
    document: { id: document.mediaId },
    card: { id: payment.cardId },
    spareCard: { id: (await owner.addCard(sandboxToken(cards.masterCard))).cardId },
    reservation: (await owner.call(reserveTime, { visit: downtown(), start: inAustin(10) })).reservation,
    support: await server.db
      .selectFrom('supportRequests')
      .select(['id', 'reference'])
      .executeTakeFirstOrThrow(),
    timeOff: (await nurse.call(getProviderSchedule, { providerId: NURSE })).timeOff[0],
    giftCard: { id: giftCard.code },
    storedGiftCard: await server.db.selectFrom('giftCards').select('id').executeTakeFirstOrThrow(),
    payout: await affiliate.call(affiliates.requestPayout, { amount: 100 }),
    nursePayout: await nurse.call(commission.requestPayout, { amount: 100 }),
  };
  return {
    ...records,
    ...{ server, people, owner, cast },
    rsvp: await rsvpToken(server),
    visitToken: visitTokenOf(server.context, group.id, owner.email),
    form: await fillIn(owner, 'toradol', { personId: owner.id }),
    /** Whatever holds one of these is the owner's, their affiliate's or their nurse's. */
    marks: [
      ...[owner, ...Object.values(records)].flatMap(({ id, reference }) =>
        reference ? [id, reference] : id,
      ),
      ...['Olive', 'Lakeside', 'lakeside', `provider ${NURSE}`],
      // What the two have earned, in cents and as a file writes it.
      ...[':1490,', ':1490}', ':2980,', ':2980}', ',14.90', ',29.80'],
    ],
  };
}
