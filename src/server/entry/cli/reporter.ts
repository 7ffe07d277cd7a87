import type { Remark } from '../../../contract/desk/import-remarks';
import type { Counts, ImportReport, Progress } from '../../../contract/desk/imports';
import { inCommandWords } from '../../office/imports/command-wording';
import { counted } from '../../platform/phrases';
import { SetupError } from '../../platform/setup-error';
import { print, type Shell } from './shell';

const MOST_NOTES_ON_SCREEN = 20;
/** Below this, an import is over before anyone wonders. */
const LEAST_ROWS_FOR_PROGRESS = 1000;
const stages = { checked: 'Checked', compared: 'Compared', imported: 'Imported' };

/** Rewrites one line at a terminal, and adds a line for each tenth in a log. */
export function progressFor({ stderr }: Shell) {
  const steps = stderr.isTTY ? 100 : 10;
  let shown = '';
  return ({ stage, done, total }: Progress): void => {
    const step = Math.floor((done / total) * steps);
    if (total < LEAST_ROWS_FOR_PROGRESS || step === 0 || shown === stage + step) return;
    shown = stage + step;
    const line = `${stages[stage]} ${done.toLocaleString('en-US')} of ${total.toLocaleString('en-US')} rows`;
    stderr.write(line + (stderr.isTTY && done < total ? '\r' : '\n'));
  };
}

/** Prints an import's notes and gives its counts, or throws what stopped it. */
export function printReport(
  { stderr }: Shell,
  file: string,
  report: ImportReport,
  skipsBadRows: boolean,
  openQuestions: string[],
): Counts {
  const { counts, mistakes, badRows, notes } = report;
  const lineOf = (remark: Remark, lead = '') =>
    `${file}:${remark.line ? `${remark.line}:` : ''} ${lead}${inCommandWords(remark)}`;
  const lines = [
    ...notes.map((each) => lineOf(each)),
    ...(counts ? mistakes.map((each) => lineOf(each, 'Left out. ')) : []),
  ];
  const shown = stderr.isTTY ? lines.slice(0, MOST_NOTES_ON_SCREEN) : lines;
  for (const line of shown) print(stderr, line);
  if (shown.length < lines.length) print(stderr, 'There are more. To list all, add 2> notes.txt.');
  if (counts) return counts;

  const listed = new Set(mistakes.map(({ line }) => line)).size;
  const cut = listed < badRows ? `; the first ${listed} are above` : '';
  const ending = `Nothing was imported, because of ${counted(badRows, 'row')}${cut}. To import the others, add --skip-bad-rows.`;
  throw new SetupError(
    [
      ...mistakes.map((each) => lineOf(each)),
      ...(badRows > 0 && !skipsBadRows ? [ending] : []),
      ...openQuestions,
    ].join('\n'),
  );
}
