import type { Remark, RemarkCode } from '../../../contract/desk/import-remarks';
import { wordsOf } from '../../../domain/slug';
import { inCommandWords } from './command-wording';

/** A cell that cannot be read. The table adds the line and the column. */
export class CellError extends Error {
  constructor(
    readonly remark: Remark,
    readonly keepsRow = false,
  ) {
    super(inCommandWords(remark));
  }
}

export function refuseCell(code: RemarkCode, values: Remark['values'] = {}): never {
  throw new CellError({ code, values });
}

/** Loses the cell, with a note, and keeps its row. */
export function dropCell(code: RemarkCode): never {
  throw new CellError({ code }, true);
}

/** Stops an import before it has changed anything. */
export class ImportRefused extends Error {
  constructor(readonly remarks: Remark[] = []) {
    super('Nothing was imported.');
  }
}

export function refuseFile(...remarks: Remark[]): never {
  throw new ImportRefused(remarks);
}

/** No date, time, amount or heading is longer, and the patterns that read them could take minutes over one that is. */
export const ifBrief = (written: string): string => (written.length > 200 ? '…' : written);

/** Undefined for any other word. */
export function yesOrNoIn(written: string): boolean | undefined {
  if (/^(yes|y|true|1|x|si|oui|sim)$/.test(wordsOf(written))) return true;
  return /^(no|n|false|0|non|nao)$/.test(wordsOf(written)) ? false : undefined;
}

export const readYesOrNo = (written: string): boolean => yesOrNoIn(written) ?? refuseCell('notYesOrNo');

/** The one thing that all the evidence points to, if there is one. */
export function unanimous<T>(evidence: Iterable<T | undefined>): T | undefined {
  const kinds = new Set(evidence);
  kinds.delete(undefined);
  return kinds.size === 1 ? [...kinds][0] : undefined;
}
