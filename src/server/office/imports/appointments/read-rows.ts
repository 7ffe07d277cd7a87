import { setImmediate as pause } from 'node:timers/promises';
import { LEAVE_OUT } from '../../../../contract/desk/imports';
import { wallClock } from '../../../../domain/availability/wall-clock';
import type { Business } from '../../../../domain/catalog/business-file';
import { wordsOf } from '../../../../domain/slug';
import { dateOf } from '../../../../domain/time';
import { fullName } from '../../../clinic/clients/clients';
import type { PromisedVisit } from '../../../offerings/visits/imported';
import { digestOf } from '../../../platform/tokens';
import { yesOrNoIn } from '../cells';
import { namesIn, readEmail, readPhone } from '../client-row';
import type { ImportJob } from '../importer';
import { currenciesIn, decimalMarkOf, readMoney } from '../money';
import { splitPrice } from '../price-tags';
import type { Row } from '../table';
import type { Field } from './layout';
import { isSettled, nameResolver } from './questions';
import { dateOrderOfRows, durationUnitOf, readInterval, readStart, type Start } from './row-times';
import type { Tally } from './tally';
import { instantIn, readZone } from './times';
import type { Person } from './visitors';

export interface Appointment {
  line: number;
  visit: PromisedVisit;
  person: Person;
  /** For the client's private notes. A booking's own note is the client's to read, and this may not be. */
  note: string;
  /** What the file says was paid ahead. */
  paid: string;
  /** One that is neither known to stand nor to be off. */
  oddStatus: string;
}

const CALLED_OFF =
  /cancel|annul|anulad|no ?show|declin|denied|reject|delet|archiv|void|rescheduled|wait ?list/;
const STANDING = /^$|confirm|book|schedul|accept|active|approved|reserv|upcoming|arrived|^new$|agendad/;
const NOTHING = /^(|unpaid|not paid|(usd )?[0 ]+( usd)?)$/;
const isNo = (written: string) => yesOrNoIn(written) === false || NOTHING.test(wordsOf(written));
const ROWS_A_TURN = 200;

export function readPerson(row: Row<'firstName' | 'lastName' | 'name' | 'email' | 'phone'>): Person {
  const [firstName, lastName] = namesIn(row);
  if (!firstName) row.mistakes.push({ code: 'noClient' });
  if (Math.max(firstName.length, lastName.length) > 50) row.mistakes.push({ code: 'longName' });
  return {
    firstName,
    lastName,
    email: row.read('email', readEmail) ?? '',
    phone: row.read('phone', readPhone) ?? '',
  };
}

/** The file's visits that are still to come. Rows that are past or called off raise no question and no mistake. */
export async function readAppointments(job: ImportJob<Field>, business: Business, now: number, tally: Tally) {
  const { table, choices } = job;
  const rows: Row<Field>[] = [];
  for await (const row of table.rows()) rows.push(row);
  const order = choices.dateOrder ?? dateOrderOfRows(rows);
  const unit = durationUnitOf(choices, table.headingOf('duration'));
  const mark =
    choices.decimal ??
    decimalMarkOf(
      rows.map((row) => splitPrice(row.text('price')).amount),
      table.separator,
    );
  const resolve = nameResolver(job, business);
  const today = wallClock(business.timeZone).dayAt(now);

  function zoneOf(row: Row<Field>, from: Start, home: string) {
    const named = from.zone === undefined ? row.read('timeZone', (text) => readZone(text, home)) : undefined;
    if (
      named === undefined ||
      instantIn(named, from.day, from.minutes) === instantIn(home, from.day, from.minutes)
    )
      return home;
    const clock = resolve.clock(row.text('timeZone'), home);
    return clock === 'file' ? named : clock === 'place' ? home : clock;
  }

  function read(row: Row<Field>): Appointment | 'past' | 'unwanted' | undefined {
    const from = readStart(row, order, business.timeZone);
    if (!from) return undefined;
    // A day's margin, since the row's own clock is not known yet.
    if (from.day < today - 1) return 'past';

    if (!row.text('service')) row.mistakes.push({ code: 'noService' });
    const service = row.text('service') ? resolve.service(row.text('service')) : undefined;
    if (service === LEAVE_OUT) return 'unwanted';
    const provider = resolve.provider(row.text('provider'));
    const facility = resolve.place(row.text('place'), provider, from);
    if (provider === LEAVE_OUT || facility === LEAVE_OUT) return 'unwanted';
    const home = facility?.timeZone ?? business.timeZone;
    const zone = facility && zoneOf(row, from, home);
    if (zone === LEAVE_OUT) return 'unwanted';
    const person = readPerson(row);
    const price = row.read('price', (text) => readMoney(splitPrice(text).amount, mark));
    const tag = splitPrice(row.text('price'));
    if (!isSettled(service) || !provider || !facility || zone === undefined) return undefined;

    const interval = readInterval(row, from, { order, unit, zone, home }, service.duration);
    if (!interval) return undefined;
    if (interval.start <= now) return 'past';
    const unitPrice = price ?? service.price ?? service.callOutPrice ?? 0;
    const isPriceFinal = !!price && price !== service.price && !tag.unit && !tag.priceFrom;
    // Of the file's own words, so that nothing which is changed here makes the row look new.
    const words = [
      dateOf(from.day),
      from.minutes,
      wordsOf(row.text('service')),
      wordsOf(fullName(person)),
      person.email || person.phone,
    ];
    const paid = (['paid', 'amountPaid'] as const)
      .filter((field) => !isNo(row.text(field)))
      .map((field) => `${table.headingOf(field)}: ${row.text(field)}`)
      .join(', ');
    const notes = [paid, row.text('notes')].filter(Boolean);
    return {
      line: row.line,
      visit: {
        ...interval,
        key: digestOf(JSON.stringify(words)),
        service,
        provider,
        facility,
        unitPrice,
        isPriceFinal,
      },
      person,
      paid,
      note: notes.length > 0 ? [dateOf(from.day), ...notes].join(' · ') : '',
      oddStatus: STANDING.test(wordsOf(row.text('status'))) ? '' : row.text('status'),
    };
  }

  const appointments: Appointment[] = [];
  for (const [at, row] of rows.entries()) {
    const isCalledOff = CALLED_OFF.test(wordsOf(row.text('status'))) || !isNo(row.text('cancelled'));
    const found = isCalledOff && row.mistakes.length === 0 ? 'calledOff' : read(row);
    if (typeof found === 'string') tally.add(`${found}Rows`, row.line);
    else if (job.accept(row) && found) appointments.push(found);
    job.progress('checked', at + 1, rows.length);
    if (at % ROWS_A_TURN === 0) await pause();
  }
  const { currency } = business;
  const foreign = rows.find((row) => currenciesIn(row.text('price'))?.includes(currency) === false);
  if (foreign) job.note({ code: 'otherCurrency', line: foreign.line, values: { currency } });
  return appointments;
}
