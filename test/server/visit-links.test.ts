import { expect, onTestFinished, test } from 'vitest';
import { getBooking, rescheduleBooking } from '../../src/contract/bookings';
import { changeEmail, sendEmailChangeCode } from '../../src/contract/credentials';
import { getDeskBooking } from '../../src/contract/desk/bookings';
import { invitePerson } from '../../src/contract/people';
import {
  cancelByLink,
  confirmByLink,
  listTimesByLink,
  moveByLink,
  openVisitLink,
} from '../../src/contract/visit-link';
import { markOf } from '../../src/server/offerings/visits/link-token';
import { tokenOf } from '../../src/server/platform/tokens';
import { startServer } from '../support/server';
import { affiliateFile } from '../support/server-affiliates';
import { atClinic, expectRefusal, june, passTo, sandboxLedger } from '../support/server-clinic';
import { demoStaff } from '../support/server-desk';

const linksIn = ({ text }) => text.match(/\S+\/widget\/visit\/\S+/g)?.map((link) => new URL(link)) ?? [];
const actsIn = (mail) => linksIn(mail).map(({ pathname }) => pathname.split('/').at(-1));

/** A drip on June 10, paid by card, and the token in its confirmation. */
async function booked() {
  const server = await startServer({ file: affiliateFile() });
  onTestFinished(server.close);
  const client = await server.newClient();
  const payment = await client.addCard();
  const order = { visit: atClinic(), start: june(10), payment, note: 'I faint easily', codes: ['SAVE15'] };
  const { id } = await client.book(order);
  const lastMail = async () => (await server.outbox(client.email)).at(-1);
  return { server, client, id, lastMail, token: linksIn(await lastMail())[0].hash.slice(1) };
}

test('a confirmation has three links, whose token is after the #', async () => {
  const { server, token, lastMail } = await booked();
  const mail = await lastMail();
  for (const act of ['confirm', 'move', 'cancel']) {
    const link = `${server.url}/widget/visit/${act}?code=clinic#${token}`;
    expect(mail.text).toContain(link);
    expect(mail.html).toContain(`href="${link}"`);
  }
});

test('opening a link changes nothing, and no answer has services, people, the note or the card', async () => {
  const { server, client, id, token } = await booked();
  const before = await client.call(getBooking, { id });
  const opened = await server.call(openVisitLink, { token });
  expect(opened).toMatchObject({ id, start: june(10), isAttending: false, billing: { feeToCancel: 0 } });
  expect(await client.call(getBooking, { id })).toEqual(before);

  const answers = [
    opened,
    await server.call(confirmByLink, { token }),
    await server.call(moveByLink, { token, start: june(11) }),
    await server.call(cancelByLink, { token, expectedFee: 0 }),
  ];
  for (const answer of answers) {
    expect(answer).toMatchObject({ lines: [], attendees: [], note: '', billing: { card: null } });
    expect(JSON.stringify(answer)).not.toMatch(/drip|faint|"Pat|lastFour/i);
  }
});

test('a client confirms, which the desk sees and the reminder does not ask again', async () => {
  const { server, id, token, lastMail } = await booked();
  for (const _ of ['once', 'again'])
    expect((await server.call(confirmByLink, { token })).isAttending).toBe(true);
  expect(await (await demoStaff(server)).call(getDeskBooking, { id })).toMatchObject({ isAttending: true });
  await passTo(server, june(9));
  expect((await lastMail()).subject).toMatch(/^Reminder/);
  expect(actsIn(await lastMail())).not.toContain('confirm');
});

test('a move by link takes a free time, and the new time is to be confirmed again', async () => {
  const { server, token, lastMail } = await booked();
  await server.call(confirmByLink, { token });
  expect((await server.call(listTimesByLink, { token, month: '2027-06' })).starts).toContain(june(11));
  await expectRefusal(server.call(moveByLink, { token, start: june(11, '03:00') }), 'time.taken');
  expect(await server.call(moveByLink, { token, start: june(11) })).toMatchObject({
    start: june(11),
    isAttending: false,
  });
  expect(actsIn(await lastMail())).toEqual(['confirm', 'move', 'cancel']);
});

test('past the cutoff a link cannot move, and cancels only at the fee that was shown', async () => {
  const { server, token, lastMail } = await booked();
  await passTo(server, june(10, '07:00'));
  expect(actsIn(await lastMail())).toEqual(['confirm', 'cancel']);
  await passTo(server, june(10, '08:00'));
  await expectRefusal(server.call(moveByLink, { token, start: june(11) }), 'booking.pastCutoff');
  await expect(server.call(cancelByLink, { token, expectedFee: 0 })).rejects.toMatchObject({ status: 409 });
  const expectedFee = (await server.call(openVisitLink, { token })).billing.feeToCancel;
  expect(expectedFee).toBe(8458);
  expect((await server.call(cancelByLink, { token, expectedFee })).status).toBe('cancelled');
  expect((await sandboxLedger(server)).map(({ amount }) => amount)).toContain(8458);
  await expect(server.call(confirmByLink, { token })).rejects.toMatchObject({ status: 409 });
  expect(actsIn(await lastMail())).toEqual([]);
});

test('a token that is made up, altered, for another purpose or at another business opens nothing', async () => {
  const { server, client, id, token } = await booked();
  const altered = token.slice(0, 50) + (token[50] === 'A' ? 'B' : 'A') + token.slice(51);
  const forRsvp = tokenOf(server.context.sealer, 'rsvp', id, markOf(client.email));
  for (const bad of ['x', id, altered, token.slice(0, -1), `${token}.`, forRsvp]) {
    await expectRefusal(server.call(openVisitLink, { token: bad }), 'link.invalid');
    await expectRefusal(server.call(cancelByLink, { token: bad, expectedFee: 0 }), 'link.invalid');
  }
  await expectRefusal(server.call(openVisitLink, { token }, { code: 'sister' }), 'link.invalid');
  expect((await server.call(openVisitLink, { token })).status).toBe('upcoming');
});

test('a link follows its visit, and lasts until a day after it ends', async () => {
  const { server, client, id, token } = await booked();
  await client.call(rescheduleBooking, { bookingId: id, start: june(20) });
  server.clock.set(june(21, '10:44'));
  expect((await server.call(openVisitLink, { token })).start).toBe(june(20));
  await expect(server.call(confirmByLink, { token })).rejects.toMatchObject({ status: 409 });
  server.clock.set(june(21, '10:45'));
  await expectRefusal(server.call(openVisitLink, { token }), 'link.invalid');
});

test('after a change of address, only links mailed to the new one work', async () => {
  const { server, client, id, token } = await booked();
  const email = 'new@example.com';
  await client.call(sendEmailChangeCode, { email });
  await client.call(changeEmail, {
    code: await server.signInCode(email),
    currentCode: await server.signInCode(client.email),
  });
  await expectRefusal(server.call(openVisitLink, { token }), 'link.invalid');
  await passTo(server, june(9));
  const [link] = linksIn((await server.outbox(email)).at(-1));
  expect((await server.call(openVisitLink, { token: link.hash.slice(1) })).id).toBe(id);
});

test('neither an invited guest nor staff are mailed a link', async () => {
  const { server, client } = await booked();
  const guest = await client.call(invitePerson, {
    firstName: 'Gil',
    lastName: 'G',
    email: 'gil@example.com',
  });
  const attendees = [client, guest].map(({ id }) => ({ serviceId: 'drip', personId: id }));
  await client.book({ visit: atClinic({ drip: 2 }), start: june(12), attendees });
  const withLinks = (await server.outbox()).filter((mail) => linksIn(mail).length > 0);
  expect(withLinks.map(({ to }) => to)).toEqual([client.email, client.email]);
  expect(await server.outbox('gil@example.com')).toHaveLength(2);
});
