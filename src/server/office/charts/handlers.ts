import * as contract from '../../../contract/desk/charts';
import { about, auditRead } from '../../clinic/audit/audit';
import { titleOf } from '../../clinic/forms/library';
import { pdfFileOf } from '../../clinic/forms/record-handlers';
import { readRow } from '../../clinic/rows/rows';
import { bookingAtDesk } from '../../offerings/visits/desk-views';
import { formsOfBooking, isClinicianOf } from '../../offerings/visits/party-forms';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { refuse } from '../../platform/refusal';
import { openCaseChart } from './case-chart';
import { contentOfDocument, documentView, listedColumns } from './documents/views';
import { exclusionViews } from './earlier-findings';
import { chartRecordOf, signPart } from './staff-parts';

async function openVisitChart(scope: DeskScope, bookingId: string) {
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
  return {
    about: about(booking),
    forms,
    documents,
    recordIds: forms.flatMap(({ record }) => record?.id ?? []),
    exclusions: [...new Set(forms.flatMap(({ exclusions }) => exclusions))],
    denials: [],
  };
}

/** The one way in to a client's forms and documents. */
const openChart = async (scope: DeskScope, id: string) =>
  (await openCaseChart(scope, id)) ?? openVisitChart(scope, id);

async function openRecord(
  scope: DeskScope,
  { bookingId, recordId }: { bookingId: string; recordId: string },
) {
  const chart = await openChart(scope, bookingId);
  const recordIds = [...chart.recordIds, ...chart.exclusions.map((each) => each.recordId)];
  if (!recordIds.includes(recordId)) refuse('request.notFound');
  const row = await readRow(scope.db, 'formRecords', { id: recordId });
  const details = { ...chart.about, clientId: row.clientId, subject: recordId };
  await auditRead(scope, 'viewedForm', details);
  return { details, row };
}

export const chartHandlers = serving(contract, {
  async getChart({ bookingId }, scope) {
    const { forms, documents, ...chart } = await openChart(scope, bookingId);
    await auditRead(scope, 'viewedChart', chart.about);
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
          .map(({ formId, status, record, partsToSign, exclusions }) => {
            const screeningId = exclusions.find(({ stands }) => stands)?.recordId ?? null;
            return {
              formId,
              screeningId,
              status: screeningId ? 'notEligible' : status,
              title: titleOf(scope.business, formId),
              record: record && { ...record, partsToSign },
            };
          }),
      })),
      exclusions: exclusionViews(chart.exclusions),
      denials: chart.denials,
      documents: rows.map((row) => documentView(scope, row)),
    };
  },

  getChartRecord: async (request, scope) => chartRecordOf(scope, (await openRecord(scope, request)).row),

  getChartRecordPdf: async (request, scope) =>
    pdfFileOf(scope, scope.business, (await openRecord(scope, request)).row),

  async signStaffPart(request, scope) {
    const { row, details } = await openRecord(scope, request);
    await signPart(scope, row, request, details);
    return chartRecordOf(scope, row);
  },

  async getChartDocument({ bookingId, documentId }, scope) {
    const { documents, ...chart } = await openChart(scope, bookingId);
    const row =
      (await documents.selectAll().where('id', '=', documentId).executeTakeFirst()) ??
      refuse('request.notFound');
    await auditRead(scope, 'viewedDocument', { ...chart.about, clientId: row.clientId, subject: documentId });
    return contentOfDocument(scope, row);
  },
});
