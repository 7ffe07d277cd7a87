import type { Remark, RemarkCode } from '../../../../contract/desk/import-remarks';

const MOST_LINES_NAMED = 12;

/** Gathers what holds for many rows into one note, so that it does not bury the notes that need an answer. */
export function tallyOfRows() {
  const lines = new Map<RemarkCode, number[]>();
  return {
    add(code: RemarkCode, line: number): void {
      const known = lines.get(code) ?? [];
      known.push(line);
      lines.set(code, known);
    },
    remarks: (): Remark[] =>
      [...lines].map(([code, all]) => ({
        code,
        values: {
          rows: all.length,
          lines: all.slice(0, MOST_LINES_NAMED).join(', ') + (all.length > MOST_LINES_NAMED ? ', …' : ''),
        },
      })),
  };
}

export type Tally = ReturnType<typeof tallyOfRows>;
