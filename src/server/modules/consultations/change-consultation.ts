import type { Business } from '../../catalog/business-file';
import type { Context, Work } from '../../context';
import type { ConsultationRow } from '../../db/virtual-tables';
import { consultationDebt } from '../payments/consultation-debt';
import { changeAndSettle } from '../payments/settle';
import { everyDoctor } from './doctors';
import { readConsultation } from './records';

/** Makes a change to a consultation as it stands under lock, then brings its money into line. */
export async function changeConsultation(
  context: Context,
  business: Business,
  target: ConsultationRow,
  change: (work: Work, consultation: ConsultationRow) => Promise<unknown>,
): Promise<ConsultationRow> {
  await changeAndSettle(
    context,
    consultationDebt(business, target),
    async (work) => change(work, await readConsultation(work, target.id)),
    { providers: everyDoctor(business) },
  );
  return readConsultation(context, target.id);
}
