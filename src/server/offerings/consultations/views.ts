import type { Consultation, ConsultationSummary } from '../../../contract/consultation-shapes';
import type { Business } from '../../../domain/catalog/business-file';
import { keptOf, outcomeOfKeeping } from '../../clinic/benefits/returns';
import { profileOf } from '../../clinic/providers/profile';
import { readRow } from '../../clinic/rows/rows';
import { accountOf } from '../../clinic/sales/ledger';
import type { Work } from '../../platform/context/context';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { billOf } from './fee';
import {
  cancellationNow,
  clientActionsOn,
  currentAsk,
  feeForCancelling,
  isLateToCancel,
  opensAt,
  visitOf,
} from './records';
import { priceOfConsultation } from './sale';
import { dependentOf } from './subject';

type Reader = Work & { business: Business };

export async function summaryOf(reader: Reader, row: ConsultationRow): Promise<ConsultationSummary> {
  const { db, now, business } = reader;
  const { id, reference, type, mode, status, providerId, bookingId, programId } = row;
  if (status === 'declined') refuse(row.declineCode ?? 'payment.declined');
  const doctor = business.providers.find(({ key }) => key === providerId);
  const former = {
    id: providerId,
    name: row.doctorName,
    title: '',
    portrait: null,
    rating: null,
    reviewCount: 0,
  };
  const booking = bookingId === null ? null : await visitOf(reader, bookingId);
  const program = programId === null ? null : await readRow(db, 'programs', { id: programId });
  return {
    id,
    reference,
    type,
    mode,
    status,
    booking,
    program: program && { id: program.id, reference: program.reference },
    name: fromJson(row.terms).name,
    dependent: await dependentOf(reader, row.clientId, row.personId),
    start: row.startsAt,
    end: row.endsAt,
    doctor: doctor ? await profileOf({ db, business }, doctor) : former,
    joinFrom: status === 'scheduled' ? opensAt(row) : null,
    actions: clientActionsOn(row, now()),
  };
}

export function wasReassigned({ asks, startsAt, providerId }: ConsultationRow): boolean {
  const earlier = fromJson(asks).at(-2);
  return earlier?.start === startsAt && earlier.providerId !== providerId;
}

function decisionOf({ sealer, business }: Reader, row: ConsultationRow): Consultation['decision'] {
  if (!row.decision) return null;
  const decision = sealer.open(row.decision);
  const allowed = business.services.filter(({ key }) => decision.serviceIds.includes(key));
  return { ...decision, services: allowed.map(({ key, name }) => ({ id: key, name })) };
}

export async function viewOf(reader: Reader, row: ConsultationRow): Promise<Consultation> {
  const { state, programId, mode } = row;
  const { fee, discount } = billOf(row);
  const feeToCancel = await feeForCancelling(reader, row);
  const lateFee = isLateToCancel(row, reader.now()) ? feeToCancel : null;
  return {
    ...(await summaryOf(reader, row)),
    state,
    fee,
    discount,
    cancellationFee: row.status === 'cancelled' ? row.collectible : undefined,
    isDoctorConfirmed: currentAsk(row)?.answer === 'yes',
    wasReassigned: wasReassigned(row),
    account: programId || fee === 0 ? null : await accountOf(reader, row.id, priceOfConsultation(row)),
    note: reader.sealer.open(row.note),
    decision: decisionOf(reader, row),
    cancellation: mode === 'video' ? await cancellationNow(reader, row) : null,
    feeToCancel,
    ifCancelled:
      feeToCancel === null
        ? undefined
        : await outcomeOfKeeping(reader, reader.business, row, keptOf(billOf(row), lateFee)),
  };
}
