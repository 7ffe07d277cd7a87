/** What a spreadsheet would run as a formula, or turn into another number, a date or a truth value. */
const MISREAD =
  /^(?:[=+\-@\t\r\n]|\s+[=+\-@]|(?:0\d+|\d{12,}|[\d.]+e[+-]?\d+|\d{1,4}(?:[-/:]\d{1,4}){1,2}|true|false)$)/i;

/** A leading apostrophe keeps such a text as it is. */
export const guard = (text: string): string => (MISREAD.test(text) ? `'${text}` : text);

/** Undoes `guard`, and the `="02134"` that other systems write to the same end. */
export function unguard(cell: string): string {
  if (cell[0] === "'" && (MISREAD.test(cell.slice(1)) || /^'\d+$/.test(cell))) return cell.slice(1);
  return cell[0] === '=' ? cell.replace(/^="([^"]*)"$/, '$1') : cell;
}
