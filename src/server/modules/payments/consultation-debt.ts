import { nextPaymentStep } from '../../../domain/payment-steps';
import type { Business } from '../../catalog/business-file';
import type { Context } from '../../context';
import type { ConsultationRow } from '../../db/virtual-tables';
import { declineCodeOf } from '../cards/saved-cards';
import { accrueOnConsultation } from '../commission/accrual';
import { declineConsultation, schedule } from '../consultations/outcomes';
import { readConsultation } from '../consultations/records';
import { programDebt } from './program-debt';
import { type Debt, settle } from './settle';

/** The fee is charged at booking, and what a cancellation does not keep goes back. */
export function consultationDebt(
  business: Business,
  { id, clientId, programId }: Pick<ConsultationRow, 'id' | 'clientId' | 'programId'>,
): Debt {
  if (programId) return programDebt(business, { id: programId, clientId });
  return {
    id,
    clientId,
    business,
    job: { kind: 'settleConsultation', businessId: business.code, payload: { id } },

    async nextStep(work, attempts) {
      const consultation = await readConsultation(work, id);
      const { cardId, collectible, status } = consultation;
      const goal = { collect: collectible, hold: null, cardIsGood: status === 'confirming' };
      const step = cardId ? nextPaymentStep(goal, attempts, work.now()) : null;
      if (!step && status === 'confirming') await schedule(work, business, consultation, 'created');
      return { step, cardId };
    },

    reckon: async (work, attempts) =>
      accrueOnConsultation(work, business, await readConsultation(work, id), attempts),

    async onAnswer(work, { state, reason }) {
      const consultation = await readConsultation(work, id);
      if (state === 'declined' && consultation.status === 'confirming')
        await declineConsultation(work, consultation, declineCodeOf(reason));
    },
  };
}

export async function settleConsultation(context: Context, { id }: { id: string }): Promise<void> {
  const consultation = await readConsultation(context, id);
  await settle(
    context,
    consultationDebt(await context.catalogs.business(consultation.businessId), consultation),
  );
}
