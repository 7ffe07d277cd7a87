import { virtualPaths } from '../../../contract/virtual-paths';
import type { Price } from '../../../domain/balance';
import type { Business } from '../../../domain/catalog/business-file';
import { textIn } from '../../../domain/language';
import { declineCodeOf } from '../../clinic/payments/saved-cards';
import { notZero } from '../../clinic/sales/receipt';
import type { Sale, SaleKind } from '../../clinic/sales/sale';
import { changerOf } from '../../clinic/sales/settle';
import type { Earning } from '../../platform/context/events';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { momentOf } from '../../platform/mail/wording';
import { translator } from '../../platform/translations';
import { everyDoctor } from './doctors';
import { billOf, dueOf } from './fee';
import { declineConsultation, schedule } from './outcomes';
import { readConsultation, UNSETTLED } from './records';
import { dependentOf } from './subject';

/** A program pays for its own consultation, so that no sum can be taken twice. */
export const saleOfConsultation = (
  business: Business,
  { id, clientId, programId }: ConsultationRow,
): Sale => ({
  clientId,
  business,
  ...(programId ? { id: programId, kind: 'program' } : { id, kind: 'consultation' }),
});

/** The fee is charged at booking, and what a cancellation does not keep goes back. */
export const priceOfConsultation = (row: ConsultationRow): Price => ({
  full: billOf(row).due,
  giftCard: billOf(row).giftCard,
  due: dueOf(row),
  collect: dueOf(row),
  cardId: row.cardId,
  takesAtDesk: !row.cardId,
});

/** Until a doctor has decided, another may take their place, so the fee earns only then. */
export function earningOfConsultation({ currency }: Business, row: ConsultationRow, taken: number): Earning {
  const { id, reference, providerId, status } = row;
  const full = dueOf(row);
  const takings = { kept: status === 'completed' ? Math.min(full, taken) : 0, full, times: 1 };
  return { id, kind: 'consultation', reference, currency, providerId, takings };
}

export const consultationSales: SaleKind = {
  async termsOf(work, { id, business }) {
    const consultation = await readConsultation(work, id);
    const { status, reference, startsAt, language } = consultation;
    const isConfirming = status === 'confirming';
    return {
      price: priceOfConsultation(consultation),
      about: {
        reference,
        name: reference,
        start: startsAt,
        language,
        path: virtualPaths.consultation(business.code, consultation),
      },
      isOpen: UNSETTLED.includes(status),
      hold: null,
      cardIsGood: isConfirming,
      needsCard: false,
      onSettled: isConfirming ? () => schedule(work, business, consultation, 'created') : undefined,
      earnings: (taken) => [earningOfConsultation(business, consultation, taken)],
    };
  },

  async onAnswer(work, { id, business }, { state, reason }) {
    const consultation = await readConsultation(work, id);
    if (state === 'declined' && consultation.status === 'confirming')
      await declineConsultation(work, business, consultation, declineCodeOf(reason));
  },

  async receiptOf(work, { id }) {
    const consultation = await readConsultation(work, id);
    const { language, timeZone, status, collectible } = consultation;
    const { name } = fromJson(consultation.terms);
    const { fee, discount, total } = billOf(consultation);
    const t = translator(language, 'receipt');
    const dependent = await dependentOf(work, consultation.clientId, consultation.personId);
    return {
      timeZone,
      facts: [
        [t('patient'), dependent?.name],
        [t('consultation'), momentOf(consultation.startsAt, timeZone, language)],
        [t('provider'), consultation.doctorName],
      ],
      lines: [[textIn(name, language), fee]],
      workings: notZero([[t('discounts.promo'), -discount]]),
      total,
      fee: status === 'cancelled' ? { kind: 'cancellationFee', amount: collectible } : undefined,
    };
  },
};

export const changeConsultation = changerOf(saleOfConsultation, readConsultation, (business) => ({
  providers: everyDoctor(business),
}));
