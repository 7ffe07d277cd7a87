import type * as desk from '../../../contract/desk/consultations';
import type * as contract from '../../../contract/video';
import { MINUTE } from '../../../domain/time';
import type { Work } from '../../context';
import { fromJson } from '../../db/json';
import type { ConsultationRow } from '../../db/virtual-tables';
import type { Handler, Handlers } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { isDoctorOf } from '../charts/clinicians';
import { changeConsultation } from '../consultations/change-consultation';
import { passOn, recordAttendance } from '../consultations/outcomes';
import { currentAsk, findConsultation } from '../consultations/records';
import { aboutCase, audit } from '../desk/audit';
import { tellDoctor } from '../notices/consultation-notices';
import { alone, enter, exchange, requireOpenRoom } from './room';
import { isPresent, seatsOf } from './seats';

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

export const videoHandlers: Handlers<typeof contract> = {
  joinVideo: async ({ consultationId }, scope) =>
    enter(scope, await findConsultation(scope, consultationId), 'client'),

  async exchangeSignals(signals, scope) {
    const { business } = scope;
    let consultation = await findConsultation(scope, signals.consultationId);
    if (!signals.leaving && (await isStoodUp(scope, consultation))) {
      consultation = await changeConsultation(scope, business, consultation, async (work, current) => {
        if (!(await isStoodUp(work, current))) return;
        await tellDoctor(work, business, current, 'released');
        await passOn(work, business, current);
      });
    }
    return exchange(scope, consultation, 'client', signals);
  },
};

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
