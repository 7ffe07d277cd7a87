import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Remark } from '../../../contract/desk/import-remarks';
import {
  answerKey,
  type Counts,
  type ImportChoices,
  type ImportReport,
  LEAVE_OUT,
  type Progress,
  type Question,
} from '../../../contract/desk/imports';
import type { Business } from '../../../domain/catalog/business-file';
import type { DeskScope } from '../../platform/api/endpoint';
import type { Context } from '../../platform/context/context';
import { UnsureEncoding } from '../../platform/encoding';
import { ImportRefused, refuseFile } from './cells';
import { headerMistakes, type Layout } from './columns';
import { findHeader, openTable, type Row, type Table } from './table';

const MOST_BAD_ROWS_LISTED = 20;
const SAMPLE_ROWS = 8;

/** Where an import goes. */
export interface Destination {
  context: Context;
  business: Business;
  /** Null for the command. */
  desk: DeskScope | null;
}

/** One import of one file. Check every row, call `refuseIfUnsettled`, and only then write. */
export interface ImportJob<Field extends string> {
  table: Table<Field>;
  choices: ImportChoices;
  dryRun: boolean;
  note(remark: Remark): void;
  /** Call it once for each row that was read. It reports the row's notes and mistakes, and is false if it has a mistake. */
  accept(row: Row<Field>): boolean;
  /** The `value` of the option that was chosen, or `LEAVE_OUT`, or undefined while the question is open. */
  ask(question: Question): string | undefined;
  /** Stops here if a question is open, or if a row has a mistake and such rows are not to be skipped. */
  refuseIfUnsettled(): void;
  /** Offers a row, as it was understood, to the preview. */
  show(row: Partial<Record<Field, string>>): void;
  progress(stage: Progress['stage'], done: number, total: number): void;
}

/** One kind of file, for the command and the desk alike. Running it twice must add nothing. */
export interface Importer<Field extends string, To = Destination> {
  layout: Layout<Field>;
  run(job: ImportJob<Field>, to: To): Promise<Counts>;
}

export interface ImportRequest {
  bytes: Buffer;
  choices: ImportChoices;
  dryRun: boolean;
  mostNotes?: number;
  onProgress(progress: Progress): void;
}

export async function runImport<Field extends string, To>(
  { layout, run }: Importer<Field, To>,
  to: To,
  { bytes, choices, dryRun, mostNotes = Number.POSITIVE_INFINITY, onProgress }: ImportRequest,
): Promise<ImportReport> {
  const report: ImportReport = {
    counts: null,
    headings: [],
    columns: {},
    mistakes: [],
    badRows: 0,
    notes: [],
    noteCount: 0,
    questions: [],
    sample: [],
  };
  const questions = new Map<string, Question>();
  let isAnyOpen = false;
  function note(remark: Remark) {
    if (++report.noteCount <= mostNotes) report.notes.push(remark);
  }

  try {
    // Receiving a large file and decoding it each get a turn of their own.
    await nextTurn();
    const found = await findHeader(bytes, layout, choices);
    report.headings = found.header.filter(Boolean);
    const doubts = [...headerMistakes(layout, found.chosen, found.header, found.columns)];
    for (const field of Object.keys(layout.headings) as Field[]) {
      const isInDoubt = doubts.some(({ values }) => values?.field === field);
      report.columns[field] = (!isInDoubt && found.header[found.columns.get(field)?.[0] ?? -1]) || '';
    }

    const job: ImportJob<Field> = {
      table: await openTable(found, layout, note),
      choices,
      dryRun,
      note,
      accept({ line, mistakes, notes }) {
        if (mistakes.length === 0) {
          for (const each of notes) note({ ...each, line });
          return true;
        }
        if (++report.badRows <= (choices.skipBadRows ? mostNotes : MOST_BAD_ROWS_LISTED))
          report.mistakes.push(...mistakes.map((each) => ({ ...each, line })));
        return false;
      },
      ask(question) {
        questions.set(answerKey(question), question);
        const answer = choices.answers?.[answerKey(question)];
        if (answer === LEAVE_OUT || question.options.some(({ value }) => value === answer)) return answer;
        isAnyOpen = true;
        return undefined;
      },
      refuseIfUnsettled() {
        if (isAnyOpen || (report.badRows > 0 && !choices.skipBadRows)) refuseFile();
      },
      show(row) {
        if (report.sample.length < SAMPLE_ROWS) report.sample.push(row as Record<string, string>);
      },
      progress: (stage, done, total) => onProgress({ stage, done, total }),
    };
    report.counts = await run(job, to);
  } catch (error) {
    if (error instanceof UnsureEncoding) return { ...report, readings: error.readings };
    if (!(error instanceof ImportRefused)) throw error;
    report.mistakes.push(...error.remarks);
  }
  report.notes.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return { ...report, questions: [...questions.values()] };
}
