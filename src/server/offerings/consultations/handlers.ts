import { sql } from 'kysely';
import type * as contract from '../../../contract/consultations';
import { cancellationTermsFor } from '../../../domain/cancellation';
import type { ConsultationOffer } from '../../../domain/catalog/virtual-care';
import { countCodes } from '../../clinic/benefits/codes';
import { profilesFor } from '../../clinic/providers/profile';
import { receiptFile } from '../../clinic/sales/receipt';
import { findSale } from '../../clinic/sales/sale';
import type { Handlers, Scope } from '../../platform/api/endpoint';
import { pageOf } from '../../platform/db/count';
import { consultationFileOf } from '../../platform/mail/calendar-file';
import { refuse } from '../../platform/refusal';
import { bookAndPay, move, needsPaying, patientFor, quoteFee, zoneOr } from './book';
import { statesServed } from './doctors';
import { modesOf } from './modes';
import { callOffConsultation } from './outcomes';
import {
  consultationsWith,
  feeForCancelling,
  findConsultation,
  isLateToCancel,
  requireStatus,
} from './records';
import { changeConsultation } from './sale';
import { subjectOf } from './subject';
import { isPatientBusy, reserveCall, storefrontFor, timesFor } from './times';
import { summaryOf, viewOf } from './views';

export function describeOffer(scope: Scope, offer: ConsultationOffer) {
  const { key, name, description, duration, fee } = offer;
  return { id: key, name, description, duration, fee, modes: modesOf(scope, offer) };
}

export const consultationHandlers: Omit<Handlers<typeof contract>, 'listVirtualServices'> = {
  async describeConsultation({ about }, scope) {
    const subject = await subjectOf(scope, about);
    const { terms, state, before } = subject;
    const states = statesServed(storefrontFor(scope, subject), terms, scope.now());
    const usual = states.find(({ abbreviation }) => abbreviation === state) ?? states[0];
    return {
      ...describeOffer(scope, terms),
      states,
      before,
      state: usual?.abbreviation ?? state,
      reviewHours: terms.reviewHours,
    };
  },

  async listDoctors({ about, state }, scope) {
    const { doctors, times } = await timesFor(scope, await subjectOf(scope, about), { state });
    const nextStarts = await times.nextStarts();
    const profileOf = await profilesFor(scope, doctors);
    return {
      doctors: doctors.map((each) => ({ ...profileOf(each), nextStart: nextStarts.get(each) ?? null })),
    };
  },

  async listConsultationTimes({ about, month, timeZone, ...wish }, scope) {
    if (!scope.video.connects) refuse('video.notOffered');
    const { times } = await timesFor(scope, await subjectOf(scope, about), wish);
    return times.inMonth(month, zoneOr(scope.business, timeZone));
  },

  async priceConsultation({ about, start, personId, codes }, scope) {
    await countCodes(scope, scope.client, codes);
    const subject = await subjectOf(scope, about);
    const { hold, terms, programId, consultationId } = subject;
    const { dependent, forms } = await patientFor(scope, subject, personId);
    const takesCards = scope.business.payments.gateway !== undefined;
    const quoted = await quoteFee(scope, subject, codes);
    const { total, discount, giftCard, due } = quoted.bill;
    const isPaid = takesCards ? needsPaying(subject, due) : due > 0;
    const method = takesCards ? 'card' : 'desk';
    const isBusy = start !== undefined && (await isPatientBusy(scope, subject, start, personId));
    return {
      fee: total,
      discount,
      giftCard,
      due,
      codes: quoted.codes,
      problem: isBusy ? 'person.busy' : null,
      hold: takesCards ? hold : 0,
      paysBy: isPaid ? method : 'none',
      cancellation:
        start === undefined || programId
          ? null
          : cancellationTermsFor(terms.policy, start, {
              total: terms.fee - (terms.codes?.discount ?? discount),
              tip: 0,
            }),
      forms: consultationId ? [] : forms,
      dependent,
    };
  },

  reserveConsultation: reserveCall,

  bookConsultation: async (request, scope) => viewOf(scope, await bookAndPay(request, scope)),

  moveConsultation: async (request, scope) => viewOf(scope, await move(request, scope)),

  async cancelConsultation({ consultationId, expectedFee }, scope) {
    const { business } = scope;
    const target = await findConsultation(scope, consultationId);
    const cancelled = await changeConsultation(scope, business, target, async (work, consultation) => {
      requireStatus(consultation, 'scheduled', 'pending', 'lapsed', 'noDoctor');
      const fee = await feeForCancelling(work, consultation);
      if (fee === null) refuse('consultation.locked');
      if (fee !== expectedFee) refuse('booking.feeChanged');
      return callOffConsultation(work, business, consultation, fee, isLateToCancel(consultation, work.now()));
    });
    return viewOf(scope, cancelled);
  },

  async listConsultations({ page, pageSize }, scope) {
    const toCome = sql`status in ('confirming', 'scheduled', 'pending')`;
    const query = consultationsWith(scope, { businessId: scope.business.code, clientId: scope.client.id })
      .selectAll()
      .orderBy(sql`case when ${toCome} then 0 else 1 end`)
      .orderBy(sql`case when ${toCome} then starts_at else -starts_at end`)
      .orderBy('id');
    const { rows, ...paging } = await pageOf(query, page, pageSize);
    return { ...paging, consultations: await Promise.all(rows.map((row) => summaryOf(scope, row))) };
  },

  getConsultation: async ({ id }, scope) => viewOf(scope, await findConsultation(scope, id)),

  getConsultationReceipt: async ({ id }, scope) =>
    receiptFile(scope, await findSale(scope, (await findConsultation(scope, id)).id)),

  async getConsultationCalendarFile({ id }, scope) {
    const consultation = await findConsultation(scope, id);
    if (consultation.mode !== 'video') refuse('request.notFound');
    const { content, ...file } = consultationFileOf(scope, scope.business, consultation);
    return { ...file, base64: Buffer.from(content).toString('base64') };
  },
};
