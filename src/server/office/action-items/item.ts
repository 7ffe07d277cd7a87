import type { ActionItem } from '../../../contract/desk/action-items';
import { DAY } from '../../../domain/time';
import type { BookingRow } from '../../platform/db/booking-tables';
import { digestOf } from '../../platform/tokens';

/** What has been left this long is no longer looked for. */
export const LOOK_BACK = 90 * DAY;

/**
 * Items are worked out from the records, so none outlives its cause. `cause` makes the id, which a dismissal
 * remembers. It is a digest because the audit log shows it to people who may not know of a screening.
 */
export function itemOf(
  kind: ActionItem['kind'],
  cause: string,
  details: Pick<ActionItem, 'since'> & Partial<ActionItem>,
): ActionItem {
  const id = digestOf(`${kind} ${cause}`).slice(0, 22);
  return { id, kind, booking: null, name: '', amount: null, form: null, job: null, ...details };
}

export const bookingOf = ({
  id,
  reference,
  startsAt,
}: Pick<BookingRow, 'id' | 'reference' | 'startsAt'>) => ({ id, reference, start: startsAt });
