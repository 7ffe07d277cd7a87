import type { BillChange } from '../../../contract/desk/visit-bill';
import { wallClock } from '../../../domain/availability/wall-clock';
import { HOUR } from '../../../domain/time';
import { recordPayment } from '../../clinic/payments/attempts';
import { refund } from '../../clinic/sales/desk-money';
import { buy, giftItem, type Item, packageItem } from '../../offerings/shop/buy';
import { giftCardOf } from '../../offerings/shop/gifts';
import { packageOfferOf } from '../../offerings/shop/offers';
import { amendBill } from '../../offerings/visits/bill/change';
import { recordSaySo } from '../../offerings/visits/bill/pay';
import { standingOfBill } from '../../offerings/visits/bill/standing';
import { readBooking } from '../../offerings/visits/records';
import { changeBooking, saleOfVisit } from '../../offerings/visits/sale';
import * as changes from '../../offerings/visits/staff-changes';
import { commission } from '../../office/commission/accrual';
import { saleEntries } from '../../office/reports/entries';
import type { ClientScope } from '../../platform/api/endpoint';
import type { Context, Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { Refusal } from '../../platform/refusal';
import { asClient } from './as-client';
import { bookSample, clientFor } from './sample-booking';

const VISITS = 40;
const DAYS = 32;
/** Their phone numbers follow those of the sample day's clients. */
const FIRST_POSITION = 30;

/** All fictional. Each keeps to one nurse and one treatment. */
const regulars: [name: string, providerId: string, ...services: string[]][] = [
  ['Amara Whitlock', 'maya-okafor', 'hydration'],
  ['Celine Barros', 'elena-sokolova', 'botox'],
  ['Jonas Pruitt', 'daniel-reyes', 'myers-cocktail', 'glutathione'],
  ['Mei Thornton', 'maya-okafor', 'immune-support'],
  ['Rosa Calloway', 'elena-sokolova', 'lip-filler', 'numbing'],
  ['Tobias Nkemelu', 'daniel-reyes', 'hydration', 'extra-fluids'],
  ['Ingrid Salas', 'elena-sokolova', 'myers-cocktail'],
  ['Dev Hargrove', 'maya-okafor', 'b12-shot'],
  ['Yara Lindgren', 'elena-sokolova', 'botox', 'numbing'],
  ['Caleb Ostrow', 'daniel-reyes', 'immune-support'],
  ['Noor Ashby', 'maya-okafor', 'myers-cocktail'],
];

const sell = (scope: ClientScope, item: Item) =>
  buy(scope, {
    clientId: scope.client.id,
    requestKey: `sample ${item.kind} ${scope.client.id}`,
    tender: 'terminal',
    language: 'en',
    staffId: null,
    network: null,
    item: () => item,
    vet: async () => {},
  });

/** Sells a package that the first regular goes on to use, and two gift cards. Gives the code of one of those. */
async function sellAhead(scope: ClientScope, number: number): Promise<string | undefined> {
  const { business, client } = scope;
  const [listed] = business.packages;
  if (number === 0 && listed) {
    const { price, tax } = packageOfferOf(business, listed);
    await sell(scope, packageItem(business, [listed], { packageId: listed.key, expectedTotal: price + tax }));
  }
  if (number !== 9 && number !== 28) return undefined;
  const gift = giftItem(scope, business, client, { value: 15_000, to: '', from: '', message: '' });
  return (await giftCardOf(scope, await sell(scope, gift)))?.code;
}

function changesTo(services: string[], number: number, giftCode: string | undefined): BillChange[] {
  const all: (BillChange | false)[] = [
    services.includes('botox') && { kind: 'line', id: 'botox', count: 24 + 4 * (number % 5) },
    services.includes('lip-filler') && { kind: 'line', id: 'lip-filler', price: 70_000 },
    number % 7 === 1 && { kind: 'add', id: 'vitamin-c-serum', doseReason: '' },
    number % 3 !== 1 && { kind: 'tip', amount: 1500 + 500 * (number % 4) },
    giftCode !== undefined && number === 17 && { kind: 'code', code: giftCode },
  ];
  return all.filter((change) => change !== false);
}

/** As the desk would: the bill, its payment, and then the visit's completion. */
async function give(
  work: Work,
  { business }: ClientScope,
  before: BookingRow,
  edits: BillChange[],
  number: number,
) {
  let booking = before;
  for (const edit of edits)
    booking = await amendBill(work, business, booking, await standingOfBill(work, booking), edit);
  const { left: amount, attempts } = await standingOfBill(work, booking);
  if (amount > 0 && booking.method === 'card')
    await recordSaySo(work, booking, attempts, { amount, staffId: null });
  else if (amount > 0)
    await recordPayment(work, booking.id, {
      kind: 'charge',
      amount,
      tender: number % 2 ? 'cash' : 'terminal',
    });
  await changes.complete(work, business, await readBooking(work, booking.id));
}

/** Gives the reports a month of fictional visits, each booked, billed and paid by the real rules. It runs once. */
export async function seedSamplePast(context: Context): Promise<void> {
  if (await context.db.selectFrom('bookings').select('id').limit(1).executeTakeFirst()) return;
  // Nobody is mailed about the past.
  const quiet = { ...context, wiring: { ...context.wiring, listeners: [commission, saleEntries] } };
  const scopes = new Map<string, ClientScope>();
  let giftCode: string | undefined;

  for (let number = 0; number < VISITS; number++) {
    // New clients join as the weeks go by.
    const position = number % Math.min(regulars.length, 5 + Math.floor(number / 5));
    const [name = '', providerId = '', ...services] = regulars[position] ?? [];
    const scope =
      scopes.get(name) ?? (await asClient(quiet, await clientFor(quiet, name, FIRST_POSITION + position)));
    scopes.set(name, scope);
    const { business } = scope;
    const clock = wallClock(business.timeZone);
    const day = clock.dayAt(context.now()) - 2 - Math.floor(((VISITS - 1 - number) * DAYS) / VISITS);
    const at = (time: number) => ({ ...scope, now: () => time });
    const isAtDesk = number % 5 < 2 && !services.includes('botox') && !services.includes('lip-filler');
    const street = providerId === 'daniel-reyes' && number % 2 ? { street: '900 Sample Elm Street' } : {};
    const sample = {
      name,
      providerId,
      services,
      day,
      hour: 9 + (number % 4),
      ...street,
      ...(isAtDesk && { pays: 'atVisit' as const }),
    };

    try {
      const earlier = at(clock.instantAt(day - 2, 11 * 60));
      giftCode = (await sellAhead(earlier, number)) ?? giftCode;
      const booking = await bookSample(earlier, sample, day);
      if (!booking) continue;
      const change = (time: number, act: (work: Work, current: BookingRow) => Promise<unknown>) =>
        changeBooking(at(time), business, booking, act);

      if (number % 19 === 13)
        await change(booking.endsAt, (work, current) => changes.noShow(work, business, current));
      else if (number === 22)
        await change(booking.startsAt - 3 * HOUR, (work, current) =>
          changes.cancel(work, business, current, true),
        );
      else
        await change(booking.endsAt, (work, current) =>
          give(work, scope, current, changesTo(services, number, giftCode), number),
        );
      if (number === 26)
        await change(booking.endsAt + 22 * HOUR, (work) =>
          refund(work, saleOfVisit(business, booking), { amount: 3500, byHand: true, toGiftCard: false }),
        );
    } catch (error) {
      // The demo can be started on a business file that lacks one of these services.
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
