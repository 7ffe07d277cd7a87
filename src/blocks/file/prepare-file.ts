import { ApiError } from '../../client/api-error';
import { documentLimits } from '../../contract/documents';
import { drawImage } from './draw-image';

/** The longest side in pixels at each try. At the last, even noise fits. */
const SIDES = [2800, 2000, 1200];

async function shrink(photo: File, limit: number): Promise<File | undefined> {
  const canvas = document.createElement('canvas');
  for (const side of SIDES) {
    await drawImage(photo, canvas, side);
    const smaller = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.85));
    if (smaller && smaller.size <= limit) return new File([smaller], photo.name, { type: smaller.type });
  }
  return undefined;
}

/** The file as it can be sent, with a large photo shrunk. What the server is sure to refuse is not sent at all. */
export async function prepareFile(file: File): Promise<File> {
  const imageLimit = documentLimits['image/jpeg'];
  if (file.size === 0) throw new ApiError('file.empty', 422);
  if (file.size <= imageLimit) return file;
  // Whatever is not a picture fails to decode, under any name.
  const ready = (await shrink(file, imageLimit).catch(() => undefined)) ?? file;
  if (ready.size > documentLimits['application/pdf']) throw new ApiError('file.tooLarge', 413);
  return ready;
}

/** A photo drawn afresh, which leaves behind what its camera noted, such as where it was taken. */
export async function redrawPhoto(photo: File): Promise<File> {
  const redrawn = await shrink(photo, documentLimits['image/jpeg'] / 2).catch(() => undefined);
  if (!redrawn) throw new ApiError('file.notImage', 422);
  return redrawn;
}
