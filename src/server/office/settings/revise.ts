import * as v from 'valibot';
import type { SaveOutcome } from '../../../contract/desk/settings';
import type { BusinessFile, Catalog } from '../../../domain/catalog/business-file';
import { businessFile } from '../../../domain/catalog/business-file';
import { type Finding, finding } from '../../../domain/findings';
import { noteFreedTime } from '../../clinic/calendar/freed-times';
import { readChangedCalendars } from '../../clinic/calendar/outside/outside-calendar';
import type { Staff } from '../../platform/api/endpoint';
import { checkDocument } from '../../platform/catalog/check-document';
import type { Context, Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import { addRevision, locksToRevise, readRevision } from '../../platform/db/catalogs';
import type { Db } from '../../platform/db/database';
import { bookingsAtStake } from './bookings-at-stake';
import { hasGateway } from './secrets';
import { missingParts } from './stored-parts';

/** Undoes the transaction. */
export class Unsaved extends Error {
  constructor(
    readonly findings: Finding[],
    readonly outcome: 'refused' | 'toConfirm' = 'refused',
  ) {
    super('The settings were not saved.');
  }
}

export function refuseIfAny(findings: Finding[]): void {
  if (findings.length > 0) throw new Unsaved(findings);
}

export interface InForce {
  revision: number;
  document: BusinessFile;
}

/** Throws all that is wrong with settings in themselves. */
export async function checkSettings(
  context: Context,
  db: Db,
  file: BusinessFile,
  more: Finding[] = [],
): Promise<Catalog> {
  const { catalog, findings } = checkDocument(file);
  if (!catalog) throw new Unsaved([...more, ...findings]);
  const noGateway = catalog.businesses.flatMap((business, at) =>
    hasGateway(context, business) ? [] : finding('sandbox', ['businesses', at, 'payments', 'gateway']),
  );
  refuseIfAny([...more, ...findings, ...noGateway, ...(await missingParts(db, file))]);
  return catalog;
}

/**
 * Saves the settings that `edit` makes of those in force, whole or not at all. Bookings that would stand but need
 * a look stop it too, unless the member of staff `accepts` them, by id.
 */
export async function revise(
  scope: Context & { staff: Staff | { id: null } },
  edit: (inForce: InForce, work: Work) => Promise<BusinessFile>,
  accepts: string[] = [],
): Promise<SaveOutcome> {
  let inForce: InForce = { revision: 0, document: { format: 1, businesses: [] } };
  try {
    return await inTransaction(scope, locksToRevise(await scope.catalogs.current()), async (work) => {
      const stored = await readRevision(work);
      inForce = stored ?? inForce;
      const file = await edit(structuredClone(inForce), work);
      const catalog = await checkSettings(scope, work.db, file);
      if (stored) {
        const old = v.parse(businessFile, stored.document);
        const { harms, warnings } = await bookingsAtStake({ ...scope, ...work }, old, catalog);
        refuseIfAny(harms);
        if (warnings.some(({ affected = [] }) => affected.some(({ id }) => !accepts.includes(id))))
          throw new Unsaved(warnings, 'toConfirm');
        await readChangedCalendars(work, old, catalog);
        await noteFreedTime(work);
      }
      const revision = await addRevision(work, file, {
        staffId: scope.staff.id,
        isFromFile: 0,
        appliedAt: work.now(),
      });
      return { outcome: 'saved', revision, findings: [] };
    });
  } catch (error) {
    if (!(error instanceof Unsaved)) throw error;
    return { outcome: error.outcome, revision: inForce.revision, findings: error.findings };
  }
}
