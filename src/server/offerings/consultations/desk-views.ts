import type {
  ConsultationAction,
  DeskConsultation,
  ListedConsultation,
} from '../../../contract/desk/consultations';
import { balanceOf } from '../../../domain/balance';
import { may } from '../../../domain/permissions';
import { clientWithId, contactOf } from '../../clinic/clients/clients';
import { dueAtDesk, readLedger } from '../../clinic/sales/ledger';
import type { DeskScope } from '../../platform/api/endpoint';
import type { ConsultationRow } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { isDecidable, usualValidUntil } from './decide';
import { isDoctorOf } from './doctors';
import { currentAsk, isRoomOpen, UNSETTLED } from './records';
import { priceOfConsultation } from './sale';
import { isPresent, seatsOf } from './seats';
import { summaryOf, viewOf } from './views';

async function deskActionsOn(scope: DeskScope, row: ConsultationRow): Promise<ConsultationAction[]> {
  const { staff } = scope;
  const { status, programId, metAt } = row;
  const isTheirs = isDoctorOf(staff, row);
  const isLive = status === 'scheduled' || status === 'pending';
  const isDue =
    !programId && dueAtDesk(balanceOf(priceOfConsultation(row), await readLedger(scope, row.id))) > 0;
  const actions: [ConsultationAction, boolean][] = [
    ['accept', isTheirs && status === 'scheduled' && !currentAsk(row)?.answer],
    ['decline', isTheirs && isLive && metAt === null],
    ['join', isTheirs && isRoomOpen(row, scope.now())],
    ['decide', isTheirs && isDecidable(row)],
    ['markIncomplete', isTheirs && isDecidable(row)],
    ['markPaid', may(staff, 'visits.run') && isDue],
    [
      'cancel',
      may(staff, 'bookings.change') && !programId && status !== 'confirming' && UNSETTLED.includes(status),
    ],
  ];
  return actions.filter(([, isAllowed]) => isAllowed).map(([action]) => action);
}

export async function listedView(scope: DeskScope, row: ConsultationRow): Promise<ListedConsultation> {
  return {
    ...(await summaryOf(scope, row)),
    client: contactOf(await clientWithId(scope, row.clientId)),
    isClientWaiting: isPresent((await seatsOf(scope, row.id)).client, scope.now()),
    actions: await deskActionsOn(scope, row),
  };
}

export async function deskView(scope: DeskScope, row: ConsultationRow): Promise<DeskConsultation> {
  const { business, staff } = scope;
  const { note, decision, ...view } = await viewOf(scope, row);
  const detail = { ...view, ...(await listedView(scope, row)), timeZone: business.timeZone };
  if (!isDoctorOf(staff, row)) return { ...detail, clinical: null };

  const { serviceIds } = fromJson(row.terms);
  const clinical = {
    note,
    decision,
    services: business.services
      .filter(({ consultation }) => consultation)
      .map(({ key, name }) => ({ id: key, name, asked: serviceIds.includes(key) })),
    validUntil: await usualValidUntil(scope, business, row),
    prescribing:
      (row.programId &&
        (await scope.wiring.purposes.program.prescribing?.(scope, business, row.programId))) ||
      null,
  };
  return { ...detail, clinical };
}
