import type { Asset } from '../catalog/pictures';
import { loadSharp, proportionsOf } from '../catalog/pictures';
import type { Db } from './database';

/** Twice what a letter has room for. */
const IN_MAIL = { width: 1000, height: 88 };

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

/** Always of one height, since some mail programs heed nothing else. Null if it cannot be drawn. */
export const pictureForMail = onceEach(async (content) => {
  const { height } = IN_MAIL;
  const width = Math.min(IN_MAIL.width, Math.ceil(height * (proportionsOf(content) ?? 1)));
  return (await loadSharp())(content)
    .resize(width, height, { fit: 'contain', background: '#fff' })
    .flatten({ background: '#fff' })
    .png()
    .toBuffer()
    .catch(() => null);
});

export const storeAsset = (db: Db, asset: Asset) =>
  db
    .insertInto('assets')
    .values(asset)
    .onConflict((clash) => clash.doNothing())
    .execute();
