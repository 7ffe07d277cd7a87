import { isDeepStrictEqual } from 'node:util';
import type { RequestOf } from '../../../contract/call';
import * as contract from '../../../contract/desk/settings';
import type { BusinessFile } from '../../../domain/catalog/business-file';
import { merge } from '../../../domain/catalog/changes';
import { finding } from '../../../domain/findings';
import { audit } from '../../clinic/audit/audit';
import { admitTo } from '../../clinic/staff/members';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { checkDocument } from '../../platform/catalog/check-document';
import { hashOfPicture, judgePicture, resized, STORED_PICTURES } from '../../platform/catalog/pictures';
import type { Work } from '../../platform/context/context';
import { storeAsset } from '../../platform/db/assets';
import { readRevision } from '../../platform/db/catalogs';
import { refuse } from '../../platform/refusal';
import { phoneFindings } from './phones';
import type { InForce } from './revise';
import { checkSettings, refuseIfAny, revise, Unsaved } from './revise';
import { storeSecrets } from './secrets';
import { businessIn, inView, viewOf, withView } from './views';

/** The settings in force, with one admin's changes to an earlier revision. */
export async function withChanges(
  scope: DeskScope,
  work: Work,
  inForce: InForce,
  request: Omit<RequestOf<typeof contract.saveSettings>, 'accepts'>,
): Promise<BusinessFile> {
  const { code } = scope.business;
  const base = (await readRevision(work, request.base))?.document;
  if (!base || !businessIn(base, code)) refuse('request.notFound');
  const restored = request.restores === undefined ? undefined : await readRevision(work, request.restores);
  const mine = withView(scope, base, request.settings);
  try {
    const business = businessIn(mine, code);
    const files = [base, inForce.document, restored?.document];
    const earlier = files.map((file) => businessIn(file, code));
    const ofSecrets = business ? await storeSecrets({ ...scope, ...work }, business, earlier) : [];
    const more = [
      ...phoneFindings('business', business, earlier),
      ...phoneFindings(
        'organization',
        mine.organization,
        files.map((file) => file?.organization),
      ),
      ...ofSecrets.map((each) => ({ ...each, path: ['business', ...each.path] })),
    ];
    await checkSettings(scope, work.db, mine, more).catch(async (error) => {
      if (!checkDocument(mine).catalog) throw error;
      // What stood in the way may have been changed since, on another page.
      const { merged } = merge(base, mine, inForce.document);
      await checkSettings(scope, work.db, merged, more).catch(() => Promise.reject(error));
    });
    const { merged, conflicts } = merge(base, mine, inForce.document);
    if (request.overrides !== inForce.revision)
      refuseIfAny(conflicts.map((path) => finding('conflict', path)));
    return merged;
  } catch (error) {
    throw error instanceof Unsaved ? new Unsaved(inView(error.findings, mine, code)) : error;
  }
}

export const settingsHandlers = serving(contract, {
  async getSettings(_, scope) {
    const { revision, document } = (await readRevision(scope)) ?? refuse('request.notFound');
    return { revision, settings: viewOf(scope, document) };
  },

  async saveSettings({ accepts, ...request }, scope) {
    let merged: BusinessFile | undefined;
    const saved = await revise(
      scope,
      async (inForce, work) => {
        merged = await withChanges(scope, work, inForce, request);
        const [before, after] = [inForce.document, merged].map(
          (file) => businessIn(file, scope.business.code)?.webhooks ?? [],
        );
        // A webhook can carry prescriptions, and would outlive the key that added it.
        if (scope.staff.isKey && !isDeepStrictEqual(before, after)) refuse('desk.forbidden');
        await audit({ ...scope, ...work }, 'changedSettings');
        return merged;
      },
      accepts,
    );
    return { ...saved, findings: inView(saved.findings, merged, scope.business.code) };
  },

  async addBusiness({ business }, scope) {
    if (!scope.staff.overseesAll) refuse('desk.forbidden');
    const saved = await revise(scope, async ({ document }, work) => {
      const findings = await storeSecrets({ ...scope, ...work }, business, []);
      const file = { ...document, businesses: [...document.businesses, business] };
      await checkSettings(scope, work.db, file, [
        ...phoneFindings('business', business, []),
        ...findings.map((each) => ({ ...each, path: ['business', ...each.path] })),
      ]);
      await admitTo(work, scope.staff.id, business.code);
      return file;
    });
    const findings = saved.findings.map((each) =>
      each.path[0] === 'businesses' ? { ...each, path: ['business', ...each.path.slice(2)] } : each,
    );
    return { ...saved, findings };
  },

  async uploadPicture({ file, kind }, { db }) {
    const content = Buffer.from(await file.arrayBuffer());
    const judged = judgePicture('', content, []);
    if ('code' in judged) return { address: null, findings: [judged] };
    const asset = await resized({
      ...judged,
      kind,
      content,
      file: '',
      hash: hashOfPicture(kind, content),
    }).catch(() => null);
    if (!asset) return { address: null, findings: [finding('unreadablePicture', [])] };
    await storeAsset(db, asset);
    return { address: STORED_PICTURES + asset.hash, findings: [] };
  },
});
