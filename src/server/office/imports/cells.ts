/** A cell that cannot be read. The message gives the cause and the fix; the caller adds the line and the column. */
export class CellError extends Error {}

export function refuseCell(message: string): never {
  throw new CellError(message);
}
