import type { ClientDocument } from '../../../contract/documents';
import type { Work } from '../../context';
import type { DocumentRow } from '../../db/form-tables';

export const listedColumns = ['id', 'names', 'contentType', 'size', 'bookingId', 'createdAt'] as const;

export const documentView = (
  { sealer }: Work,
  { names, ...row }: Pick<DocumentRow, (typeof listedColumns)[number]>,
): ClientDocument => ({ ...row, ...sealer.open(names) });

export function contentOfDocument(work: Work, { content, ...row }: DocumentRow) {
  // SQLite hands a blob back as an ArrayBuffer.
  return {
    ...documentView(work, row),
    base64: work.sealer.openBytes(Buffer.from(content)).toString('base64'),
  };
}
