import * as contract from '../../../../contract/documents';
import { requireGoodStanding } from '../../../clinic/clients/clients';
import { deleteRows, insertRows, updateRows } from '../../../clinic/rows/rows';
import { visibleBooking } from '../../../offerings/visits/records';
import { type ClientScope, serving } from '../../../platform/api/endpoint';
import { countUpload } from '../../../platform/api/rate-limits';
import { inTransaction } from '../../../platform/context/context';
import { newId } from '../../../platform/ids';
import { refuse } from '../../../platform/refusal';
import { inspect } from './inspect';
import { contentOfDocument, documentView, listedColumns } from './views';

const MOST_DOCUMENTS = 100;

const ownDocuments = ({ db, business, client }: ClientScope) =>
  db.selectFrom('documents').where('clientId', '=', client.id).where('businessId', '=', business.code);

const ownDocument = async (scope: ClientScope, id: string) =>
  (await ownDocuments(scope).select(listedColumns).where('id', '=', id).executeTakeFirst()) ??
  refuse('request.notFound');

export const documentHandlers = serving(contract, {
  async listDocuments(_, scope) {
    const rows = await ownDocuments(scope)
      .select(listedColumns)
      .orderBy('createdAt', 'desc')
      .orderBy('id', 'desc')
      .execute();
    return rows.map((row) => documentView(scope, row));
  },

  async addDocument({ file, name, bookingId = null }, scope) {
    const { business, client, sealer } = scope;
    requireGoodStanding(scope);
    if (bookingId) await visibleBooking(scope, bookingId);
    const { bytes, contentType, fileName } = await inspect(file);
    await countUpload(scope, 'Client', file);
    const names = sealer.seal({ name, fileName });
    const row = { id: newId(), names, contentType, size: bytes.length, bookingId, createdAt: scope.now() };
    const content = sealer.sealBytes(bytes);

    await inTransaction(scope, { client: client.id }, async ({ db }) => {
      const kept = await ownDocuments({ ...scope, db })
        .select('id')
        .execute();
      if (kept.length >= MOST_DOCUMENTS) refuse('file.tooMany');
      await insertRows(db, 'documents', { ...row, content, businessId: business.code, clientId: client.id });
    });
    return documentView(scope, row);
  },

  async getDocument({ id }, scope) {
    const row = await ownDocuments(scope).selectAll().where('id', '=', id).executeTakeFirst();
    return contentOfDocument(scope, row ?? refuse('request.notFound'));
  },

  async renameDocument({ id, name }, scope) {
    const { db, sealer } = scope;
    const row = await ownDocument(scope, id);
    const names = sealer.seal({ ...sealer.open(row.names), name });
    await updateRows(db, 'documents', { id }, { names });
    return documentView(scope, { ...row, names });
  },

  async deleteDocument({ id }, scope) {
    await ownDocument(scope, id);
    await deleteRows(scope.db, 'documents', { id });
    return {};
  },
});
