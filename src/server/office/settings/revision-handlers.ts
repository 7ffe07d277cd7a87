import * as contract from '../../../contract/desk/revisions';
import { REVISIONS_ON_A_PAGE } from '../../../contract/desk/revisions';
import type { Settings } from '../../../contract/desk/settings';
import type { Business } from '../../../domain/catalog/business-file';
import { changesBetween } from '../../../domain/catalog/changes';
import { builtInForms } from '../../../domain/forms/library/built-in-forms';
import { titleOf } from '../../clinic/forms/library';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { readRevision } from '../../platform/db/catalogs';
import { storePreview } from '../../platform/db/previews';
import { refuse } from '../../platform/refusal';
import { withChanges } from './handlers';
import { checkSettings, revise, Unsaved } from './revise';
import { inView, viewOf } from './views';

const stamps = ({ db }: DeskScope) =>
  db
    .selectFrom('catalogs')
    .leftJoin('staff', 'staff.id', 'catalogs.staffId')
    .select(['revision', 'appliedAt as at', 'staff.name as author']);

async function viewAt(scope: DeskScope, revision: number): Promise<Settings> {
  const stored = await readRevision(scope, revision);
  return stored ? viewOf(scope, stored.document) : { business: null };
}

const flatten = ({ business, ...shared }: Settings) => ({ ...business, ...shared });

/** What a revision changed, of what this admin may see. */
async function partsChanged(scope: DeskScope, revision: number, paths: string[][] | null): Promise<string[]> {
  const { business, staff } = scope;
  const own = paths?.filter(([list, code = business.code]) =>
    list === 'businesses'
      ? code === business.code
      : staff.overseesAll && ['organization', 'affiliates'].includes(list ?? ''),
  );
  const parts = own?.map(([list, , part]) => (list === 'businesses' ? part : list));
  if (parts?.every((part) => part !== undefined)) return [...new Set(parts)];
  // It added a business whole, or 0.1.0 stored it and noted nothing.
  const [before, after] = [await viewAt(scope, revision - 1), await viewAt(scope, revision)];
  return [
    ...new Set([...changesBetween(flatten(before), flatten(after))].flatMap(({ path }) => path[0] ?? [])),
  ];
}

/** A business in test mode is shown as its test accounts see it, since nobody can sign in to a preview. */
const forPreview = (business: Business): Business => ({
  ...business,
  status: business.status === 'test' ? 'live' : business.status,
  giftCards: [],
});

export const revisionHandlers = serving(contract, {
  async previewSettings(request, scope) {
    const { code } = scope.business;
    let draft: Business | undefined;
    // It goes as a save does, and is then undone with any secret that was typed.
    const { findings } = await revise(scope, async (inForce, work) => {
      const file = await withChanges(scope, work, inForce, { ...request, overrides: inForce.revision });
      const catalog = await checkSettings(scope, work.db, file).catch((error) => {
        throw error instanceof Unsaved ? new Unsaved(inView(error.findings, file, code)) : error;
      });
      draft = catalog.businesses.find((each) => each.code === code) ?? refuse('request.notFound');
      throw new Unsaved([]);
    });
    return { code: draft ? await storePreview(scope, forPreview(draft)) : null, findings };
  },

  async listRevisions({ page }, scope) {
    const seen = [];
    for (const { paths, ...stamp } of await stamps(scope)
      .select('paths')
      .orderBy('revision', 'desc')
      .execute()) {
      const parts = await partsChanged(scope, stamp.revision, paths && scope.sealer.open(paths));
      if (parts.length > 0) seen.push({ ...stamp, parts });
    }
    return {
      total: seen.length,
      revisions: seen.slice((page - 1) * REVISIONS_ON_A_PAGE, page * REVISIONS_ON_A_PAGE),
    };
  },

  async getRevision({ revision }, scope) {
    const row = await stamps(scope).select('paths').where('revision', '=', revision).executeTakeFirst();
    const { paths, ...stamp } = row ?? refuse('request.notFound');
    const parts = await partsChanged(scope, revision, paths && scope.sealer.open(paths));
    if (parts.length === 0) refuse('request.notFound');
    const inForce = (await readRevision(scope)) ?? refuse('request.notFound');
    return {
      ...stamp,
      settings: await viewAt(scope, revision),
      before: await viewAt(scope, revision - 1),
      inForce: { revision: inForce.revision, settings: viewOf(scope, inForce.document) },
      formTitles: Object.fromEntries(builtInForms.map(({ id }) => [id, titleOf(scope.business, id)])),
    };
  },
});
