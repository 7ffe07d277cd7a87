import type { Remark } from '../../../contract/desk/import-remarks';
import { wordsOf } from '../../../domain/slug';
import type { Row } from './table';

export const STATUS_HEADINGS = 'active, is active, estado, statut';

const ENDED =
  /^(no|n|false|0|non|nao)$|void|cancel|annul|anulad|(de|des|in|not )a[ck]?ti[vf]|ar(ch|qu)iv|expir|disabled|discontinued|blocked|^(fully )?refunded|deleted|closed|lost|stolen/;
const LIVE =
  /^(|yes|y|true|1|x|si|oui|sim|ac?tiv[aeo]|activated|actif|valid|enabled|open|unused|partially (used|redeemed))$/;

/** Why a service, card or package is left out, if its status has ended. One that is unknown is noted on the row. */
export function endedStatus(row: Row<'status'>): Remark | undefined {
  const status = row.text('status');
  if (ENDED.test(wordsOf(status))) return { code: 'endedStatus', line: row.line, values: { status } };
  if (!LIVE.test(wordsOf(status))) row.notes.push({ code: 'oddStatus', values: { status } });
  return undefined;
}
