import { expect, test } from 'vitest';
import { cancelBooking } from '../../src/contract/bookings';
import { completeVisit, markPaid, refundBooking, startVisit } from '../../src/contract/desk/bookings';
import { chooseService, logIn } from '../support/booking-steps';
import { button, inspect, press, see } from '../support/screen';
import { atClinic, june, nurse, openClinic } from '../support/server-clinic';
import { newStaff } from '../support/server-desk';
import { openSite } from '../support/site';

const clinic = (changes) => openClinic({ allowedOrigins: ['*'], ...changes });

test('a client sees that a visit has begun, and what is refunded', async () => {
  const server = await clinic({ payments: {} });
  const [client, admin] = [await server.signIn('client@example.com'), await newStaff(server, 'admin')];
  const { id: bookingId } = await client.book({ visit: atClinic(), start: june(1) });
  await admin.call(startVisit, { bookingId });
  const page = await openSite(server, '<wellness-appointments code="clinic" routing="hash">', { width: 375 });
  await logIn(page);
  await press(page, /In-Progress/);
  await see(page, 'You pay $199.00 at the visit.');
  expect(await button(page, 'Cancel booking').count()).toBe(0);
  await inspect(page, 'visit-in-progress');

  await admin.call(completeVisit, { bookingId });
  await admin.call(markPaid, { bookingId, amount: 19900 });
  await admin.call(refundBooking, { bookingId, amount: 5000, byHand: true });
  await page.reload();
  await see(page, 'Partially Refunded');
  await inspect(page, 'visit-partly-refunded');
  await admin.call(refundBooking, { bookingId, amount: 14900, byHand: true });
  await page.reload();
  await see(page, /^Refunded$/);
  await inspect(page, 'visit-refunded');

  const prepaid = await client.book({ visit: atClinic(), start: june(8) });
  await admin.call(markPaid, { bookingId: prepaid.id, amount: 19900 });
  await client.call(cancelBooking, { bookingId: prepaid.id, expectedFee: 0 });
  await press(page, 'Back');
  await press(page, /Cancelled/);
  await see(page, 'Refund Requested');
  await see(page, 'The clinic owes you $199.00 back.');
  expect(await page.getByText('You owe nothing').count()).toBe(0);
  await inspect(page, 'visit-refund-requested');
});

test('services that no one provider gives say so, with the way out', async () => {
  const server = await clinic({
    callOuts: undefined,
    providers: [
      nurse('ana', { services: ['drip'], hours: { main: { 'mon-sun': '09:00-17:00' } } }),
      nurse('bo', { services: ['fluids'], hours: { main: { 'mon-sun': '09:00-17:00' } } }),
    ],
  });
  const page = await openSite(server, '<wellness-booking code="clinic">', { width: 375 });
  await page.getByRole('checkbox', { name: /Fluids/ }).check();
  await chooseService(page, /Drip/);
  await see(page, /No service providers are available.*\(212\) 555-0100/);
  await inspect(page, 'no-providers');
  await press(page, 'Back');
  await page.getByRole('checkbox', { name: /Fluids/ }).uncheck();
  await press(page, 'Next');
  await page.locator('[part~=time]').first().waitFor();
});
