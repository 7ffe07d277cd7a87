import { imageSize } from 'image-size';
import type { Db } from '../db/database';
import type { Tables } from '../db/tables';
import { SetupError } from '../setup-error';

export type PictureKind = 'logo' | 'portrait' | 'photo';

export type Picture = Tables['assets'] & { kind: PictureKind; file: string };

/** In pixels: twice the size at which each is shown. */
const LONGEST_SIDES = { logo: 800, portrait: 256, photo: 720 };

/** It takes some 30 MB, which a server that resizes nothing is spared. */
const loadSharp = async () => (await import('sharp')).default;

/** Width over height, or null if this is no picture. */
export function proportionsOf(content: Uint8Array): number | null {
  try {
    const { width, height } = imageSize(content);
    return width / height || null;
  } catch {
    return null;
  }
}

/** A picture as it is stored: upright, no larger than it is shown, and without the camera's notes of where it was taken. */
export async function resized({ kind, file, ...asset }: Picture): Promise<Tables['assets']> {
  if (asset.contentType === 'image/svg+xml') return asset;
  const side = LONGEST_SIDES[kind];
  const content = await (await loadSharp())(asset.content)
    .rotate()
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: kind === 'logo' ? 95 : 78 })
    .toBuffer()
    .catch(() => {
      throw new SetupError(`${file} cannot be read as a picture. Save it again as a PNG or JPEG.`);
    });
  return { ...asset, content, contentType: 'image/webp' };
}

export const readAsset = (db: Db, hash: string) =>
  db.selectFrom('assets').selectAll().where('hash', '=', hash).executeTakeFirst();

/** Makes something of each stored picture once. A hash always names the same one. */
function onceEach<Result>(make: (content: Buffer) => Result) {
  const made = new Map<string, Result>();
  return async (db: Db, hash: string) => {
    const asset = made.has(hash) ? undefined : await readAsset(db, hash);
    if (asset) made.set(hash, make(Buffer.from(asset.content)));
    return made.get(hash);
  };
}

export const storedProportionsOf = onceEach(proportionsOf);

export const pictureForMail = onceEach(async (content) =>
  (await loadSharp())(content).resize({ height: 88 }).png().toBuffer(),
);
