import type * as contract from '../../../contract/form-records';
import type { ClientScope, Handlers } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { pdfOfRecord } from './record-pdf';
import { contentOf } from './records';

const ownRecords = ({ db, business, client }: ClientScope) =>
  db.selectFrom('formRecords').where('clientId', '=', client.id).where('businessId', '=', business.code);

const ownRecord = async (scope: ClientScope, id: string) =>
  (await ownRecords(scope).selectAll().where('id', '=', id).executeTakeFirst()) ?? refuse('request.notFound');

export const formRecordHandlers: Handlers<typeof contract> = {
  async listFormRecords(_, scope) {
    const rows = await ownRecords(scope)
      .select('summary')
      .orderBy('createdAt', 'desc')
      .orderBy('id', 'desc')
      .execute();
    return rows.map(({ summary }) => scope.sealer.open(summary));
  },

  async getFormRecord({ id }, scope) {
    const row = await ownRecord(scope, id);
    const { form, answers, signing } = contentOf(scope, row);
    return { ...scope.sealer.open(row.summary), form, answers, signing, hash: row.hash };
  },

  async getFormRecordPdf({ id }, scope) {
    const row = await ownRecord(scope, id);
    const pdf = await pdfOfRecord(scope.business, contentOf(scope, row), row.hash);
    // A file's name shows in a browser's history, so it names no treatment.
    return { fileName: `form-${id}.pdf`, contentType: 'application/pdf', base64: pdf.toString('base64') };
  },
};
