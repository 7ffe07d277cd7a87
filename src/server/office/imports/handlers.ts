import * as contract from '../../../contract/desk/imports';
import {
  type ImportKind,
  type ImportReport,
  MOST_UPLOAD_MEGABYTES,
  type Progress,
} from '../../../contract/desk/imports';
import { DAY, MINUTE } from '../../../domain/time';
import { audit } from '../../clinic/audit/audit';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { fromJson, toJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { appointmentImporter } from './appointments/import-appointments';
import { clientImporter } from './import-clients';
import { giftCardImporter } from './import-gift-cards';
import { packageImporter } from './import-packages';
import { serviceImporter } from './import-services';
import { type Destination, type ImportRequest, runImport } from './importer';

const MOST_NOTES = 500;
const PROGRESS_EVERY = 400;
/** A run that has been silent for this long died with its process. */
const LONGEST_SILENCE = 2 * MINUTE;

const importers: Record<ImportKind, (to: Destination, request: ImportRequest) => Promise<ImportReport>> = {
  services: (to, request) => runImport(serviceImporter, to, request),
  clients: (to, request) => runImport(clientImporter, to, request),
  appointments: (to, request) => runImport(appointmentImporter, to, request),
  'gift-cards': (to, request) => runImport(giftCardImporter, to, request),
  packages: (to, request) => runImport(packageImporter, to, request),
};

/** Keeps a run's progress in the database, where any process can answer for it. */
async function trackRun({ db, now, business, log }: DeskScope, run: string) {
  const id = `${business.code} ${run}`;
  await db
    .deleteFrom('importRuns')
    .where((eb) => eb.or([eb('updatedAt', '<', now() - DAY), eb('id', '=', id)]))
    .execute();
  await db
    .insertInto('importRuns')
    .values({
      id,
      businessId: business.code,
      state: 'running',
      progress: toJson(null),
      counts: toJson(null),
      updatedAt: now(),
    })
    .onConflict((clash) => clash.doNothing())
    .execute();
  const row = db.updateTable('importRuns').where('id', '=', id);
  let written: Promise<unknown> = Promise.resolve();
  let writtenAt = 0;
  return {
    // Not awaited, since an importer may be inside the transaction that has SQLite's one connection.
    onProgress(progress: Progress) {
      if (performance.now() - writtenAt < PROGRESS_EVERY) return;
      writtenAt = performance.now();
      written = written
        .then(() => row.set({ progress: toJson(progress), updatedAt: now() }).execute())
        .catch((err) => log.warn({ err }, 'The progress of an import was not stored'));
    },
    async finish(counts: ImportReport['counts']) {
      await written;
      await row
        .set({ state: counts ? 'done' : 'stopped', counts: toJson(counts), updatedAt: now() })
        .execute();
    },
  };
}

export const importHandlers = serving(contract, {
  async importFile({ file, kind, step, run, choices }, scope) {
    if (file.size > MOST_UPLOAD_MEGABYTES * 2 ** 20) refuse('file.tooLarge');
    const { onProgress, finish } = await trackRun(scope, run);
    let report: ImportReport | undefined;
    try {
      const bytes = Buffer.from(await file.arrayBuffer());
      const dryRun = step === 'preview';
      report = await importers[kind](
        { context: scope, business: scope.business, desk: scope },
        { bytes, choices, dryRun, mostNotes: MOST_NOTES, onProgress },
      );
      if (report.counts && !dryRun) await audit(scope, 'importedFile', { subject: file.name.slice(0, 100) });
      return report;
    } finally {
      await finish(report?.counts ?? null);
    }
  },

  async getImportProgress({ run }, { db, now, business }) {
    const row = await db
      .selectFrom('importRuns')
      .selectAll()
      .where('id', '=', `${business.code} ${run}`)
      .executeTakeFirst();
    if (!row || (row.state === 'running' && row.updatedAt < now() - LONGEST_SILENCE))
      return { state: 'stopped', progress: null, counts: null };
    return { state: row.state, progress: fromJson(row.progress), counts: fromJson(row.counts) };
  },
});
