import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { checkOut } from '../../../src/contract/desk/visit-bill';
import { proveTextNumber, sendTextCode } from '../../../src/contract/texts';
import { atBill, spaServices } from '../../support/server-bills';
import { atClinic, facility, june, laser, nurse } from '../../support/server-clinic';
import { demoStaff } from '../../support/server-desk';
import { PHONE, twilioSettings } from '../../support/server-texts';
import { catchUp, rowsOf } from './books';
import { cardClinic, eventually, openFleet, times } from './fleet';

/** A fleet for a med spa with deposits, a package, one laser and texts. */
export async function openSpaFleet(engine: 'SQLite' | 'PostgreSQL') {
  const fleet = await openFleet(
    engine,
    cardClinic({
      services: [...spaServices, laser],
      facilities: [{ ...facility, resources: [{ key: 'laser', name: 'Laser', count: 1 }] }],
      providers: times(16, (index) => nurse(`n${index}`)),
      packages: [{ key: 'one', name: 'One Drip', price: 150, services: [{ service: 'drip', count: 1 }] }],
      texts: { twilio: twilioSettings },
    }),
  );
  const { server, double, twilio } = fleet;
  const desk = await demoStaff(server);
  let nurses = 0;
  /** With a nurse of its own, so that one case stands in no other's way. */
  const visitOf = (lines: object) => atClinic(lines, { providerId: `n${nurses++}` });

  /** A client with a visit, and the token in its mail. By default it is a $650 filler, late today. */
  async function booked(lines: object = { filler: 1 }, start = june(1, '16:00')) {
    const payer = await fleet.newPayer();
    const { id } = await payer.book({ visit: visitOf(lines), start, payment: payer.payment });
    const tokenOf = async () =>
      /\/widget\/visit\/\S+#(\S+)/.exec(
        (await server.outbox(payer.email)).map(({ text }) => text).join(' '),
      )?.[1];
    await eventually(tokenOf).toBeDefined();
    return { payer, id, token: await tokenOf(), bill: atBill(desk, id) };
  }

  return {
    ...{ fleet, desk, visitOf, booked },

    /** A $199 drip, of which the desk is about to take $50 by gift card, $100 in cash and $49 by card. */
    async splitBill() {
      const visit = await booked({ drip: 1 });
      await visit.bill.change('code', { code: 'GIFT' });
      const { version } = await visit.bill.read();
      const request = {
        bookingId: visit.id,
        version,
        cash: 10_000,
        rest: 'card',
        cardId: visit.payer.payment.cardId,
      };
      const press = (node, idempotencyKey = randomUUID()) =>
        node.as(desk).call(checkOut, request, { idempotencyKey });
      return { ...visit, press };
    },

    /** A completed $199 drip that was to be paid at the visit, and what pays it through its link. */
    async linkedBill() {
      const payer = await fleet.newPayer();
      const { id } = await payer.book({ visit: visitOf({ drip: 1 }), start: june(1, '16:00') });
      const bill = atBill(desk, id);
      const token = (await bill.pay({ rest: 'link' })).link.url.split('#')[1];
      return {
        payer,
        id,
        bill,
        request: () => ({ token, expectedAmount: 19_900, cardToken: double.token() }),
      };
    },

    async textedClient() {
      const client = await server.newClient();
      await client.call(sendTextCode, { phone: PHONE, agrees: true });
      await eventually(() => twilio.taken).toHaveLength(1);
      await client.call(proveTextNumber, { code: /\b\d{6}\b/.exec(twilio.taken.pop().body)[0] });
      return client;
    },

    /** By the gateway's own books: what it has taken from a client, and what it still holds. */
    async moneyOf({ id }) {
      const cards = (await rowsOf(fleet, 'cards')).filter(({ clientId }) => clientId === id);
      const attempts = await rowsOf(fleet, 'paymentAttempts');
      const isTheirs = ({ invoice }) =>
        attempts.some((each) => each.id === invoice && cards.some((card) => card.id === each.cardId));
      const sumOf = (wanted: string) =>
        double
          .ledger()
          .filter((entry) => isTheirs(entry) && entry.status === wanted)
          .reduce((sum, { amount }) => sum + amount, 0);
      return { taken: sumOf('capturedPendingSettlement'), held: sumOf('authorizedPendingCapture') };
    },

    /** Lets all come to rest, and checks that the gateway has nothing that the books lack. */
    async settle() {
      const pending = async () =>
        (await rowsOf(fleet, 'paymentAttempts')).filter(({ state }) => state === 'pending');
      await catchUp(fleet);
      // On a busy machine, a question to the gateway can itself go unanswered.
      if ((await pending()).length > 0) await catchUp(fleet);
      const now = server.clock.now();
      await server.db.updateTable('staffSessions').set({ startedAt: now, activeAt: now }).execute();
      const attempts = await rowsOf(fleet, 'paymentAttempts');
      expect(await pending()).toEqual([]);
      const approved = attempts.filter(({ state }) => state === 'approved').map(({ id }) => id);
      expect(double.ledger().filter(({ invoice }) => !approved.includes(invoice))).toEqual([]);
    },
  };
}
