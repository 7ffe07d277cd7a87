import type { AuditAction } from '../../../contract/desk/audit';
import * as contract from '../../../contract/desk/audit';
import { MINUTE } from '../../../domain/time';
import { serving } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { BookingRow } from '../../platform/db/booking-tables';
import { countOf } from '../../platform/db/count';
import type { AuditRow } from '../../platform/db/desk-tables';
import { newId } from '../../platform/ids';
import { digestOf } from '../../platform/tokens';

const PAGE_SIZE = 50;

export interface Actor extends Work {
  staff: { id: string };
  business: { code: string };
  remoteAddress: string;
}
export type AuditDetails = Partial<
  Pick<AuditRow, 'clientId' | 'bookingId' | 'subject' | 'amount' | 'requestKey'>
>;

export const about = ({ id, clientId }: BookingRow): AuditDetails => ({ bookingId: id, clientId });

/** Of a consultation or a program. */
export const aboutCase = ({
  clientId,
  reference,
}: {
  clientId: string;
  reference: string;
}): AuditDetails => ({
  clientId,
  subject: reference,
});

/** The same key on another call or record is another request. */
export const requestKeyOf = (scope: Actor & { idempotencyKey: string }, ...what: string[]): string =>
  digestOf([scope.staff.id, scope.business.code, scope.idempotencyKey, ...what].join('\n'));

/** Writes down what someone did. False means that this `requestKey` was written down before. */
export async function audit(actor: Actor, action: AuditAction, details: AuditDetails = {}): Promise<boolean> {
  const { db, now, staff, business, remoteAddress } = actor;
  const written = await db
    .insertInto('auditLog')
    .values({
      id: newId(),
      businessId: business.code,
      staffId: staff.id,
      action,
      at: now(),
      address: remoteAddress,
      subject: '',
      ...details,
    })
    .onConflict((clash) => clash.column('requestKey').doNothing())
    .returning('id')
    .executeTakeFirst();
  return written !== undefined;
}

/** Screens poll, so a read that repeats a recent one is not written again. */
export async function auditRead(
  actor: Actor,
  action: AuditAction,
  details: AuditDetails = {},
): Promise<void> {
  const { db, now, staff, business, remoteAddress } = actor;
  const recent = await db
    .selectFrom('auditLog')
    .select('id')
    .where((eb) =>
      eb.and({ ...details, action, staffId: staff.id, businessId: business.code, address: remoteAddress }),
    )
    .where('at', '>', now() - 10 * MINUTE)
    .executeTakeFirst();
  if (!recent) await audit(actor, action, details);
}

export const auditHandlers = serving(contract, {
  async listAuditEntries({ staffId, clientId, page }, { db, business }) {
    let query = db.selectFrom('auditLog').where('auditLog.businessId', '=', business.code);
    if (staffId) query = query.where('auditLog.staffId', '=', staffId);
    if (clientId) {
      // The log never changes, so what was done before a merge still names the other record.
      const merged = await db.selectFrom('clients').select('id').where('mergedInto', '=', clientId).execute();
      query = query.where('auditLog.clientId', 'in', [clientId, ...merged.map(({ id }) => id)]);
    }
    const total = await countOf(query);
    const rows = await query
      .innerJoin('staff', 'staff.id', 'auditLog.staffId')
      .leftJoin('clients', 'clients.id', 'auditLog.clientId')
      .leftJoin('bookings', 'bookings.id', 'auditLog.bookingId')
      .selectAll('auditLog')
      .select(['staff.name', 'staff.email', 'firstName', 'lastName', 'reference'])
      .orderBy('at', 'desc')
      .orderBy('auditLog.id', 'desc')
      .limit(PAGE_SIZE)
      .offset((page - 1) * PAGE_SIZE)
      .execute();
    const entries = rows.map((row) => ({
      ...row,
      staff: { id: row.staffId, name: row.name, isKey: row.email === `key ${row.staffId}` || undefined },
      client: row.clientId ? { id: row.clientId, name: `${row.firstName} ${row.lastName}` } : null,
      booking: row.bookingId && row.reference ? { id: row.bookingId, reference: row.reference } : null,
    }));
    return { entries, total, pageSize: PAGE_SIZE };
  },
});
