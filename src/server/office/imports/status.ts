import type { Remark } from '../../../contract/desk/import-remarks';
import { wordsOf } from '../../../domain/slug';
import { yesOrNoIn } from './cells';
import type { Row } from './table';

export const STATUS_HEADINGS = 'active, is active, estado, statut';

const ENDED =
  /void|cancel|annul|anulad|(de|des|in|not )a[ck]?ti[vf]|ar(ch|qu)iv|expir|disabled|discontinued|blocked|^(fully )?refunded|deleted|closed|lost|stolen/;
const LIVE = /^(|ac?tiv[aeo]|activated|actif|valid|enabled|open|unused|partially (used|redeemed))$/;

/** Why a service, card or package is left out, if its status has ended. One that is unknown is noted on the row. */
export function endedStatus(row: Row<'status'>): Remark | undefined {
  const status = row.text('status');
  const isActive = yesOrNoIn(status);
  if (isActive === false || ENDED.test(wordsOf(status)))
    return { code: 'endedStatus', line: row.line, values: { status } };
  if (!isActive && !LIVE.test(wordsOf(status))) row.notes.push({ code: 'oddStatus', values: { status } });
  return undefined;
}
