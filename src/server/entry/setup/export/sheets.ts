import { sql } from 'kysely';
import { type LocalizedText, textIn } from '../../../../domain/language';
import { signOf } from '../../../../domain/payment-steps';
import { sum } from '../../../../domain/pricing/cents';
import { planOfCharge } from '../../../clinic/benefits/standing';
import { contactEmailOf, fullName } from '../../../clinic/clients/clients';
import { joinPrice } from '../../../office/imports/price-tags';
import { amount, localTime } from '../../../platform/csv-cells';
import { fromJson } from '../../../platform/json';
import type { Sheet } from './sheet';
import { consultations, programs } from './virtual-sheets';

// The headings of these two are those that `wellness import` reads.
const services: Sheet = {
  header:
    'Business,Key,Name,Category,Description,Duration (min),Buffer (min),Price,Call-out price,Add-on,Taxable',
  async *rows({ catalog, only }) {
    for (const { code, categories, services } of catalog.businesses) {
      for (const each of code === (only ?? code) ? services : []) {
        const category = categories.find(({ key }) => key === each.category)?.name ?? '';
        const texts = [each.name, category, each.description].map((text) => textIn(text, 'en'));
        const prices = [each.price, each.callOutPrice].map((cents) =>
          cents !== undefined && (each.unit || each.priceFrom)
            ? joinPrice({ ...each, amount: (cents / 100).toFixed(2) })
            : amount(cents),
        );
        const flags = [each.addOn, each.taxable].map((flag) => (flag ? 'yes' : 'no'));
        yield [code, each.key, ...texts, each.duration, each.buffer, ...prices, ...flags];
      }
    }
  },
};

const clients: Sheet = {
  header: 'Id,First name,Last name,Email,Phone,Birth date,Address,Address 2,City,State,ZIP,Language,Status',
  async *rows({ db, rowsOf, sealer, only }) {
    const entries = db
      .selectFrom('businessClients')
      .select('status')
      .where('clientId', '=', sql.ref<string>('clients.id'))
      .$if(only !== undefined, (all) => all.where('businessId', '=', only ?? ''));
    const query = db
      .selectFrom('clients')
      .leftJoin('patientDetails', 'patientDetails.personId', 'clients.id')
      .selectAll('clients')
      .select('details')
      // Across businesses, a bar or a test account at any of them shows.
      .select(entries.where('status', '!=', 'active').orderBy('status').limit(1).as('status'))
      // An affiliate's account, or a sign-up that went no further than its code, is no client.
      .where('firstName', '!=', '')
      .where((eb) => eb.and({ mergedInto: null, erasedAt: null }))
      .$if(only !== undefined, (all) => all.where(({ exists }) => exists(entries)))
      .orderBy('id');
    for await (const row of rowsOf(query)) {
      const { id, firstName, lastName, phone, language, status, details } = row;
      const { birthDate, addressLine1, addressLine2, city, state, zip } = details ? sealer.open(details) : {};
      const born = typeof birthDate === 'string' ? { value: birthDate } : null;
      const address = [addressLine1, addressLine2, city, state, zip].map((part) =>
        typeof part === 'string' ? part : '',
      );
      yield [
        id,
        firstName,
        lastName,
        contactEmailOf(row),
        phone,
        born,
        ...address,
        language,
        status ?? 'active',
      ];
    }
  },
};

const listed = (lines: readonly { name: LocalizedText; quantity: number }[]) =>
  lines.map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ` : '') + textIn(name, 'en')).join('; ');

const bookings: Sheet = {
  header:
    'Reference,Business,Status,Start,End,Time zone,Client,Email,Phone,Provider,Kind,Facility,Services,People,Currency,Total,Tip,Gift card,Cancellation fee,Payment method,Affiliate,Booked,Refunded,Refunded to gift card,Tax,Deposit,Units,Retail,UTM source,UTM medium,UTM campaign,UTM term,UTM content,Site',
  async *rows({ db, rowsOf, only }) {
    const refunded = db
      .selectFrom('paymentAttempts as attempt')
      .innerJoin('paymentAttempts as parent', 'parent.id', 'attempt.parentId')
      .select((eb) => eb.fn.sum<number | null>('attempt.amount').as('sum'))
      .where('attempt.subjectId', '=', sql.ref<string>('bookings.id'))
      .where('attempt.state', '=', 'approved')
      .where('parent.kind', 'in', ['capture', 'charge']);
    const giftKept = db
      .selectFrom('redemptions')
      .select((eb) => eb.fn.sum<number | null>('redemptions.amount').as('sum'))
      .where('redemptions.saleId', '=', sql.ref<string>('bookings.id'))
      .where('redemptions.kind', '=', 'giftCard');
    const query = db
      .selectFrom('bookings')
      .innerJoin('clients', 'clients.id', 'bookings.clientId')
      .selectAll('bookings')
      .select(['firstName', 'lastName', 'email', 'sharedEmail', 'phone'])
      .select([refunded.as('refunded'), giftKept.as('giftKept')])
      .where('bookings.status', '!=', 'declined')
      .$if(only !== undefined, (all) => all.where('businessId', '=', only ?? ''))
      .orderBy('startsAt')
      .orderBy('bookings.id');
    for await (const row of rowsOf(query)) {
      const { timeZone, providerName, kind, facility, lines, people, currency } = fromJson(row.visit);
      const { total, tip, giftCard, tax = 0, lines: billed } = fromJson(row.bill);
      const from = row.cameFrom ? fromJson(row.cameFrom) : undefined;
      const units = billed.flatMap((line) => line.units ?? []);

      yield [
        ...[row.reference, row.businessId, row.status],
        ...[localTime(row.startsAt, timeZone), localTime(row.endsAt, timeZone), timeZone],
        ...[fullName(row), contactEmailOf(row), row.phone],
        ...[providerName, kind, facility?.name, listed(lines), people],
        ...[currency, ...[total, tip, giftCard, row.fee].map(amount), row.method],
        ...[row.affiliateId, localTime(row.createdAt, timeZone)],
        ...[Number(row.refunded ?? 0), giftCard - Number(row.giftKept ?? 0)].map(amount),
        ...[amount(tax), amount(fromJson(row.policy).deposit ?? 0), units.length > 0 ? sum(units) : null],
        listed(billed.filter(({ isRetail }) => isRetail)),
        ...[from?.source, from?.medium, from?.campaign, from?.term, from?.content, from?.site],
      ];
    }
  },
};

const payments: Sheet = {
  header:
    'Invoice,Date,Time zone,Business,For,Reference,Client,Email,Kind,State,Reason,Currency,Amount,Net,Card,Transaction,Tender',
  async *rows({ db, rowsOf, catalog, only }) {
    const query = db
      .selectFrom('paymentAttempts as attempt')
      .innerJoin('sales', 'sales.id', 'attempt.subjectId')
      .innerJoin('clients', 'clients.id', 'sales.clientId')
      .leftJoin('paymentAttempts as parent', 'parent.id', 'attempt.parentId')
      .leftJoin('bookings', 'bookings.id', 'attempt.subjectId')
      .leftJoin('memberships', 'memberships.id', 'attempt.subjectId')
      .leftJoin('consultations', 'consultations.id', 'attempt.subjectId')
      .leftJoin('programs', 'programs.id', 'attempt.subjectId')
      .leftJoin('purchases', 'purchases.id', 'attempt.subjectId')
      .leftJoin('cards', 'cards.id', 'attempt.cardId')
      .selectAll('attempt')
      .select(['parent.kind as parentKind', 'parent.createdAt as parentAt', 'parent.amount as parentAmount'])
      .select(['visit', 'plan', 'nextPlan', 'earlierPlans', 'brand', 'lastFour'])
      .select((eb) =>
        eb.fn
          .coalesce(
            'bookings.reference',
            'consultations.reference',
            'programs.reference',
            'purchases.reference',
          )
          .as('reference'),
      )
      .select([
        'sales.kind as sold',
        'sales.businessId as code',
        'firstName',
        'lastName',
        'email',
        'sharedEmail',
      ])
      .$if(only !== undefined, (all) => all.where('sales.businessId', '=', only ?? ''))
      .orderBy('attempt.createdAt')
      .orderBy('attempt.id');
    for await (const row of rowsOf(query)) {
      const business = catalog.businesses.find(({ code }) => code === row.code);
      // The reports go by the business's days, wherever the visit was.
      const timeZone = business?.timeZone ?? 'UTC';
      const { currency = '' } = row.visit ? fromJson(row.visit) : (business ?? {});
      const { plan, nextPlan, earlierPlans } = row;
      const paidFor =
        plan &&
        earlierPlans &&
        planOfCharge(
          { plan, nextPlan, earlierPlans },
          row.parentAt ?? row.createdAt,
          row.parentAmount ?? row.amount,
        );
      const subject = [row.sold === 'visit' ? 'booking' : row.sold, paidFor ? paidFor.key : row.reference];
      // Spending a gift card brought no money in, so giving it back takes none out.
      const isMoney = row.state === 'approved' && row.tender !== 'giftCard';
      const net = isMoney ? signOf(row.kind, row.parentKind) * row.amount : 0;
      const outcome =
        row.reason === 'notSettled' ? ['postponed', 'waitsForSettlement'] : [row.state, row.reason];
      yield [
        ...[row.id, localTime(row.createdAt, timeZone), timeZone, row.code, ...subject],
        ...[fullName(row).trim(), contactEmailOf(row)],
        ...[row.kind, ...outcome, currency, amount(row.amount), amount(net)],
        ...[row.brand && `${row.brand} ${row.lastFour}`, row.transactionId, row.tender],
      ];
    }
  },
};

const commission: Sheet = {
  header: 'Date,Business,Role,Key,For,Reference,Currency,Revenue,Commission',
  async *rows({ db, rowsOf, only }) {
    const query = db
      .selectFrom('commissionEntries')
      .selectAll()
      .$if(only !== undefined, (all) => all.where('businessId', '=', only ?? ''))
      .orderBy('date')
      .orderBy('id');
    for await (const row of rowsOf(query)) {
      yield [
        ...[{ value: row.date }, row.businessId, ...row.payee.split(' '), row.kind, row.reference],
        ...[row.currency, amount(row.revenue), amount(row.commission)],
      ];
    }
  },
};

const payouts: Sheet = {
  header: 'Requested,Settled,Time zone,Business,Role,Key,Name,Email,Status,Currency,Amount,Note',
  async *rows({ db, rowsOf, catalog, only }) {
    const query = db
      .selectFrom('payouts')
      .selectAll()
      .$if(only !== undefined, (all) => all.where('businessId', '=', only ?? ''))
      .orderBy('requestedAt')
      .orderBy('id');
    for await (const row of rowsOf(query)) {
      const timeZone = catalog.businesses.find(({ code }) => code === row.businessId)?.timeZone ?? 'UTC';
      yield [
        ...[row.requestedAt, row.settledAt].map((time) => time && localTime(time, timeZone)),
        ...[timeZone, row.businessId, ...row.payee.split(' '), row.name, row.email],
        ...[row.status, row.currency, amount(row.amount), row.note],
      ];
    }
  },
};

export const sheets = { services, clients, bookings, consultations, programs, payments, commission, payouts };
export type SheetName = keyof typeof sheets;
