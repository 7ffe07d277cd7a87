import { addDeskClient } from '../../src/contract/desk/clients';
import { bookForClient, priceForClient } from '../../src/contract/desk/phone-booking';
import { address, atClinic, atHome, clinicFile, facility, june, nurse } from './server-clinic';
import { staffOf } from './server-virtual';
import { openServer } from './site';

// A spa with eight providers, on Tuesday, June 1, 2027. Everybody in it is fictional.

const hours = (weekdays: string, more = {}) => ({ hours: { main: { 'mon-sat': weekdays }, ...more } });
const providers = [
  nurse('ana', { name: 'Ana Castillo', ...hours('09:00-18:00') }),
  nurse('bea', { name: 'Beatrice Oyelaran', ...hours('09:00-18:00') }),
  nurse('cal', { name: 'Cal Whitford', ...hours('09:00-17:00') }),
  nurse('dev', { name: 'Devi Narayan', ...hours('10:00-18:00') }),
  nurse('eli', { name: 'Eli Brandt', ...hours('09:00-18:00') }),
  nurse('fay', { name: 'Fay Lindqvist', ...hours('09:00-15:00') }),
  nurse('gus', { name: 'Gus Amari', hours: { uptown: { 'mon-sat': '09:00-18:00' } } }),
  nurse('hal', { name: 'Hallie Moreau', hours: { callOuts: { 'mon-sat': '09:00-18:00' } } }),
];

const service = (key, category, name, duration, buffer, price, more = {}) => ({
  key,
  category,
  name,
  duration,
  buffer,
  price,
  ...more,
});

const spa = {
  code: 'demo',
  name: 'Linden Medical Spa',
  facilities: [
    {
      ...facility,
      resources: [
        { key: 'laser', name: 'Laser' },
        { key: 'room', name: 'Facial room', count: 2 },
      ],
    },
    { key: 'uptown', name: 'Uptown Studio', address },
  ],
  categories: [
    { key: 'iv', name: 'IV therapy' },
    { key: 'shots', name: 'Injections' },
    { key: 'laser', name: 'Laser' },
    { key: 'skin', name: 'Skin' },
  ],
  services: [
    service('drip', 'iv', 'Myers’ Cocktail', 45, 15, 199, { callOutPrice: 249 }),
    service('nad', 'iv', 'NAD+ Infusion', 105, 15, 450),
    service('shot', 'shots', 'Vitamin B12 Shot', 15, 0, 35),
    service('tox', 'shots', 'Wrinkle Relaxer', 25, 5, 320, { forms: ['medicalConsent'] }),
    service('hair', 'laser', 'Laser Hair Removal', 35, 10, 175, { needs: ['laser'] }),
    service('facial', 'skin', 'Signature Facial', 50, 10, 160, { needs: ['room'] }),
  ],
  providers,
};

const DAY_SHEET = {
  ana: '09:00 drip, 10:30 tox, 11:30 shot, 13:00 nad, 16:00 drip',
  bea: '09:00 hair, 10:00 hair, 12:00 tox, 14:00 hair, 16:30 tox',
  cal: '09:30 facial, 11:00 facial, 14:00 facial, 15:30 shot',
  dev: '10:00 nad, 13:00 drip, 15:00 tox, 17:00 drip',
  eli: '09:00 tox, 10:00 facial, 13:30 facial, 15:00 drip',
  fay: '09:15 shot, 10:00 drip, 12:30 hair, 13:30 drip',
  gus: '09:00 drip, 11:00 nad, 14:30 tox, 16:00 shot',
  hal: '09:00 drip, 11:00 drip, 14:00 drip',
};
const FIRST_NAMES = 'Nora Theo Imani Marcus Lucía Owen Priyanka Jonas Wren Celeste Amir'.split(' ');
const LAST_NAMES = ['Hale', 'Okonkwo-Reyes', 'Petrov'];

/** The spa's server, with its day booked. `visits` are by provider and time, such as `ana 09:00`. */
export async function openFullDay() {
  const server = await openServer({ file: clinicFile(spa) });
  const reception = await staffOf(server, 'reception');
  const visits = {};

  async function book(providerId: string, time: string, serviceId: string) {
    const count = Object.keys(visits).length;
    const [firstName, lastName] = [FIRST_NAMES[count % 11], LAST_NAMES[count % 3] + (count > 32 ? 'a' : '')];
    const person = { firstName, lastName, email: `guest-${count}@example.com`, phone: '2125550150' };
    const client = await reception.call(addDeskClient, { ...person, language: 'en' });
    const lines = { [serviceId]: 1 };
    const place =
      providerId === 'hal'
        ? atHome('10001', lines)
        : atClinic(lines, providerId === 'gus' ? { facilityId: 'uptown' } : {});
    const order = { clientId: client.id, visit: { ...place, providerId }, start: june(1, time) };
    const { bill } = await reception.call(priceForClient, order);
    const terms = { expectedTotal: bill.total, expectedDue: bill.due, payment: { method: 'atVisit' } };
    visits[`${providerId} ${time}`] = await reception.call(bookForClient, { ...order, ...terms, address });
    return visits[`${providerId} ${time}`];
  }

  for (const [providerId, sheet] of Object.entries(DAY_SHEET))
    for (const entry of sheet.split(', ')) await book(providerId, ...entry.split(' '));
  return { server, reception, visits, book };
}
