import { HOUR } from '../../../domain/time';
import type { Context, Work } from '../../platform/context/context';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { giveUp, watchAt } from './outcomes';
import { lapsesAt, readConsultation, updateConsultation } from './records';
import { changeConsultation } from './sale';
import { clearRoom, seatsOf } from './seats';

/** Closes the room. The decision is still to come. */
export async function endCall(work: Work, consultation: ConsultationRow): Promise<void> {
  await updateConsultation(work, consultation.id, { status: 'pending', isPaused: 0 });
  await clearRoom(work, consultation);
}

/** Lapses a call that was not attended, and ends one that both have walked away from. */
export async function watchConsultation(context: Context, { id }: { id: string }): Promise<void> {
  const target = await readConsultation(context, id);
  const business = await context.catalogs.business(target.businessId);
  await changeConsultation(context, business, target, async (work, consultation) => {
    const now = work.now();
    if (consultation.status !== 'scheduled' || now < lapsesAt(consultation)) return;
    const { client, doctor } = await seatsOf(work, id);
    if (consultation.metAt === null) {
      const [clientCame, doctorCame] = [client, doctor].map(
        (seat) => seat && seat.seenAt >= consultation.startsAt,
      );
      return giveUp(work, business, consultation, 'lapsed', Boolean(clientCame && !doctorCame));
    }
    const isDeserted = now - Math.max(client?.seenAt ?? 0, doctor?.seenAt ?? 0) >= HOUR;
    return isDeserted ? endCall(work, consultation) : watchAt(work, consultation, now + HOUR);
  });
}
