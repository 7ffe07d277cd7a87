import type { Obstacle } from '../../../../contract/desk/client-removal';
import { OPEN_STATUSES } from '../../../../domain/booking-status';
import type { Business } from '../../../../domain/catalog/business-file';
import { extensionsOf, leftIn } from '../../../clinic/benefits/redemptions';
import { currentMembership } from '../../../clinic/benefits/standing';
import { rememberedOf } from '../../../clinic/clients/patients';
import { statementOf, troubleWith } from '../../../clinic/sales/ledger';
import { programsWith } from '../../../offerings/programs/records';
import { purchasesOf } from '../../../offerings/shop/views';
import type { Work } from '../../../platform/context/context';
import { countOf } from '../../../platform/db/count';
import type { ClientRow } from '../../../platform/db/tables';
import { fromJson } from '../../../platform/json';
import { visitsOf } from './holdings';

const obstacle = (kind: Obstacle['kind'], reference = ''): Obstacle => ({ kind, reference });

const distinct = (obstacles: Obstacle[]) => [
  ...new Map(obstacles.map((each) => [`${each.kind} ${each.reference}`, each])).values(),
];

const openVisits = (work: Work, client: ClientRow) =>
  visitsOf(work, client).where('status', 'in', OPEN_STATUSES).orderBy('startsAt').execute();

async function statementsOf(work: Work, businesses: Business[], clientId: string) {
  const statements = [];
  for (const business of businesses) {
    const sales = work.db
      .selectFrom('sales')
      .selectAll()
      .where((eb) => eb.and({ clientId, businessId: business.code }));
    for (const sale of await sales.execute()) statements.push(await statementOf(work, { ...sale, business }));
  }
  return statements;
}

async function referencesOf({ db }: Work, clientId: string): Promise<Map<string, string>> {
  const inTable = (table: 'bookings' | 'consultations' | 'programs') =>
    db.selectFrom(table).select(['id', 'reference']).where('clientId', '=', clientId);
  const rows = await inTable('bookings').union(inTable('consultations')).union(inTable('programs')).execute();
  return new Map(rows.map(({ id, reference }) => [id, reference]));
}

/** All that is still to be given, billed or paid back. */
export async function obstaclesToErasing(work: Work, businesses: Business[], client: ClientRow) {
  const found = (await openVisits(work, client)).map(({ reference }) => obstacle('visit', reference));
  const references = await referencesOf(work, client.id);
  for (const statement of await statementsOf(work, businesses, client.id)) {
    const { id, kind, terms, balance, isPaused } = statement;
    const isUnsettled = troubleWith(statement) || isPaused || balance.refundDue > 0 || balance.authorized > 0;
    if (terms.isOpen) found.push(obstacle(kind, references.get(id)));
    else if (isUnsettled || balance.kept < balance.collect) found.push(obstacle('money', references.get(id)));
  }
  for (const business of businesses) {
    if (await currentMembership(work, business, client.id)) found.push(obstacle('membership'));
    const { packages, purchases } = await purchasesOf({ ...work, business }, client.id);
    if (packages.length > 0) found.push(obstacle('package'));
    for (const { gift, reference } of purchases)
      if (gift?.email && !gift.isSent && !gift.isVoid) found.push(obstacle('giftCard', reference));
    const returned = await extensionsOf(work, business.code, client.id);
    if (leftIn(returned, { kind: 'giftCard' }) > 0) found.push(obstacle('money'));
  }
  if (await countOf(work.db.selectFrom('gatewayDifferences').where('clientId', '=', client.id)))
    found.push(obstacle('money'));
  return distinct(found);
}

/** What one person cannot have, or what would show these to be two people. */
export async function obstaclesToMerging(
  work: Work,
  businesses: Business[],
  kept: ClientRow,
  duplicate: ClientRow,
) {
  const found: Obstacle[] = [];
  const both = async <T>(read: (client: ClientRow) => Promise<T>): Promise<[T, T]> => [
    await read(kept),
    await read(duplicate),
  ];

  const [born, alsoBorn] = await both(async ({ id }) => (await rememberedOf(work, id)).birthDate);
  if (born && alsoBorn && born !== alsoBorn) found.push(obstacle('birthDates'));

  for (const business of businesses) {
    if ((await both(({ id }) => currentMembership(work, business, id))).every(Boolean))
      found.push(obstacle('twoMemberships'));
  }

  const [programs, otherPrograms] = await both(async ({ id }) => {
    const rows = await programsWith(work, { clientId: id, isOpen: 1 }).selectAll().execute();
    const open = [];
    for (const row of rows) {
      const business = businesses.find(({ code }) => code === row.businessId);
      if (business && (await statementOf(work, { ...row, kind: 'program', business })).terms.isOpen)
        open.push({ ...row, offer: `${row.businessId} ${fromJson(row.terms).key}` });
    }
    return open;
  });
  for (const { offer, reference } of otherPrograms) {
    if (programs.some((each) => each.offer === offer)) found.push(obstacle('twoPrograms', reference));
  }

  const [seats, otherSeats] = await both(async (client) =>
    (await openVisits(work, client)).filter(
      ({ personId, guestEmail }) => personId === client.id || guestEmail === client.email,
    ),
  );
  for (const { startsAt, endsAt, reference } of otherSeats) {
    if (seats.some((each) => each.startsAt < endsAt && startsAt < each.endsAt))
      found.push(obstacle('sameTime', reference));
  }

  // The gateway's answer would be recorded under the lock of a client who is gone.
  const sales = work.db.selectFrom('sales').select('id').where('clientId', '=', duplicate.id);
  const pending = work.db
    .selectFrom('paymentAttempts')
    .where('subjectId', 'in', sales)
    .where('state', '=', 'pending');
  if (await countOf(pending)) found.push(obstacle('paying'));
  return distinct(found);
}
