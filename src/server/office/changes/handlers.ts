import { sql } from 'kysely';
import * as contract from '../../../contract/desk/changes';
import { auditRead } from '../../clinic/audit/audit';
import { listed } from '../../offerings/visits/desk-views';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { refuseField } from '../../platform/refusal';
import { numberChanges, openChangeList } from './positions';

/** A reader first goes through every booking by id, and has an `afterId` until they are through. */
interface Place {
  epoch: string;
  position: number;
  afterId: string | null;
}

const cursorOf = ({ business }: DeskScope, { epoch, position, afterId }: Place) =>
  Buffer.from([epoch, position, afterId ?? '-', business.code].join(' ')).toString('base64url');

function placeOf({ business }: DeskScope, cursor: string): Place {
  const text = Buffer.from(cursor, 'base64url').toString();
  const [, epoch, position, afterId, code] = /^(\w+) (\d{1,15}) (\w*|-) (.+)$/.exec(text) ?? [];
  if (!epoch || afterId === undefined || code !== business.code) refuseField('cursor', 'field.invalid');
  return { epoch, position: Number(position), afterId: afterId === '-' ? null : afterId };
}

async function pageOfAll({ db, business }: DeskScope, place: Place, afterId: string, limit: number) {
  const rows = await db
    .selectFrom('bookings')
    .selectAll()
    .where('id', '>', afterId)
    // As an expression it fits no index, so the rows are read in the order of their ids, and not sorted for each page.
    .where(sql`business_id || ''`, '=', business.code)
    .where('status', '!=', 'declined')
    .orderBy('id')
    .limit(limit)
    .execute();
  return { rows, next: { ...place, afterId: rows[limit - 1]?.id ?? null }, hasMore: true };
}

async function pageOfChanges(scope: DeskScope, place: Place, limit: number) {
  const isBehind = await numberChanges(scope);
  const rows = await scope.db
    .selectFrom('bookingChanges')
    .innerJoin('bookings', 'bookings.id', 'bookingChanges.bookingId')
    .selectAll('bookings')
    .select('position')
    .where('bookingChanges.businessId', '=', scope.business.code)
    .where('position', '>', place.position)
    .orderBy('position')
    .limit(limit)
    .execute();
  const position = rows.at(-1)?.position ?? place.position;
  return { rows, next: { ...place, position }, hasMore: isBehind || rows.length === limit };
}

export const changeHandlers = serving(contract, {
  async listBookingChanges({ cursor, limit }, scope) {
    const given = cursor ? placeOf(scope, cursor) : undefined;
    const { epoch, position } = await openChangeList(scope);
    const place = given?.epoch === epoch ? given : { epoch, position, afterId: '' };
    if (place.position > position) refuseField('cursor', 'field.invalid');
    const { rows, next, hasMore } = await (place.afterId === null
      ? pageOfChanges(scope, place, limit)
      : pageOfAll(scope, place, place.afterId, limit));
    if (rows.length > 0) await auditRead(scope, 'listedChanges');
    return {
      bookings: await listed(
        scope,
        rows.filter(({ status }) => status !== 'declined'),
      ),
      removed: rows.filter(({ status }) => status === 'declined').map(({ id }) => id),
      isFromStart: place !== given,
      cursor: cursorOf(scope, next),
      hasMore,
    };
  },
});
