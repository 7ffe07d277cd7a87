import { HOUR } from '../../../domain/time';
import type { Context, Work } from '../../context';
import type { ConsultationRow } from '../../db/virtual-tables';
import type { Payloads } from '../../jobs/queue';
import { tellOfConsultation } from '../notices/consultation-notices';
import { clearRoom, seatsOf } from '../video/seats';
import { changeConsultation } from './change-consultation';
import { giveUp, watchAt } from './outcomes';
import { lapsesAt, readConsultation, updateConsultation } from './records';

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

/** Does nothing for a call that has since been moved or cancelled. */
export async function remindOfCall(context: Context, { id, start, time }: Payloads['remindOfCall']) {
  const consultation = await readConsultation(context, id);
  const { status, startsAt, businessId } = consultation;
  if (status !== 'scheduled' || startsAt !== start || start <= context.now()) return;
  const business = await context.catalogs.business(businessId);
  await tellOfConsultation(context, business, consultation, 'reminder', `reminder ${id} ${start} ${time}`);
}
