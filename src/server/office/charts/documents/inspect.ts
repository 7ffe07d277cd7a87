import { documentLimits } from '../../../../contract/documents';
import type { ErrorCode } from '../../../../contract/error-codes';
import { refuse } from '../../../platform/refusal';

const isTaken = (type: string): type is keyof typeof documentLimits => Object.hasOwn(documentLimits, type);

/** A name made safe to save under, and ending as its content says that it should. */
export function fileNameOf(name: string, extension: string): string {
  const stem = name.replace(/[\\/]/g, '-').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
  return `${[...stem].slice(0, 100).join('').trim() || 'document'}.${extension}`;
}

const stemOf = (uploaded: string) =>
  uploaded
    .slice(-1000)
    .replace(/^.*[\\/]/s, '')
    .replace(/\.\w{1,5}$/, '');

/** Reads an upload, or refuses it with the cause. */
export async function inspect(file: File, wrongType: ErrorCode = 'file.wrongType') {
  if (file.size === 0) refuse('file.empty');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { fileTypeFromBuffer } = await import('file-type');
  // A damaged file can make the detector throw.
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (!type || !isTaken(type.mime)) refuse(wrongType);
  if (file.size > documentLimits[type.mime])
    refuse(type.mime === 'application/pdf' ? 'file.tooLarge' : 'file.imageTooLarge');
  return { bytes, contentType: type.mime, fileName: fileNameOf(stemOf(file.name), type.ext) };
}
