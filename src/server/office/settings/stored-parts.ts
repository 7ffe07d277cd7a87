import type { BusinessFile } from '../../../domain/catalog/business-file';
import { STORED } from '../../../domain/catalog/values';
import { type Finding, finding } from '../../../domain/findings';
import { pictureSlots, STORED_PICTURES } from '../../platform/catalog/pictures';
import type { Db } from '../../platform/db/database';
import { secretSlots } from './secrets';

/** Names each stored picture and secret that settings refer to, and that this database does not have. */
export async function missingParts(
  db: Db,
  file: BusinessFile,
  newPictures: { hash: string }[] = [],
): Promise<Finding[]> {
  const pictures = pictureSlots(file).filter(({ source }) => source && !source.startsWith('https://'));
  const assets = await db.selectFrom('assets').select('hash').execute();
  const addresses = new Set([...assets, ...newPictures].map(({ hash }) => STORED_PICTURES + hash));
  const findings = pictures
    .filter(({ source = '' }) => !addresses.has(source))
    .map(({ path, source = '' }) => finding('noPicture', path, { file: source }));

  for (const [at, business] of file.businesses.entries()) {
    for (const { value, purpose, path } of secretSlots(business)) {
      const name = String(value);
      if (!name.startsWith(STORED)) continue;
      const stored = db
        .selectFrom('secrets')
        .select('name')
        .where((eb) => eb.and({ name, purpose, businessId: business.code }));
      if (!(await stored.executeTakeFirst()))
        findings.push(finding('unknownSecret', ['businesses', at, ...path]));
    }
  }
  return findings;
}
