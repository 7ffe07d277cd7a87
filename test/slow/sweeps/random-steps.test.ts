import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveConsultation } from '../../../src/contract/consultations';
import { answerAtDesk, markIncomplete } from '../../../src/contract/desk/consultations';
import { answerReview, recordPharmacy } from '../../../src/contract/desk/programs';
import * as programs from '../../../src/contract/programs';
import { sum } from '../../../src/domain/pricing/cents';
import { programStatuses } from '../../../src/domain/programs/vocabulary';
import { DAY } from '../../../src/domain/time';
import { isUsualSeed, seedOr } from '../../support/seeds';
import { workUntil } from '../../support/server-desk';
import {
  castOf,
  consult,
  decide,
  moves,
  openDemo,
  programAt,
  renewAutomatically,
} from '../../support/server-virtual';

const onConsultation = ({ consultation }) => ({ consultationId: consultation?.id ?? 'none' });
const wait =
  (days) =>
  ({ server }) =>
    workUntil(server, server.clock.now() + days * DAY);
const decided = (changes) => (cast, program) =>
  decide(cast, onConsultation(program).consultationId, changes(program));
const inDays = ({ today }, days) => new Date(Date.parse(today) + days * DAY).toISOString().slice(0, 10);
const answered =
  (outcome) =>
  ({ doctor }, program) =>
    doctor.call(answerReview, {
      programId: program.id,
      reviewId: program.reviews.at(-1)?.id ?? 'none',
      outcome,
      dose: `${program.reviews.length} mg`,
      validUntil: inDays(program, 90),
    });

/** Everything that anyone can try, whether or not it is their turn. */
const tries = {
  order: moves.order,
  confirmDelivery: moves.confirmDelivery,
  bookLab: moves.bookLab,
  reportLab: moves.awaitLab,
  bookConsultation: (cast, { id }) => consult(cast, { about: { kind: 'program', id }, start: undefined }),
  rebookConsultation: ({ client }, program) =>
    client.call(moveConsultation, { ...onConsultation(program), state: 'TX' }),
  requestUpgrade: ({ client }, { id }) =>
    client.call(programs.askDoctor, { programId: id, kind: 'upgrade', note: 'More.' }),
  enableAutoRenewal: (cast, { id }) => renewAutomatically(cast, { id, autoRenewal: { amount: 29_700 } }),
  disableAutoRenewal: ({ client }, { id }) => client.call(programs.disableAutoRenewal, { programId: id }),
  approveBriefly: decided((program) => ({ validUntil: inDays(program, 30), sessions: 2 })),
  markIncomplete: ({ doctor }, program) => doctor.call(markIncomplete, onConsultation(program)),
  deliver: ({ reception }, { id }) => reception.call(recordPharmacy, { programId: id, status: 'delivered' }),
  newDose: answered('newDose'),
  sameDose: answered('sameDose'),
  days: wait(3),
  weeks: wait(25),
};

const endings = {
  deny: decided(() => ({ outcome: 'denied' })),
  decline: ({ doctor }, program) => doctor.call(answerAtDesk, { ...onConsultation(program), answer: 'no' }),
  discontinue: answered('discontinued'),
  cancel: ({ client }, { id }) => client.call(programs.cancelProgram, { programId: id }),
  months: wait(100),
};

const usual = {
  ...moves,
  bookConsultation: tries.bookConsultation,
  rebookConsultation: tries.rebookConsultation,
  awaitReview: tries.sameDose,
};
const steps = { ...tries, ...endings, onward: (cast, program) => usual[program.next.step]?.(cast, program) };

const sequences = fc.array(
  fc.oneof(
    { weight: 18, arbitrary: fc.constant('onward') },
    { weight: 18, arbitrary: fc.constantFrom(...Object.keys(tries)) },
    { weight: 1, arbitrary: fc.constantFrom(...Object.keys(endings)) },
  ),
  { minLength: 45, maxLength: 45 },
);

function checkRules(before, after, step) {
  const { status, next, actions, orders, account, approval, timeline, consultation } = after;
  expect(programStatuses).toContain(status);
  expect(timeline.filter(({ state }) => state === 'current')).toHaveLength(next.step === 'none' ? 0 : 1);
  if (!/^(await|none)/.test(next.step)) expect(actions).toContain(next.step);
  if (before.next.step === 'none') expect(status).toBe(before.status);

  const fee = account.paid - account.refunded - account.refundDue - sum(orders.map(({ bill }) => bill.total));
  expect(status === 'bookingCancelled' ? [0, 9900] : [consultation ? 9900 : 0]).toContain(fee);
  expect(account.authorized).toBe(consultation && orders.length === 0 && next.step !== 'none' ? 19_800 : 0);

  if (orders.length === before.orders.length) return;
  expect(orders, step).toHaveLength(before.orders.length + 1);
  expect(before.approval.sessionsLeft).toBeGreaterThan(0);
  expect(approval.validUntil >= after.today && before.orders.every(({ deliveredOn }) => deliveredOn)).toBe(
    true,
  );
  expect(orders.at(-1).dose).toBe(approval.dose);
  if (orders.length === 1) expect(before.lab.status).toBe('reported');
  if (orders.at(-1).isRenewal)
    expect([before.autoRenewal.state, before.orders.at(-1).dose]).toEqual(['on', approval.dose]);
}

test('no sequence of steps gives a status outside the rules, or an order without a valid approval', {
  timeout: 120_000,
}, async () => {
  const { server } = await openDemo((business) => Object.assign(business, { plans: [] }));
  const seen = new Set();
  async function walk(sequence) {
    const cast = await castOf(server);
    let before = await programAt(cast, 'signForms');
    for (const step of sequence) {
      const refusal = await Promise.resolve(steps[step](cast, before)).then(
        () => null,
        (error) => error,
      );
      const after = await cast.client.call(programs.getProgram, { id: before.id });
      if (refusal) expect([refusal.status < 500, after], `${step}: ${refusal}`).toEqual([true, before]);
      checkRules(before, after, step);
      seen.add(after.status).add(after.orders.at(-1)?.isRenewal && 'a renewal');
      // One refusal is enough to show that the end is final.
      if (refusal && before.next.step === 'none') return;
      before = after;
    }
  }
  await fc.assert(fc.asyncProperty(sequences, walk), {
    seed: seedOr(20_270_110),
    numRuns: 8,
    endOnFailure: true,
  });
  if (isUsualSeed)
    expect([...seen]).toEqual(
      expect.arrayContaining(['a renewal', 'expired', 'pending', 'bookingCancelled']),
    );
});
