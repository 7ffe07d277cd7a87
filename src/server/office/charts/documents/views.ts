import { extname } from 'node:path';
import type { ClientDocument } from '../../../../contract/documents';
import type { Work } from '../../../platform/context/context';
import type { DocumentRow } from '../../../platform/db/form-tables';
import { fileNameOf } from './inspect';

export const listedColumns = ['id', 'names', 'contentType', 'size', 'bookingId', 'createdAt'] as const;

export const documentView = (
  { sealer }: Work,
  { names, ...row }: Pick<DocumentRow, (typeof listedColumns)[number]>,
): ClientDocument => ({ ...row, ...sealer.open(names) });

/** It is saved under the name that it has now. */
export function contentOfDocument(work: Work, { content, ...row }: DocumentRow) {
  const view = documentView(work, row);
  const ending = extname(view.fileName);
  const stem = view.name.toLowerCase().endsWith(ending) ? view.name.slice(0, -ending.length) : view.name;
  return {
    ...view,
    fileName: fileNameOf(stem, ending.slice(1)),
    // SQLite hands a blob back as an ArrayBuffer.
    base64: work.sealer.openBytes(Buffer.from(content)).toString('base64'),
  };
}
