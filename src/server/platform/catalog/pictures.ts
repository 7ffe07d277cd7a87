import { createHash } from 'node:crypto';
import { imageSize } from 'image-size';
import type { BusinessFile } from '../../../domain/catalog/business-file';
import { MOST_PICTURE_MEGABYTES, type PictureKind } from '../../../domain/catalog/values';
import { type Finding, finding, type Path } from '../../../domain/findings';
import { SetupError } from '../setup-error';
import { inFileWords } from './file-wording';

export interface Asset {
  hash: string;
  contentType: string;
  content: Buffer;
}

export type Picture = Asset & { kind: PictureKind; file: string };

/** In pixels: twice the size at which each is shown. */
const LONGEST_SIDES = { logo: 800, portrait: 256, photo: 720 };

const MOST_MEGAPIXELS = 100;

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

const contentTypes: Record<string, string> = {
  svg: 'image/svg+xml',
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
};

/** What a file is by its content, or why it will not do as a picture, as far as can be told without decoding it. */
export function judgePicture(file: string, content: Buffer, path: Path): { contentType: string } | Finding {
  if (content.length > MOST_PICTURE_MEGABYTES * 2 ** 20)
    return finding('heavyPicture', path, { file, most: MOST_PICTURE_MEGABYTES });
  const { type = '', width = 0, height = 0 } = sizeOf(content) ?? {};
  // An SVG need not say its size.
  const contentType = contentTypes[type || (/^\s*<.*<\/svg>\s*$/s.test(String(content)) ? 'svg' : '')];
  if (!contentType) return finding('unreadablePicture', path, { file });
  return type !== 'svg' && width * height > MOST_MEGAPIXELS * 1e6
    ? finding('largePicture', path, { file, width, height, most: MOST_MEGAPIXELS })
    : { contentType };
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
      throw new SetupError(inFileWords({ code: 'unreadablePicture', values: { file } }));
    });
  return { ...asset, content, contentType: 'image/webp' };
}

/** Every place in settings that can name a picture. */
export function pictureSlots({ organization, businesses }: BusinessFile) {
  const slot = <Key extends PictureKind>(
    owner: { [K in Key]?: string | undefined },
    key: Key,
    path: Path,
  ) => ({
    kind: key,
    path: [...path, key],
    source: owner[key],
    replace: (address: string) => Object.assign(owner, { [key]: address }),
  });
  return [
    slot(organization ?? {}, 'logo', ['organization']),
    ...businesses.flatMap((business, at) => [
      slot(business, 'logo', ['businesses', at]),
      ...(business.services ?? []).map((each, index) =>
        slot(each, 'photo', ['businesses', at, 'services', index]),
      ),
      ...(business.providers ?? []).map((each, index) =>
        slot(each, 'portrait', ['businesses', at, 'providers', index]),
      ),
    ]),
  ];
}

/** The address of a stored picture starts with this. */
export const STORED_PICTURES = '/assets/';

/** Each kind is stored at its own size, so one file has a hash for each. */
export const hashOfPicture = (kind: PictureKind, content: Buffer): string =>
  createHash('sha256')
    .update(content)
    .update(kind === 'logo' ? '' : kind)
    .digest('hex')
    .slice(0, 32);
