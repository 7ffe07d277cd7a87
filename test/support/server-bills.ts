import { changeBill, checkOut, getDeskBill } from '../../src/contract/desk/visit-bill';
import { atClinic, drip, june, openClinic } from './server-clinic';
import { demoStaff } from './server-desk';

const botox = {
  key: 'botox',
  category: 'iv',
  name: 'Botox',
  duration: 30,
  price: 13,
  unit: 'unit',
  deposit: { amount: 50 },
};

export const spaServices = [
  drip,
  botox,
  { key: 'filler', category: 'iv', name: 'Filler', duration: 45, price: 650, priceFrom: true },
  { key: 'boost', addOn: true, name: 'Boost', duration: 0, price: 35 },
];

/** One member of staff at one bill. Each act names the version that they have just read. */
export function atBill(staff, bookingId: string) {
  const read = () => staff.call(getDeskBill, { id: bookingId });
  const on = async (call, input) =>
    staff.call(call, { bookingId, version: (await read()).version, ...input });
  return {
    read,
    change: (kind: string, more = {}) => on(changeBill, { change: { kind, ...more } }),
    pay: (input = {}) => on(checkOut, input),
  };
}

/** A med spa with one visit at 10 today, booked with a card, and an admin at its bill. */
export async function openSpa(
  lines: object = { drip: 1 },
  { settings = {}, token = undefined, order = {} } = {},
) {
  const server = await openClinic({
    services: spaServices,
    retail: [{ key: 'serum', name: 'Serum', price: 60, taxable: true }],
    taxPercent: 8.25,
    promoCodes: [{ code: 'TEN', percent: 10, limit: 1 }],
    giftCards: [
      { code: 'GIFT100', value: 100 },
      { code: 'GIFT500', value: 500 },
    ],
    ...settings,
  });
  const client = await server.newClient();
  const payment = await client.addCard(token);
  const { id } = await client.book({ visit: atClinic(lines), start: june(1), payment, ...order });
  const admin = await demoStaff(server);
  return { server, client, admin, id, cardId: payment.cardId, ...atBill(admin, id) };
}

export const totalOf = ({ booking }) => booking.billing.bill.total;
export const paidOf = ({ paid }) => paid.map(({ tender, amount }) => `${tender} ${amount}`);
