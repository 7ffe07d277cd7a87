// Some calls work only at a certain point in a story. A scene is such a point, played once and then restored.

import { joinMembership } from '../../../src/contract/benefits';
import { sendEmailChangeCode } from '../../../src/contract/credentials';
import { listActionItems } from '../../../src/contract/desk/action-items';
import { addKey, listKeys } from '../../../src/contract/desk/api-keys';
import { markNoShow, startVisit } from '../../../src/contract/desk/bookings';
import { listClientNotes, saveClientNote } from '../../../src/contract/desk/client-notes';
import { pauseMembership } from '../../../src/contract/desk/memberships';
import { recordLab, startProgramForClient } from '../../../src/contract/desk/programs';
import { addTimeOff } from '../../../src/contract/desk/schedule';
import { openInvitation } from '../../../src/contract/desk/sign-in';
import { checkOut, getDeskBill } from '../../../src/contract/desk/visit-bill';
import { startHostedSignIn, TICKET_PARAMETER } from '../../../src/contract/hosted-sign-in';
import { askDoctor, getProgram } from '../../../src/contract/programs';
import { planSeries } from '../../../src/contract/series';
import { buyGiftCard, buyPackage } from '../../../src/contract/shop';
import { sendSignInCode } from '../../../src/contract/sign-in';
import { sendTextCode } from '../../../src/contract/texts';
import { inviteStaff } from '../../../src/server/clinic/staff/members';
import { recordDelivery } from '../../../src/server/office/webhooks/deliveries';
import { NEVER } from '../../../src/server/platform/jobs/queue';
import { cards, sandboxToken } from '../../support/cards';
import { dropGateway } from '../../support/no-gateway';
import { startServer } from '../../support/server';
import { saveBusiness, workUntil } from '../../support/server-desk';
import { sign } from '../../support/server-forms';
import { addPhoto, injection, startNote, writeNote } from '../../support/server-treatment-notes';
import {
  advanceTo,
  consult,
  home,
  inAustin,
  meet,
  programAt,
  renewAutomatically,
} from '../../support/server-virtual';
import { checkpointsOf } from './checkpoints';
import { downtown, HEALTH, NURSE, PASSWORD, seed, worldFile } from './world';

export const SECRET = 's'.repeat(32);

const onTo =
  (step) =>
  async ({ cast, program }) => ({ program: await advanceTo(cast, program.id, step) });

/** Each has the scene that it follows, and returns what it adds to the world. */
const scenes = {
  start: [null, ({ server }) => seed(server)],
  // Quiet hours are over.
  daytime: ['start', async ({ server }) => (await workUntil(server, inAustin(1, '08:00'))) ?? {}],
  proofs: [
    'start',
    async ({ server, owner }) => {
      const { email } = owner;
      const codeFor = async (type) =>
        (await server.context.auth()).api.createVerificationOTP({ body: { email, type } });
      await owner.call(sendEmailChangeCode, { email: 'new@example.com', currentPassword: PASSWORD });
      await owner.call(sendTextCode, { phone: '5125550123', agrees: true });
      const texted = await server.db.selectFrom('textConsents').select('code').executeTakeFirstOrThrow();
      const member = {
        email: 'hire@example.com',
        name: 'Sam',
        roles: ['admin'],
        businesses: null,
        providerId: null,
      };
      const invitation = (await inviteStaff(server.context, member)).split('#')[1];
      const trip = {
        purpose: 'signIn',
        secret: SECRET,
        returnUrl: server.url,
        inPopup: false,
        parked: 'Olive',
      };
      const { url } = await server.call(startHostedSignIn, trip);
      const back = await fetch(new URL(url).searchParams.get('return_url'), { redirect: 'manual' });
      return {
        invitation,
        authenticatorKey: (await server.call(openInvitation, { invitation })).authenticator.key,
        ticket: new URL(back.headers.get('Location')).searchParams.get(TICKET_PARAMETER),
        emailCode: await server.signInCode('new@example.com'),
        textCode: server.context.sealer.open(texted.code),
        signInCode: await codeFor('sign-in'),
        passwordCode: await codeFor('forget-password'),
      };
    },
  ],
  member: [
    'start',
    async ({ owner, card }) => ({
      membership: await owner.call(joinMembership, {
        planId: 'monthly-drip',
        cardId: card.id,
        expectedPrice: 17900,
      }),
    }),
  ],
  planned: [
    'start',
    async ({ owner, group }) => {
      const repeat = { bookingId: group.id, repeat: { everyWeeks: 1, times: 2 } };
      return { repeat, version: (await owner.call(planSeries, repeat)).version };
    },
  ],
  shopper: [
    'start',
    async ({ owner, card }) => ({
      series: await owner.call(buyPackage, {
        packageId: 'hydration-series',
        cardId: card.id,
        expectedTotal: 74500,
      }),
      present: await owner.call(buyGiftCard, { value: 5000, cardId: card.id }),
    }),
  ],
  noted: [
    'start',
    async ({ owner, people }) => {
      await people.admin.call(saveClientNote, { clientId: owner.id, kind: 'note', text: 'Prefers mornings' });
      return { note: (await people.admin.call(listClientNotes, { clientId: owner.id }))[0] };
    },
  ],
  connected: [
    'start',
    async ({ server, people: { admin }, visit, owner }) => {
      const hookUrl = `${server.url}/hook`;
      await saveBusiness(admin, {
        webhooks: [{ url: hookUrl, secretEnv: { secret: `whsec_${btoa(SECRET)}` } }],
      });
      await admin.call(addKey, { name: 'Our CRM', role: 'admin', businesses: ['demo'] });
      const data = { bookingId: visit.id, clientId: owner.id };
      const body = JSON.stringify({ type: 'booking.created', timestamp: '2027-06-01T12:00:00.000Z', data });
      await recordDelivery(
        server.context,
        { id: 'msg_1', businessId: 'demo', url: hookUrl, body },
        'delivered',
        200,
      );
      return { hookUrl, deliveryId: 'msg_1', keyId: (await admin.call(listKeys, {})).keys[0].id };
    },
  ],
  pausedMember: [
    'member',
    async ({ people, membership }) => {
      await people.admin.call(pauseMembership, { id: membership.id });
      return {};
    },
  ],
  trouble: [
    'start',
    async ({ server, owner, people }) => {
      const payment = await owner.addCard(sandboxToken(cards.declinedOnPaying));
      const declined = await owner.book({ visit: downtown(), start: inAustin(5), payment });
      await workUntil(server, inAustin(2, '11:00'));
      await server.call(sendSignInCode, { email: owner.email });
      const failure = { lastError: 'Refused', failingSince: server.clock.now(), runAt: NEVER };
      await server.db.updateTable('jobs').set(failure).where('kind', '=', 'sendMail').execute();
      const items = await people.admin.call(listActionItems, {});
      const itemOf = (wanted) => items.find(({ kind }) => kind === wanted).id;
      return { declined, jobItemId: itemOf('jobFailing'), debtItemId: itemOf('paymentDue') };
    },
  ],
  ruledOut: [
    'start',
    async ({ owner }) => {
      await sign(owner, 'medicalConsent');
      await owner.book({
        visit: {
          ...downtown(),
          lines: [
            { id: 'hydration', quantity: 1 },
            { id: 'toradol', quantity: 1 },
          ],
        },
        start: inAustin(15),
      });
      return { refusal: await sign(owner, 'toradol', { answers: { drugAllergy: { yes: true } } }) };
    },
  ],
  restored: [
    'start',
    async ({ server, owner }) => {
      const difference = {
        id: 'difference',
        businessId: 'demo',
        kind: 'gatewayCharged',
        transactionId: '1',
        amount: 100,
        madeAt: 0,
      };
      await server.db
        .insertInto('gatewayDifferences')
        .values({ ...difference, clientId: owner.id })
        .execute();
    },
  ],
  visitDue: ['start', ({ server }) => workUntil(server, inAustin(1, '10:05'))],
  calledOut: [
    'start',
    async ({ owner }) => {
      const visit = { ...downtown(), kind: 'mobile', zip: home.zip };
      return { callOut: await owner.book({ visit, address: home, start: inAustin(1, '17:00') }) };
    },
  ],
  nurseAway: [
    'start',
    async ({ people }) =>
      void (await people.admin.call(addTimeOff, { providerId: NURSE, start: inAustin(8), end: inAustin(9) })),
  ],
  charted: [
    'visitDue',
    async ({ server, people: { nurse }, visit, owner }) => {
      const answers = { ...injection, product1: HEALTH };
      const signedNote = await writeNote(server, nurse, visit.id, owner.id, { answers }, 'demo');
      const draft = await startNote(nurse, visit.id, owner.id);
      const { photoIds } = await addPhoto(server, nurse, draft, undefined, 'demo');
      // What was done in the last ten minutes would not be audited again.
      await workUntil(server, inAustin(1, '10:20'));
      return { signedNote, draftNote: { ...draft, photoIds, photoId: photoIds[0] } };
    },
  ],
  missed: [
    'visitDue',
    async ({ people, visit }) => void (await people.nurse.call(markNoShow, { bookingId: visit.id })),
  ],
  inVisit: [
    'visitDue',
    async ({ people, visit }) => void (await people.nurse.call(startVisit, { bookingId: visit.id })),
  ],
  billed: [
    'start',
    async ({ people, visit }) => ({ bill: await people.admin.call(getDeskBill, { id: visit.id }) }),
  ],
  payLink: [
    'billed',
    async ({ people, visit, bill: { version } }) => {
      const { link } = await people.admin.call(checkOut, { bookingId: visit.id, version, rest: 'link' });
      return { visitToken: link.url.split('#')[1] };
    },
  ],
  inCall: ['start', async ({ cast, consultation }) => ({ seats: await meet(cast, consultation) })],
  assessed: ['start', async ({ owner }) => ({ assessment: await sign(owner, 'weightLossAssessment') })],
  enrolled: [
    'start',
    async ({ owner, people }) => ({
      program: await people.reception.call(startProgramForClient, {
        clientId: owner.id,
        offerId: 'weight-loss',
        confirmed: true,
      }),
      assessment: await sign(owner, 'weightLossAssessment'),
    }),
  ],
  awaitLab: ['enrolled', onTo('awaitLab')],
  order: [
    'awaitLab',
    async (world) => {
      await world.people.reception.call(recordLab, {
        programId: world.program.id,
        status: 'reported',
        result: HEALTH,
      });
      return onTo('order')(world);
    },
  ],
  awaitPharmacy: ['order', onTo('awaitPharmacy')],
  confirmDelivery: ['awaitPharmacy', onTo('confirmDelivery')],
  awaitRefill: ['confirmDelivery', onTo('awaitRefill')],
  renewing: [
    'awaitRefill',
    async ({ cast, program }) => ({ program: await renewAutomatically(cast, program) }),
  ],
  asked: [
    'awaitRefill',
    async ({ owner, program }) => ({
      program: await owner.call(askDoctor, { programId: program.id, kind: 'upgrade', note: HEALTH }),
    }),
  ],
  course: ['start', async ({ cast }) => ({ program: await programAt(cast, 'bookSession', 'nad-course') })],
  noGateway: [
    'start',
    async ({ server, owner, cast }) => {
      const file = worldFile();
      for (const business of file.businesses) dropGateway(business);
      await server.apply(file);
      const withNoCard = { ...cast, cardId: undefined };
      const { id } = await programAt(withNoCard, 'awaitConsultation', 'nad-course');
      return {
        program: await owner.call(getProgram, { id }),
        owing: await consult(withNoCard, { start: inAustin(4) }),
      };
    },
  ],
};

export async function openWorld() {
  const server = await startServer({ file: worldFile() });
  const save = await checkpointsOf(server);
  const played = new Map();

  /** Puts the database and the clock as they are in a scene. */
  async function enter(name: string) {
    if (!played.has(name)) {
      const [parent, play] = scenes[name];
      const before = parent ? await enter(parent) : { server };
      const world = { ...before, ...(await play(before)) };
      played.set(name, { ...world, time: server.clock.now(), checkpoint: await save() });
    }
    const world = played.get(name);
    await world.checkpoint.restore();
    server.clock.set(world.time);
    return world;
  }
  return { server, enter };
}
