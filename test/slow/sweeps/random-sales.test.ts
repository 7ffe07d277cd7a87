import fc from 'fast-check';
import { expect, test } from 'vitest';
import { getDeskSale } from '../../../src/contract/desk/sales';
import { otherAccounts, salesAccounts } from '../../../src/domain/accounts';
import { dateAt } from '../../../src/domain/availability/wall-clock';
import { OPEN_STATUSES } from '../../../src/domain/booking-status';
import { sum } from '../../../src/domain/pricing/cents';
import { DAY, dateOf, dayOf } from '../../../src/domain/time';
import { cards, sandboxToken } from '../../support/cards';
import { acts, anyKind, purchases } from '../../support/random-acts';
import { isUsualSeed, seedOr } from '../../support/seeds';
import { demoFile } from '../../support/server';
import { workUntil } from '../../support/server-desk';
import { expectReportsToAddUp, exportedPayments, readReport } from '../../support/server-reports';
import { castOf, openDemo, staffOf } from '../../support/server-virtual';

const LARGE_GIFT_CARD = 500_000;

function fileWith(cardOnFile: boolean) {
  const file = demoFile();
  const [business] = file.businesses;
  business.giftCards = [{ code: 'LARGE', value: LARGE_GIFT_CARD / 100 }];
  business.scheduling = { ...business.scheduling, maxUpcoming: 100 };
  business.payments.cardOnFile = cardOnFile;
  // Its price does not divide by its uses, and a part of it is taxed.
  const services = [
    { service: 'hydration', count: 3 },
    { service: 'aftercare-serum', count: 1 },
  ];
  business.packages.push({ key: 'odd', name: 'Odd', price: 400.01, services, validDays: 60 });
  return file;
}

const share = fc.constantFrom(0.05, 0.2, 0.33, 0.5, 0.8, 1);
const step = fc.record({
  buy: fc.constantFrom(...Object.keys(purchases), 'visitByCard', 'byTheUnit'),
  sale: fc.constantFrom(0, 0, 1, 2),
  act: fc.nat(1000),
  share,
});

const rowsOf = ({ db }, table: string, match = {}) =>
  db
    .selectFrom(table)
    .selectAll()
    .where((eb) => eb.and(match))
    .execute();

const totalOf = (rows) => sum(rows.map(({ amount }) => amount));

/** What the gateway has kept under a sale's invoices, with what staff have recorded by hand. */
async function keptFor(server, saleId: string) {
  const attempts = await rowsOf(server, 'paymentAttempts', { subjectId: saleId });
  const moved = await server.db
    .selectFrom('sandboxTransactions')
    .selectAll()
    .where('state', '=', 'captured')
    .where('invoice', 'in', ['', ...attempts.map(({ id }) => id)])
    .execute();
  const all = [...moved, ...attempts.filter(({ tender }) => ['desk', 'cash', 'terminal'].includes(tender))];
  return sum(all.map(({ kind, amount }) => (kind === 'refund' ? -amount : amount)));
}

/** Holds one sale to the gateway, to its bill and to its entries. Gives how much of its money is paid ahead. */
async function checkSale({ server, admin }, id: string, seen: Set<string>) {
  const { kind, account, payments, refund } = await admin.call(getDeskSale, { id });
  const kept = account.paid - account.refunded;
  expect(kept, kind).toBe(await keptFor(server, id));
  expect(account.refunded + account.refundDue).toBeLessThanOrEqual(account.paid);
  for (const each of payments) seen.add(`${kind} ${each.kind} ${each.via} ${each.state}`);

  const entries = await rowsOf(server, 'saleEntries', { saleId: id });
  const net = (wanted?: string) =>
    sum(entries.map((each) => (each.account === (wanted ?? each.account) ? each.amount - each.refunded : 0)));
  for (const { account } of entries) {
    seen.add(account);
    expect(net(account) * (/Used|unpaid/.test(account) ? -1 : 1), account).toBeGreaterThanOrEqual(0);
  }

  const [booking] = await rowsOf(server, 'bookings', { id });
  const [consultation] = await rowsOf(server, 'consultations', {
    [kind === 'program' ? 'programId' : 'id']: id,
  });
  const isOpen = booking
    ? OPEN_STATUSES.includes(booking.status)
    : consultation && !['completed', 'cancelled'].includes(consultation.status);
  // All the money of a sale that is over is accounted for, and an open one has sold nothing.
  expect(net(), `${kind} ${booking?.status}`).toBe(isOpen ? account.refundDue : kept);
  if (booking && !isOpen) expect(net('giftCardUsed') + account.giftCard).toBe(0);
  if (booking?.status === 'completed') {
    const { total, tip, tax = 0, lines, travelFee } = JSON.parse(booking.bill);
    expect(sum(lines.map((line) => line.net)) + tax + tip + travelFee).toBe(total);
    expect(kept - account.refundDue + account.giftCard).toBeLessThanOrEqual(total);
    expect(totalOf(entries.filter((each) => each.account === 'tax'))).toBe(tax);
    expect(net('unpaid') + account.owed).toBe(0);
  }
  return { ahead: kept - net(), waiting: refund.waiting };
}

/** No gift card or package has paid for more than it holds. */
async function checkBalances(server) {
  const used = async (source: string) => totalOf(await rowsOf(server, 'redemptions', { source }));
  for (const { id, value } of await rowsOf(server, 'giftCards'))
    expect(await used(id)).toBeLessThanOrEqual(value);
  for (const { packageId, serviceId, count } of await rowsOf(server, 'packageServices'))
    expect(await used(`${packageId}/${serviceId}`)).toBeLessThanOrEqual(count);
}

test('after any acts on any kind of sale, our books equal the gateway’s, and the reports the export', {
  timeout: 240_000,
}, async () => {
  const { server } = await openDemo(undefined, { file: fileWith(false) });
  const admin = await staffOf(server, 'admin');
  const today = () => dateAt(server.clock.now(), 'America/Chicago');
  const firstDate = today();
  const reportsTo = async (toDate: string) => {
    const reports = [];
    for (const name of ['service', 'tender', 'tax', 'owed'])
      reports.push(await readReport(admin, name, firstDate, toDate));
    return reports;
  };
  const seen = new Set<string>();
  let walks = 0;

  async function walk(steps) {
    if (++walks === 7) await server.apply(fileWith(true));
    const cast = { ...(await castOf(server)), admin };
    cast.badCardId = (await cast.client.addCard(sandboxToken(cards.declinedOnPaying))).cardId;
    const sales = [];
    let closed: { date: string; reports: unknown } | undefined;
    for (const [index, { buy, sale, act, share }] of steps.entries()) {
      let target = sales.at(-1 - sale) ?? sales.at(-1);
      try {
        if (!target || act % 4 === 0) {
          const bought = await purchases[buy](cast, share);
          target = { ...bought, kind: (await admin.call(getDeskSale, { id: bought.id })).kind };
          sales.push(target);
        } else {
          const choices = [...acts[target.kind], ...anyKind];
          await choices[Math.floor(act / 4) % choices.length](cast, target, share);
        }
      } catch (error) {
        if (!(error.status < 500)) throw error;
        seen.add(`refused ${error.code}`);
      }
      if (target) await checkSale(cast, target.id, seen);
      if (index >= steps.length / 2 && !closed && today() > firstDate) {
        const date = dateOf(dayOf(today()) - 1);
        closed = { date, reports: await reportsTo(date) };
      }
    }

    // Given time, no refund is left waiting.
    await acts.membership[0](cast).catch(() => {});
    for (const days of [2, 2]) await workUntil(server, server.clock.now() + days * DAY);
    for (const { id } of sales) expect((await checkSale(cast, id, seen)).waiting).toBe(0);
    if (closed) expect(await reportsTo(closed.date)).toEqual(closed.reports);
  }

  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), walk), {
    seed: seedOr(20_270_116),
    numRuns: 8,
    unbiased: true,
    endOnFailure: true,
  });

  await checkBalances(server);
  let paidAhead = 0;
  for (const { id } of await rowsOf(server, 'sales'))
    paidAhead += (await checkSale({ server, admin }, id, seen)).ahead;
  const payments = await exportedPayments(server, 'demo');
  expect((await expectReportsToAddUp(admin, payments, firstDate, today())).ahead ?? 0).toBe(paidAhead);
  const dates = [...new Set(payments.map(({ date }) => date))];
  for (let at = 0; at < dates.length; at += 14) {
    await expectReportsToAddUp(admin, payments, dates[at], dates[at]);
    await expectReportsToAddUp(admin, payments, dates[at], dates[at + 5] ?? today());
  }

  // None of these cards expires, so what was sold and has not been used is owed.
  const { giftCards, toMoney } = {
    ...(await readReport(admin, 'owed', firstDate, today())),
    ...(await readReport(admin, 'tender', firstDate, today())),
  };
  expect(giftCards).toBe(LARGE_GIFT_CARD + toMoney.giftCardSold + toMoney.giftCardUsed);

  const ours = await server.db.selectFrom('paymentAttempts').select('id').execute();
  const theirs = await server.db.selectFrom('sandboxTransactions').select('invoice').execute();
  expect(ours.map(({ id }) => id)).toEqual(expect.arrayContaining(theirs.map(({ invoice }) => invoice)));
  const wanted = [
    ...['visit', 'consultation', 'program', 'membership'].map((kind) => `${kind} refund card approved`),
    ...['cash', 'terminal'].map((tender) => `visit charge ${tender} approved`),
    'visit charge card declined',
    'visit refund giftCard approved',
    ...salesAccounts.filter((account) => account !== 'travel'),
    ...otherAccounts,
  ];
  if (isUsualSeed) expect(wanted.filter((each) => !seen.has(each))).toEqual([]);
});
