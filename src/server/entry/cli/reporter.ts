import type { Reporter } from '../../office/imports/report';
import { print, type Shell } from './shell';

const MOST_NOTES_ON_SCREEN = 20;
/** Below this, an import is over before anyone wonders. */
const LEAST_ROWS_FOR_PROGRESS = 1000;

/** Progress rewrites one line at a terminal, and adds a line for each tenth in a log. */
export function reporterFor({ stderr }: Shell): Reporter {
  const steps = stderr.isTTY ? 100 : 10;
  let notes = 0;
  let shown = '';

  return {
    note(text) {
      notes += 1;
      if (!stderr.isTTY || notes <= MOST_NOTES_ON_SCREEN) print(stderr, text);
      else if (notes === MOST_NOTES_ON_SCREEN + 1)
        print(stderr, 'There are more. To list all, add 2> notes.txt.');
    },

    progress(doing, done, total) {
      const step = Math.floor((done / total) * steps);
      if (total < LEAST_ROWS_FOR_PROGRESS || step === 0 || shown === doing + step) return;
      shown = doing + step;
      const line = `${doing} ${done.toLocaleString('en-US')} of ${total.toLocaleString('en-US')} rows`;
      stderr.write(line + (stderr.isTTY && done < total ? '\r' : '\n'));
    },
  };
}
