import { spokenCode } from '../ids';
import type { Work } from './context';

/** Short enough to read out on the phone, so two can come out alike. */
export async function unusedReference(
  work: Work,
  table: 'bookings' | 'consultations' | 'programs' | 'purchases' | 'supportRequests',
): Promise<string> {
  const reference = spokenCode(7);
  const taken = await work.db
    .selectFrom(table)
    .select('id')
    .where('reference', '=', reference)
    .executeTakeFirst();
  return taken ? unusedReference(work, table) : reference;
}
