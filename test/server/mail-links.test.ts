import { expect, test } from 'vitest';
import { accountPaths } from '../../src/contract/account-paths';
import * as affiliates from '../../src/contract/affiliates';
import { joinMembership } from '../../src/contract/benefits';
import { cancelBooking, rescheduleBooking } from '../../src/contract/bookings';
import * as commission from '../../src/contract/desk/commission';
import { issueGiftCard } from '../../src/contract/desk/gift-cards';
import { deskPaths } from '../../src/contract/desk/paths';
import { settlePayout } from '../../src/contract/desk/payouts';
import { paths } from '../../src/contract/paths';
import { invitePerson } from '../../src/contract/people';
import { addSupportRequest } from '../../src/contract/support';
import { virtualPaths } from '../../src/contract/virtual-paths';
import { openClub } from '../support/server-affiliates';
import { newStaff, workUntil } from '../support/server-desk';
import { lift, sign } from '../support/server-forms';
import { consult, inAustin, openDemo, programAt } from '../support/server-virtual';
import { markNoShow } from '../support/server-visits';
import { request } from './guards/request';

/** Each route by name, with `*` for each of its parameters. */
const routes = Object.entries({ paths, accountPaths, virtualPaths, deskPaths }).flatMap(([group, list]) =>
  Object.entries(list).map(([name, path]) => {
    const second = name === 'consultation' ? { type: 'service', id: '*' } : '*';
    const pattern = typeof path === 'string' ? path : path('*', second);
    return { name: `${group}.${name}`, form: new RegExp(`^${pattern.replaceAll('*', '[^/]+')}$`) };
  }),
);

/** Opens every address in every mail and calendar file, and gives the names of the routes that they lead to. */
async function routesInMail(server) {
  const addresses = new Set<string>();
  for (const { subject, text, html, attachments } of await server.outbox()) {
    const links = [...html.matchAll(/href="([^"]*)"/g)].map(([, href]) => href.replaceAll('&amp;', '&'));
    expect(text.match(/https?:\/\/\S+/g) ?? [], subject).toEqual(links);
    const events = attachments.map(({ content }) => content.replaceAll('\r\n ', '')).join('');
    for (const address of [...links, ...(events.match(/https?:\/\/[^\s\\]+/g) ?? [])]) addresses.add(address);
  }

  const names = new Set<string>();
  for (const address of addresses) {
    const { origin, pathname, searchParams } = new URL(address);
    expect(origin).toBe(server.url);
    const route = routes.find(({ form }) => form.test(pathname));
    expect(route, address).toBeDefined();
    if (pathname.startsWith('/widget/')) expect(searchParams.has('code'), address).toBe(true);
    expect((await fetch(address, { redirect: 'manual' })).status, address).toBe(200);
    names.add(route.name);
  }
  return [...names].sort();
}

test('mail about visits, people, plans, gifts, help and screening leads to pages that exist', async () => {
  const { server, client, cardId, doctor, reception } = await openDemo();
  const visit = { kind: 'facility', facilityId: 'downtown', lines: [{ id: 'hydration', quantity: 1 }] };
  const { id: bookingId } = await client.book({ visit, start: inAustin(8) });
  await client.call(rescheduleBooking, { bookingId, start: inAustin(9) });
  await client.call(cancelBooking, { bookingId, expectedFee: 0 });
  const missed = await client.book({ visit, start: inAustin(10) });

  await client.call(invitePerson, { firstName: 'Gil', lastName: 'Guest', email: 'gil@example.com' });
  await client.call(joinMembership, { planId: 'monthly-drip', cardId, expectedPrice: 17900 });
  await reception.call(issueGiftCard, { value: 5000, email: 'friend@example.com' });
  await request(server, client, addSupportRequest, { topic: 'other', detail: 'Help' });
  await lift(doctor, (await sign(client, 'toradol', { answers: { drugAllergy: { yes: true } } })).id);
  for (const time of [inAustin(9), inAustin(10, '11:00')]) await workUntil(server, time);
  await markNoShow(server.context, missed.id);

  expect(await routesInMail(server)).toEqual([
    'deskPaths.booking',
    'deskPaths.support',
    'paths.appointment',
    'paths.appointments',
    'paths.benefits',
    'paths.business',
    'paths.visitLink',
  ]);
});

test('so does mail about consultations and programs', async () => {
  const cast = await openDemo();
  const { start } = await consult(cast, { start: inAustin(3) });
  await consult(cast, { start: undefined });
  await workUntil(cast.server, start - 20 * 60_000);
  await programAt(cast, 'awaitRefill');

  expect(await routesInMail(cast.server)).toEqual(
    expect.arrayContaining([
      'deskPaths.consultation',
      'deskPaths.program',
      'paths.rsvp',
      'virtualPaths.consultation',
      'virtualPaths.program',
      'virtualPaths.video',
    ]),
  );
});

test('so does mail about payouts', async () => {
  const { server, affiliate, sell, nextDay } = await openClub();
  const [admin, nurse] = [
    await newStaff(server, 'admin'),
    await newStaff(server, 'provider', { providerId: 'ana' }),
  ];
  await sell();
  await nextDay();
  for (const { id } of [
    await affiliate.call(affiliates.requestPayout, { amount: 100 }),
    await nurse.call(commission.requestPayout, { amount: 100 }),
  ]) {
    await admin.call(settlePayout, { id, status: 'paid' });
  }
  expect(await routesInMail(server)).toEqual(
    expect.arrayContaining(['accountPaths.affiliateDashboard', 'deskPaths.commission']),
  );
});
