import { expect } from 'vitest';
import { HOUR } from '../../../src/domain/time';
import { readOutbox } from '../../../src/server/platform/db/outbox';
import { eventually } from './fleet';

export const rowsOf = ({ server }, table: string) => server.db.selectFrom(table).selectAll().execute();

export const unfinishedJobs = async (fleet) =>
  (await rowsOf(fleet, 'jobs'))
    .filter(({ runAt, tries }) => runAt <= fleet.server.clock.now() || tries > 0)
    .map(({ kind }) => kind);

/** Moves the clock past the leases and waits, and lets the processes do all that falls due. */
export async function catchUp(fleet) {
  await fleet.pass(HOUR);
  // One that was just then timing out has a few seconds more to wait.
  await eventually(() => fleet.pass(1000).then(() => unfinishedJobs(fleet))).toEqual([]);
}

/** What must hold of bookings for the next few days, whatever has happened on the way. */
export async function expectSoundBooks(fleet, received?) {
  const bookings = await rowsOf(fleet, 'bookings');
  const upcoming = bookings.filter(({ status }) => status === 'upcoming');
  const attempts = await rowsOf(fleet, 'paymentAttempts');
  expect(bookings.filter(({ status }) => status === 'confirming')).toEqual([]);
  expect(attempts.filter(({ state }) => state === 'pending')).toEqual([]);

  const overlap = (a, b) =>
    a !== b && a.providerId === b.providerId && a.startsAt < b.endsAt && b.startsAt < a.endsAt;
  expect(upcoming.filter((a) => upcoming.some((b) => overlap(a, b)))).toEqual([]);
  const entries = await rowsOf(fleet, 'calendarEntries');
  expect(entries.flatMap(({ bookingId }) => bookingId ?? []).sort()).toEqual(
    upcoming.map(({ id }) => id).sort(),
  );

  const holds = attempts.filter(({ kind }) => kind === 'authorize');
  const isVoided = ({ id }) => attempts.some((each) => each.parentId === id && each.state === 'approved');
  const statusOf = (hold) =>
    hold.state === 'declined' ? 'declined' : isVoided(hold) ? 'voided' : 'authorizedPendingCapture';
  const ledger = fleet.double.ledger().map(({ invoice, amount, status }) => `${invoice} ${amount} ${status}`);
  expect(ledger.sort()).toEqual(holds.map((hold) => `${hold.id} ${hold.amount} ${statusOf(hold)}`).sort());

  const byCard = upcoming.filter(({ method }) => method === 'card');
  const standing = holds.filter((hold) => statusOf(hold) === 'authorizedPendingCapture');
  expect(standing.map(({ subjectId, amount }) => `${subjectId} ${amount}`).sort()).toEqual(
    byCard.map(({ id, bill }) => `${id} ${JSON.parse(bill).due}`).sort(),
  );

  const mails = received ?? (await readOutbox(fleet.server.context, 10_000));
  for (const { reference, confirmedAt } of bookings) {
    const told = mails.filter(
      ({ subject, text }) => subject.endsWith('is booked') && text.includes(reference),
    );
    expect(told, reference).toHaveLength(confirmedAt === null ? 0 : 1);
  }
  return bookings;
}
