import { previewCode, previewTokenIn } from '../../../contract/widget-codes';
import type { Business, Catalog } from '../../../domain/catalog/business-file';
import { HOUR } from '../../../domain/time';
import { refuse } from '../refusal';
import { digestOf, newToken } from '../tokens';
import type { Vault } from './gift-codes';

type Store = Vault & { now(): number };

/** Keeps a business's unsaved settings for an hour, and gives the widget code that shows them. */
export async function storePreview({ db, sealer, now }: Store, business: Business): Promise<string> {
  const token = newToken();
  await db.deleteFrom('previews').where('expiresAt', '<=', now()).execute();
  await db
    .insertInto('previews')
    .values({ tokenHash: digestOf(token), business: sealer.seal(business), expiresAt: now() + HOUR })
    .execute();
  return previewCode(business.code, token);
}

/** The catalog behind a preview's code, which has that business alone. Undefined for any other kind of code. */
export async function previewCatalog({ db, sealer, now }: Store, code: string): Promise<Catalog | undefined> {
  const token = previewTokenIn(code);
  if (token === undefined) return undefined;
  const row = await db
    .selectFrom('previews')
    .select('business')
    .where('tokenHash', '=', digestOf(token))
    .where('expiresAt', '>', now())
    .executeTakeFirst();
  return {
    format: 1,
    businesses: [sealer.open((row ?? refuse('widget.notFound')).business)],
    affiliates: [],
  };
}
