import { onTestFinished } from 'vitest';
import { listBalances } from '../../src/contract/affiliates';
import { DAY } from '../../src/domain/time';
import { startServer } from './server';
import { atClinic, clinicFile, june, nurse } from './server-clinic';
import { workUntil } from './server-desk';
import { completeVisit } from './server-visits';

export const club = {
  key: 'club',
  name: 'Run Club',
  email: 'club@example.com',
  promoCode: 'SAVE15',
  commission: { percent: 10 },
};

/** The clinic, where Ana earns $30 a visit, and its sister, which counts in euros and takes no promo code. */
export function affiliateFile(changes = {}, affiliates = [club]) {
  const providers = [nurse('ana', { commission: { visits: { amount: 30 } } })];
  const [clinic] = clinicFile({ providers, ...changes }).businesses;
  const sister = { ...clinic, code: 'sister', name: 'Sister Clinic', currency: 'EUR', promoCodes: [] };
  const organization = { code: 'group', name: 'Example Group', phone: '(800) 555-0100' };
  return { format: 1, organization, businesses: [clinic, sister], affiliates };
}

export async function openClub(file = affiliateFile(), options = {}) {
  const server = await startServer({ file, ...options });
  onTestFinished(server.close);
  const [affiliate, client] = [await server.signIn(club.email), await server.newClient()];
  const payment = await client.addCard();
  let hour = 8;

  /** A drip at $199, through the club's link and by card, unless told otherwise. */
  const refer = (order = {}) =>
    client.book({
      visit: atClinic(),
      start: june(1, `${String(++hour).padStart(2, '0')}:00`),
      affiliateId: 'club',
      payment,
      ...order,
    });

  return {
    server,
    affiliate,
    client,
    refer,
    /** Earns the club $19.90. */
    async sell(order = {}) {
      const booking = await refer(order);
      await completeVisit(server.context, booking.id);
      return booking;
    },
    /** An affiliate's figures move at midnight. */
    nextDay: () => workUntil(server, server.clock.now() + DAY),
    balance: async () => (await affiliate.call(listBalances, {}))[0],
  };
}

/** Each payee's entries, oldest first. */
export async function entriesOf(server, payee: string) {
  const query = server.db.selectFrom('commissionEntries').select('commission').where('payee', '=', payee);
  return (await query.orderBy('id').execute()).map(({ commission }) => commission);
}
