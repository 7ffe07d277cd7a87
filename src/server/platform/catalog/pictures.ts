import { imageSize } from 'image-size';
import { SetupError } from '../setup-error';

export type PictureKind = 'logo' | 'portrait' | 'photo';

export interface Asset {
  hash: string;
  contentType: string;
  content: Buffer;
}

export type Picture = Asset & { kind: PictureKind; file: string };

/** In pixels: twice the size at which each is shown. */
const LONGEST_SIDES = { logo: 800, portrait: 256, photo: 720 };

const MOST_MEGABYTES = 30;
const MOST_MEGAPIXELS = 100;

const unreadable = (file: string) => `${file} cannot be read as a picture. Save it again as a PNG or JPEG.`;

/** It takes some 30 MB, which a server that resizes nothing is spared. */
export const loadSharp = async () => (await import('sharp')).default;

function sizeOf(content: Uint8Array) {
  try {
    return imageSize(content);
  } catch {
    return null;
  }
}

/** Width over height, or null if the picture does not say. */
export function proportionsOf(content: Uint8Array): number | null {
  const size = sizeOf(content);
  return size?.width && size.height ? size.width / size.height : null;
}

/** Why a file will not do as a picture, as far as can be told without decoding it. */
export function problemWithPicture(file: string, contentType: string, content: Buffer): string | null {
  if (content.length > MOST_MEGABYTES * 2 ** 20)
    return `${file} is over ${MOST_MEGABYTES} MB. Save it smaller.`;
  if (contentType === 'image/svg+xml') return content.includes('<svg') ? null : unreadable(file);
  const size = sizeOf(content);
  if (!size) return unreadable(file);
  return size.width * size.height > MOST_MEGAPIXELS * 1e6
    ? `${file} is ${size.width} by ${size.height} pixels. Save it with at most ${MOST_MEGAPIXELS} million in all.`
    : null;
}

/** A picture as it is stored: upright, no larger than it is shown, and without the camera's notes of where it was taken. */
export async function resized({ kind, file, ...asset }: Picture): Promise<Asset> {
  if (asset.contentType === 'image/svg+xml') return asset;
  const side = LONGEST_SIDES[kind];
  const content = await (await loadSharp())(asset.content)
    .rotate()
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: kind === 'logo' ? 95 : 78 })
    .toBuffer()
    .catch(() => {
      throw new SetupError(unreadable(file));
    });
  return { ...asset, content, contentType: 'image/webp' };
}
