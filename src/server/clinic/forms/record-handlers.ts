import * as contract from '../../../contract/form-records';
import type { Business } from '../../../domain/catalog/business-file';
import { type ClientScope, serving } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { FormRecordRow } from '../../platform/db/form-tables';
import { refuse } from '../../platform/refusal';
import { exclusionNotice, readHistory, standingExclusions } from './history';
import { signedParts } from './parts';
import { recordPdf } from './record-pdf';
import { contentOf } from './records';

const ownRecords = ({ db, business, client }: ClientScope) =>
  db.selectFrom('formRecords').where('clientId', '=', client.id).where('businessId', '=', business.code);

const ownRecord = async (scope: ClientScope, id: string) =>
  (await ownRecords(scope).selectAll().where('id', '=', id).executeTakeFirst()) ?? refuse('request.notFound');

export async function recordView(work: Work, row: FormRecordRow) {
  const { form, answers, signing } = contentOf(work, row);
  const { businessId, personId, formId } = row;
  const history = await readHistory(work, businessId, [personId]);
  const finding = standingExclusions(history, personId, [formId]).find(({ physician }) => physician);
  const ruling = finding?.physician
    ? { recordId: finding.recordId, by: finding.physician, at: finding.at }
    : null;
  const exclusion = exclusionNotice(history, personId, formId);
  return { ...work.sealer.open(row.summary), form, answers, signing, ruling, exclusion, hash: row.hash };
}

export async function pdfFileOf(work: Work, business: Business, row: FormRecordRow) {
  const base64 = await recordPdf([
    business,
    contentOf(work, row),
    row.hash,
    await signedParts(work, [row.id]),
  ]);
  // A file's name shows in a browser's history, so it names no treatment.
  return { fileName: `form-${row.id}.pdf`, contentType: 'application/pdf', base64 };
}

export const formRecordHandlers = serving(contract, {
  async listFormRecords(_, scope) {
    const rows = await ownRecords(scope)
      .select('summary')
      .orderBy('createdAt', 'desc')
      .orderBy('id', 'desc')
      .execute();
    return rows.map(({ summary }) => scope.sealer.open(summary));
  },

  getFormRecord: async ({ id }, scope) => recordView(scope, await ownRecord(scope, id)),

  getFormRecordPdf: async ({ id }, scope) => pdfFileOf(scope, scope.business, await ownRecord(scope, id)),
});
