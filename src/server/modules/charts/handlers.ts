import type * as contract from '../../../contract/desk/charts';
import type { DeskScope, Handlers } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { about, auditRead } from '../desk/audit';
import { bookingAtDesk } from '../desk/booking-views';
import { contentOfDocument, documentView, listedColumns } from '../documents/views';
import { titleOf } from '../forms/library';
import { pdfFileOf } from '../forms/record-handlers';
import { isClinicianOf } from './clinicians';
import { formsOfBooking } from './party-forms';
import { chartRecordOf, signPart } from './staff-parts';

/** The one way in to a booking's forms and documents. */
async function openChart(scope: DeskScope, bookingId: string) {
  const { db, business, staff } = scope;
  const booking = await bookingAtDesk(scope, bookingId);
  const forms = await formsOfBooking(scope, business, booking);
  if (!isClinicianOf(staff, booking, forms)) refuse('desk.notClinician');

  const documents = db
    .selectFrom('documents')
    .where('businessId', '=', business.code)
    .where((eb) =>
      eb.or([
        eb('bookingId', '=', booking.id),
        eb('bookingId', 'is', null).and('clientId', '=', booking.clientId),
      ]),
    );
  return { booking, forms, documents };
}

async function openRecord(
  scope: DeskScope,
  { bookingId, recordId }: { bookingId: string; recordId: string },
) {
  const { booking, forms } = await openChart(scope, bookingId);
  if (!forms.some(({ record }) => record?.id === recordId)) refuse('request.notFound');
  const row = await scope.db
    .selectFrom('formRecords')
    .selectAll()
    .where('id', '=', recordId)
    .executeTakeFirstOrThrow();
  await auditRead(scope, 'viewedForm', { bookingId, clientId: row.clientId, subject: recordId });
  return { booking, row };
}

export const chartHandlers: Handlers<typeof contract> = {
  async getChart({ bookingId }, scope) {
    const { booking, forms, documents } = await openChart(scope, bookingId);
    await auditRead(scope, 'viewedChart', about(booking));
    const seats = new Map(forms.map(({ seat }) => [seat.personId, seat.name]));
    const rows = await documents
      .select(listedColumns)
      .orderBy('createdAt', 'desc')
      .orderBy('id', 'desc')
      .execute();
    return {
      people: [...seats].map(([id, name]) => ({
        id,
        name,
        forms: forms
          .filter(({ seat }) => seat.personId === id)
          .map(({ formId, status, record, partsToSign }) => ({
            formId,
            status,
            title: titleOf(scope.business, formId),
            record: record && { ...record, partsToSign },
          })),
      })),
      documents: rows.map((row) => documentView(scope, row)),
    };
  },

  getChartRecord: async (request, scope) => chartRecordOf(scope, (await openRecord(scope, request)).row),

  getChartRecordPdf: async (request, scope) =>
    pdfFileOf(scope, scope.business, (await openRecord(scope, request)).row),

  async signStaffPart(request, scope) {
    const { row } = await openRecord(scope, request);
    await signPart(scope, row, request);
    return chartRecordOf(scope, row);
  },

  async getChartDocument({ bookingId, documentId }, scope) {
    const { documents } = await openChart(scope, bookingId);
    const row =
      (await documents.selectAll().where('id', '=', documentId).executeTakeFirst()) ??
      refuse('request.notFound');
    await auditRead(scope, 'viewedDocument', { bookingId, clientId: row.clientId, subject: documentId });
    return contentOfDocument(scope, row);
  },
};
