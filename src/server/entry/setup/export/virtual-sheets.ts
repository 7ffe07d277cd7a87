import type { Price } from '../../../../domain/balance';
import { textIn } from '../../../../domain/language';
import { sum } from '../../../../domain/pricing/cents';
import { paidOrders } from '../../../../domain/programs/facts';
import { contactEmailOf, fullName } from '../../../clinic/clients/clients';
import { accountOf } from '../../../clinic/sales/ledger';
import { billOf } from '../../../offerings/consultations/fee';
import { consultationFor } from '../../../offerings/consultations/records';
import { priceOfConsultation } from '../../../offerings/consultations/sale';
import { dependentOf } from '../../../offerings/consultations/subject';
import { priceOfProgram, stateOf } from '../../../offerings/programs/records';
import type { Work } from '../../../platform/context/context';
import { amount, type Cell, localTime } from '../../../platform/csv-cells';
import { fromJson } from '../../../platform/json';
import type { Sheet } from './sheet';

// Neither sheet has a note, a doctor's message or a dose. Their rows are read before the first is written, because
// the snapshot's one connection answers nothing else while it streams.

const MONEY = 'Currency,Discount,Total,Gift card,Paid,Refunded,Owed';

async function paymentCells(work: Work, saleId: string, price: Price): Promise<Cell[]> {
  const { giftCard, paid, refunded, owed } = await accountOf(work, saleId, price);
  return [giftCard, paid, refunded, owed].map(amount);
}

export const consultations: Sheet = {
  header: `Reference,Business,Status,Start,End,Time zone,Client,Email,Phone,Patient,Doctor,Consultation,Mode,State,Visit,Program,Booked,Fee,${MONEY}`,
  async *rows({ db, work, catalog, only }) {
    const query = db
      .selectFrom('consultations')
      .innerJoin('clients', 'clients.id', 'consultations.clientId')
      .leftJoin('bookings', 'bookings.id', 'consultations.bookingId')
      .leftJoin('programs', 'programs.id', 'consultations.programId')
      .selectAll('consultations')
      .select(['firstName', 'lastName', 'email', 'sharedEmail', 'phone'])
      .select(['bookings.reference as visit', 'programs.reference as program'])
      .where('consultations.status', '!=', 'declined')
      .$if(only !== undefined, (all) => all.where('consultations.businessId', '=', only ?? ''))
      .orderBy('consultations.startsAt')
      .orderBy('consultations.id');
    for (const row of await query.execute()) {
      const { timeZone = 'UTC', currency } =
        catalog.businesses.find(({ code }) => code === row.businessId) ?? {};
      const { fee, discount } = billOf(row);
      const patient = (await dependentOf(work, row.clientId, row.personId))?.name ?? fullName(row);
      // A program's fee is on the program's row, so that the two sheets can be added up.
      const money = row.programId
        ? MONEY.split(',').map(() => null)
        : [
            currency,
            amount(discount),
            amount(row.collectible),
            ...(await paymentCells(work, row.id, priceOfConsultation(row))),
          ];
      yield [
        ...[row.reference, row.businessId, row.status],
        ...[localTime(row.startsAt, timeZone), localTime(row.endsAt, timeZone), timeZone],
        ...[fullName(row), contactEmailOf(row), row.phone, patient, row.doctorName],
        ...[textIn(fromJson(row.terms).name, 'en'), row.mode, row.state, row.visit, row.program],
        ...[localTime(row.createdAt, timeZone), row.programId ? null : amount(fee), ...money],
      ];
    }
  },
};

export const programs: Sheet = {
  header: `Reference,Business,Status,Started,Time zone,Client,Email,Phone,Doctor,Program,Orders,Consultation fee,${MONEY}`,
  async *rows({ db, work, sealer, catalog, only }) {
    const query = db
      .selectFrom('programs')
      .innerJoin('clients', 'clients.id', 'programs.clientId')
      .selectAll('programs')
      .select(['firstName', 'lastName', 'email', 'sharedEmail', 'phone'])
      .$if(only !== undefined, (all) => all.where('businessId', '=', only ?? ''))
      .orderBy('programs.createdAt')
      .orderBy('programs.id');
    for (const row of await query.execute()) {
      const business = catalog.businesses.find(({ code }) => code === row.businessId);
      const { timeZone = 'UTC', currency } = business ?? {};
      const facts = sealer.open(row.facts);
      const consultationRow = await consultationFor(work, { programId: row.id });
      const bills = paidOrders(facts).map(({ bill }) => bill);
      const fee = consultationRow?.collectible ?? 0;
      const discounted = [...bills, ...(consultationRow ? [billOf(consultationRow)] : [])];
      yield [
        ...[row.reference, row.businessId, business && (await stateOf(work, business, row)).standing.status],
        ...[localTime(row.createdAt, timeZone), timeZone, fullName(row), contactEmailOf(row), row.phone],
        facts.approval?.doctorName ?? consultationRow?.doctorName,
        ...[textIn(fromJson(row.terms).name, 'en'), bills.length, amount(fee), currency],
        amount(sum(discounted.map(({ discount = 0 }) => discount))),
        amount(fee + sum(bills.map(({ total }) => total))),
        ...(await paymentCells(work, row.id, priceOfProgram({ ...row, facts, consultationRow }))),
      ];
    }
  },
};
