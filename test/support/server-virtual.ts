import { onTestFinished } from 'vitest';
import { bookConsultation, listConsultationTimes, priceConsultation } from '../../src/contract/consultations';
import {
  controlRoom,
  decideConsultation,
  exchangeAsDoctor,
  joinAsDoctor,
} from '../../src/contract/desk/consultations';
import { recordLab, recordPharmacy } from '../../src/contract/desk/programs';
import * as programs from '../../src/contract/programs';
import { exchangeSignals, joinVideo } from '../../src/contract/video';
import { DAY, dateOf, dayOf } from '../../src/domain/time';
import { openSession } from '../../src/server/clinic/staff/sessions';
import { demoFile, startServer } from './server';
import { callerOf } from './server-caller';
import { workUntil } from './server-desk';
import { sign } from './server-forms';

// These work on the demo's business, whose doctors are Priya Raman (doctor@) and Samuel Adler (doctor2@).

export const anOffer = { kind: 'offer', id: 'doctor-consultation' };

export const home = { line1: '12 Example Street', line2: 'Apt 4', city: 'Austin', state: 'TX', zip: '78701' };

/** A time in Austin in June 2027. The clock starts at 07:00 on the 1st. */
export const inAustin = (day: number, time = '10:00') =>
  Date.parse(`2027-06-${String(day).padStart(2, '0')}T${time}-05:00`);

/** One of the demo's staff, signed in without the slow check of a password. */
export async function staffOf(server, name: string) {
  const member = server.db.selectFrom('staff').select('id').where('email', '=', `${name}@example.com`);
  const { id } = await member.executeTakeFirstOrThrow();
  const token = await openSession(server.context, id);
  return { id, token, call: callerOf(server.url, 'demo', { token, clientId: id }) };
}

/** A new client with a saved card, and the demo's staff, each signed in. */
export async function castOf(server, client?) {
  const patient = client ?? (await server.newClient());
  const { payments } = await server.context.catalogs.business('demo');
  return {
    server,
    client: patient,
    cardId: payments.gateway && (await patient.addCard()).cardId,
    doctor: await staffOf(server, 'doctor'),
    reception: await staffOf(server, 'reception'),
  };
}

/** The demo, closed when the test ends. `change` may alter its first business. */
export async function openDemo(change = (_business) => {}, options = {}) {
  const file = demoFile();
  change(file.businesses[0]);
  const server = await startServer({ file, ...options });
  onTestFinished(server.close);
  return castOf(server);
}

/** Books with Priya Raman in Texas, at her first free time. `start: undefined` asks for a review. */
export async function consult({ client, cardId }, changes = {}, options = {}) {
  const wish = { about: anOffer, state: 'TX', doctorId: 'priya-raman', ...changes };
  const start = 'start' in wish ? wish.start : (await client.call(listConsultationTimes, wish)).starts[0];
  const { fee, hold } = await client.call(priceConsultation, { about: wish.about, start });
  return client.call(
    bookConsultation,
    { cardId, expectedFee: fee, expectedHold: hold, start, ...wish },
    options,
  );
}

/** The token in the latest mail that asked this doctor to attend. */
export async function rsvpToken(server, doctor = 'priya.raman') {
  const mails = await server.outbox(`${doctor}@example.com`);
  return mails.map(({ text }) => /\/rsvp\/\S+#(\S+)/.exec(text)?.[1]).findLast(Boolean);
}

/** Moves the clock to its start, and has both sides meet in the room. Returns each side's exchange. */
export async function meet({ server, client, doctor }, { id: consultationId, start }) {
  if (server.clock.now() < start) await workUntil(server, start);
  async function seat(person, join, exchange) {
    const { connectionId } = await person.call(join, { consultationId });
    const poll = (more = {}) => person.call(exchange, { consultationId, connectionId, ...more });
    return Object.assign(poll, { connectionId });
  }
  const seats = {
    client: await seat(client, joinVideo, exchangeSignals),
    doctor: await seat(doctor, joinAsDoctor, exchangeAsDoctor),
  };
  await seats.doctor();
  return seats;
}

/** Approves for 180 days, unless told otherwise. */
export function decide({ server, doctor }, consultationId: string, changes = {}) {
  const today = new Date(server.clock.now()).toISOString().slice(0, 10);
  const usual = {
    outcome: 'approved',
    validUntil: dateOf(dayOf(today) + 180),
    dose: '0.25 mg weekly',
    sessions: 4,
  };
  return doctor.call(decideConsultation, { consultationId, ...usual, ...changes });
}

/** What moves a program on from each of its next steps. */
export const moves = {
  async preAssess({ client }, { id, next }) {
    const record = await sign(client, next.formId);
    return client.call(programs.submitAssessment, { programId: id, recordId: record.id });
  },
  reassess: (cast, program) => moves.preAssess(cast, program),
  signForms: ({ client }, { next }) => sign(client, next.formId),
  bookLab: ({ client }, { id, labPlaces, today }) =>
    client.call(programs.bookLab, { programId: id, placeId: labPlaces[0].id, date: today }),
  awaitLab: ({ reception }, { id }) =>
    reception.call(recordLab, { programId: id, status: 'reported', result: 'All within range.' }),
  bookConsultation: (cast, { id }) => consult(cast, { about: { kind: 'program', id } }),
  awaitConsultation: ({ server }, { consultation }) => workUntil(server, consultation.start),
  async joinConsultation(cast, { consultation }) {
    await meet(cast, consultation);
    await cast.doctor.call(controlRoom, { consultationId: consultation.id, action: 'end' });
  },
  awaitDecision: (cast, { consultation }) => decide(cast, consultation.id),
  order: ({ client }, { id, nextOrder }) =>
    client.call(programs.orderMedication, { programId: id, address: home, expectedTotal: nextOrder.total }),
  reorder: (cast, program) => moves.order(cast, program),
  awaitPharmacy: ({ reception }, { id }) =>
    reception.call(recordPharmacy, { programId: id, status: 'ordered' }),
  confirmDelivery: ({ client }, { id }) => client.call(programs.confirmDelivery, { programId: id }),
  awaitRefill: ({ server }, { next }) => workUntil(server, Date.parse(`${next.date}T15:00Z`)),
  async awaitRenewal({ server }, { next }) {
    // By way of the notice, without which nothing is charged.
    const charge = Date.parse(`${next.date}T15:00Z`);
    if (server.clock.now() < charge - 3 * DAY) await workUntil(server, charge - 3 * DAY);
    await workUntil(server, charge);
  },
};

/** Takes a program along its usual path, clock and all, until this is its next step. */
export async function advanceTo(cast, id: string, step: string) {
  for (;;) {
    const program = await cast.client.call(programs.getProgram, { id });
    if (program.next.step === step) return program;
    const move = moves[program.next.step];
    if (!move) throw new Error(`The program stopped at ${program.next.step}, short of ${step}.`);
    await move(cast, program);
  }
}

/** A new program whose next step is this one. `nad-course` is the demo's program in the clinic. */
export async function programAt(cast, step: string, offerId = 'weight-loss') {
  const record = await sign(
    cast.client,
    offerId === 'weight-loss' ? 'weightLossAssessment' : 'generalAssessment',
  );
  const { id } = await cast.client.call(programs.startProgram, { offerId, recordId: record.id });
  return advanceTo(cast, id, step);
}

export const renewAutomatically = ({ client }, { id, autoRenewal }) =>
  client.call(programs.enableAutoRenewal, {
    programId: id,
    expectedAmount: autoRenewal.amount,
    consent: 'I agree to be charged for each refill.',
  });
