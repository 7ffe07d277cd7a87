import type { ErrorCode } from '../../../contract/error-codes';
import type { Business } from '../../../domain/catalog/business-file';
import { textIn } from '../../../domain/language';
import { nextBill, type OrderBill, paidOrders } from '../../../domain/programs/facts';
import { giveBackOnly } from '../../clinic/benefits/returns';
import { quoteVirtual } from '../../clinic/benefits/virtual-quote';
import { clientWithId, contactEmailOf } from '../../clinic/clients/clients';
import { patientOf } from '../../clinic/clients/patients';
import { allergiesOf } from '../../clinic/forms/records';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { ClientRow } from '../../platform/db/tables';
import type { OrderRecord } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { prescriberOf } from './prescriber';
import { type ProgramState, recordFacts, refuseStep } from './records';

// Each of these runs with the client locked.

/** The next order with these codes. A promo that came off the fee too does not count twice in the first month. */
export async function quoteOrder(scope: ClientScope, program: ProgramState, codes: string[]) {
  const { rules, facts, terms, consultationRow } = program;
  const { price, credit, serviceFee } = nextBill(rules, facts);
  const onFee = consultationRow ? fromJson(consultationRow.terms).codes : undefined;
  const creditWith = (promo: string | undefined) =>
    promo && promo === onFee?.promo ? Math.max(0, credit - onFee.discount) : credit;
  const quoted = await quoteVirtual(
    scope,
    { keys: [terms.key], price, serviceFee, credit: creditWith },
    codes,
  );
  return { ...quoted, bill: { ...quoted.bill, price, serviceFee } };
}

/** Writes down an order. It is placed once its payment is approved. */
export async function addOrder(
  work: Work,
  program: ProgramState,
  asked: Pick<OrderRecord, 'key' | 'address' | 'sources'>,
  bill: OrderBill = nextBill(program.rules, program.facts),
) {
  const { facts } = program;
  const order: OrderRecord = {
    ...asked,
    at: work.now(),
    state: 'paying',
    isRenewal: asked.key === null,
    dose: (facts.approval ?? refuseStep(program)).dose,
    bill,
    declineCode: null,
    pharmacy: null,
    tracking: '',
    deliveredOn: null,
  };
  await recordFacts(work, program, { orders: [...facts.orders, order] });
}

export const updateOrder = (
  work: Work,
  program: ProgramState,
  order: OrderRecord,
  changes: Partial<OrderRecord>,
) =>
  recordFacts(work, program, {
    orders: program.facts.orders.map((each) => (each === order ? { ...each, ...changes } : each)),
  });

export async function patientForPharmacy(work: Work, business: Business, client: ClientRow) {
  const { name, birthDate, known } = await patientOf(work, client);
  const gender = typeof known.gender === 'string' ? known.gender : null;
  return { name, birthDate, gender, allergies: await allergiesOf(work, business.code, client.id) };
}

/** All that a pharmacy needs. It is the one webhook that holds more than ids. */
async function prescriptionOf(work: Work, business: Business, program: ProgramState, order: OrderRecord) {
  const { terms, reference } = program;
  const client = await clientWithId(work, program.clientId);
  return {
    reference,
    isRenewal: order.isRenewal,
    medication: { id: terms.key, name: textIn(terms.name, business.language), dose: order.dose },
    patient: {
      ...(await patientForPharmacy(work, business, client)),
      email: contactEmailOf(client),
      phone: client.phone,
    },
    prescriber: await prescriberOf(work, business, program),
    shipTo: order.address,
  };
}

export async function placeOrder(work: Work, business: Business, program: ProgramState, order: OrderRecord) {
  const isShipped = program.rules.kind === 'shipped';
  await updateOrder(work, program, order, { state: 'paid', pharmacy: isShipped ? 'open' : null });
  const { total: amount, giftCard } = order.bill;
  await raise(work, business, 'program.changed', { program, news: 'ordered', amount, giftCard });
  if (!isShipped) return;
  const orderNumber = paidOrders(program.facts).length + 1;
  const prescription = { orderNumber, ...(await prescriptionOf(work, business, program, order)) };
  await raise(work, business, 'program.prescribed', { program, prescription });
}

export async function declineOrder(
  work: Work,
  business: Business,
  program: ProgramState,
  order: OrderRecord,
  declineCode: ErrorCode,
): Promise<void> {
  await updateOrder(work, program, order, { state: 'declined', declineCode });
  const { at, sources, bill } = order;
  if (sources)
    await giveBackOnly(
      work,
      business,
      { ...program, createdAt: at },
      { sources, giftCard: bill.giftCard ?? 0 },
    );
  if (!order.isRenewal) return;
  await raise(work, business, 'program.changed', {
    program,
    news: 'renewalDeclined',
    amount: order.bill.total,
  });
}
