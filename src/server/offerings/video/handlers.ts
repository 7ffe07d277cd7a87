import type * as desk from '../../../contract/desk/consultations';
import * as contract from '../../../contract/video';
import { MINUTE } from '../../../domain/time';
import { aboutCase, audit } from '../../clinic/audit/audit';
import { type Handler, serving } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { raise } from '../../platform/context/events';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { isDoctorOf } from '../consultations/doctors';
import { passOn, recordAttendance } from '../consultations/outcomes';
import { currentAsk, findConsultation } from '../consultations/records';
import { alone, enter, exchange, requireOpenRoom } from '../consultations/room';
import { changeConsultation } from '../consultations/sale';
import { isPresent, seatsOf } from '../consultations/seats';

/** How long a client waits for each doctor before another is called. */
const PATIENCE = 5 * MINUTE;

async function isStoodUp(work: Work, consultation: ConsultationRow): Promise<boolean> {
  const { id, status, metAt, startsAt } = consultation;
  const now = work.now();
  if (status !== 'scheduled' || metAt !== null || now < startsAt + PATIENCE) return false;
  const { client, doctor } = await seatsOf(work, id);
  const since = Math.max(client?.joinedAt ?? now, currentAsk(consultation)?.at ?? now);
  return now >= since + PATIENCE && !isPresent(doctor, now);
}

export const videoHandlers = serving(contract, {
  joinVideo: async ({ consultationId }, scope) =>
    enter(scope, await findConsultation(scope, consultationId), 'client'),

  async exchangeSignals(signals, scope) {
    const { business } = scope;
    let consultation = await findConsultation(scope, signals.consultationId);
    if (!signals.leaving && (await isStoodUp(scope, consultation))) {
      consultation = await changeConsultation(scope, business, consultation, async (work, current) => {
        if (!(await isStoodUp(work, current))) return;
        await raise(work, business, 'consultation.doctorReleased', { consultation: current });
        await passOn(work, business, current);
      });
    }
    return exchange(scope, consultation, 'client', signals);
  },
});

export const enterAsDoctor: Handler<typeof desk.joinAsDoctor> = async ({ consultationId }, scope) => {
  const { business, staff } = scope;
  const target = await findConsultation(scope, consultationId);
  const consultation = await changeConsultation(scope, business, target, async (work, current) => {
    if (!isDoctorOf(staff, current)) refuse('desk.notClinician');
    requireOpenRoom(current, work.now());
    await recordAttendance(work, business, current, 'yes');
  });
  if (!isDoctorOf(staff, consultation)) refuse('time.taken');
  const entry = await enter(scope, consultation, 'doctor');
  await audit(scope, 'joinedCall', aboutCase(consultation));
  return entry;
};

export const exchangeAsDoctor: Handler<typeof desk.exchangeAsDoctor> = async (signals, scope) => {
  const { staff } = scope;
  const consultation = await findConsultation(scope, signals.consultationId);
  if (isDoctorOf(staff, consultation)) return exchange(scope, consultation, 'doctor', signals);
  const wasTheirs = fromJson(consultation.asks).some(({ providerId }) => providerId === staff.providerId);
  return wasTheirs ? alone(consultation, signals, 'reassigned') : refuse('desk.notClinician');
};
