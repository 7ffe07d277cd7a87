import { setTimeout as pause } from 'node:timers/promises';
import * as v from 'valibot';
import { checkoutCode } from '../../../domain/catalog/values';
import { normalizeCode } from '../../clinic/benefits/codes';
import { type CarriedCard, carryOver, codeStandings } from '../../offerings/gift-cards/carried-over';
import { inTransaction } from '../../platform/context/context';
import { oneLine } from '../../platform/phrases';
import { dateOrderOf, readDate } from './birth-date';
import { readYesOrNo, refuseCell } from './cells';
import type { Importer } from './importer';
import { currenciesIn, decimalMarkOf, readMoney } from './money';
import { endedStatus, STATUS_HEADINGS } from './status';
import type { Row } from './table';

const BATCH = 500;
const LEAST_SAFE_CODE = 8;

const headings = {
  code: 'gift card code, gift card number, card code, card number, certificate code, certificate number, gift card, gan, number, código',
  balance:
    'remaining balance, current balance, balance remaining, remaining, remaining value, amount remaining, saldo, solde',
  until:
    'expires, expires on, expiry, expiry date, expiration, expiration date, valid until, vencimiento, validade',
  notes: 'note, recipient, recipient name, customer, customer name, client, name',
  voided: 'void, disabled, deactivated, cancelled',
  status: `gift card status, card status, state, ${STATUS_HEADINGS}`,
};

type Field = keyof typeof headings;

function readCode(written: string): string {
  if (/^\d[.,]\d+e\+?\d+$/i.test(written)) refuseCell('roundedNumber');
  const code = normalizeCode(written);
  return v.is(checkoutCode, code) && !code.startsWith('XXXX') ? code : refuseCell('notCode');
}

/** A card that is there already keeps its balance, since some of it may have been spent here. */
export const giftCardImporter: Importer<Field> = {
  layout: { headings, required: [['code'], ['balance']] },
  async run(job, { context, business, desk }) {
    const { table, choices } = job;
    const rows: Row<Field>[] = [];
    for await (const row of table.rows()) rows.push(row);
    const order = choices.dateOrder ?? (await dateOrderOf(table, 'until'));
    const mark =
      choices.decimal ??
      decimalMarkOf(
        rows.map((row) => row.text('balance')),
        table.separator,
      );
    const scale = /cents/i.test(table.headingOf('balance')) ? 100 : 1;
    const { standingOf } = await codeStandings(context, business);

    const cards = new Map<string, CarriedCard & { line: number }>();
    for (const [at, row] of rows.entries()) {
      const { line, mistakes } = row;
      const code = row.read('code', readCode) ?? '';
      const value = Math.round((row.read('balance', (text) => readMoney(text, mark)) ?? 0) / scale);
      const until =
        row.read('until', (text) => (/^(never|none)$/i.test(text) ? null : readDate(text, order))) ?? null;
      const ended = endedStatus(row);
      const isVoid = row.read('voided', readYesOrNo);
      const twin = cards.get(code);
      if (!row.text('code') || !row.text('balance')) mistakes.push({ code: 'cardIncomplete' });
      if (twin && twin.value !== value) mistakes.push({ code: 'otherBalance', values: { line: twin.line } });
      if (standingOf(code) === 'taken') mistakes.push({ code: 'codeTaken' });
      if (at % BATCH === 0) await pause();
      if (!job.accept(row)) continue;
      if (twin) job.note({ code: 'repeat', line, values: { line: twin.line } });
      else if (ended) job.note(ended);
      else if (isVoid || value === 0) job.note({ code: isVoid ? 'cardVoid' : 'nothingLeft', line });
      else {
        cards.set(code, { line, code, value, until, note: oneLine(row.text('notes')).slice(0, 200) });
        job.show({ code, balance: (value / 100).toFixed(2), until: until ?? '' });
      }
    }
    job.refuseIfUnsettled();
    const { currency } = business;
    const foreign = rows.find((row) => currenciesIn(row.text('balance'))?.includes(currency) === false);
    if (foreign) job.note({ code: 'otherCurrency', line: foreign.line, values: { currency } });

    const fresh = [...cards.values()].filter(({ code }) => standingOf(code) === 'free');
    if (fresh.some(({ code }) => code.length < LEAST_SAFE_CODE)) job.note({ code: 'shortCodes' });
    let added = job.dryRun ? fresh.length : 0;
    for (let done = 0; !job.dryRun && done < fresh.length; done += BATCH) {
      const batch = fresh.slice(done, done + BATCH);
      added += await inTransaction(context, { setup: true }, (work) =>
        carryOver(work, business, desk?.staff.id ?? null, batch),
      );
      job.progress('imported', done + batch.length, fresh.length);
      await pause();
    }
    return { added, known: cards.size - added, leftOut: table.count - cards.size };
  },
};
