import type { DeskScope } from '../../platform/api/endpoint';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';

export async function providerAtDesk({ db, business }: DeskScope, id: string) {
  const provider = business.providers.find(({ key }) => key === id);
  if (provider) return { id, name: provider.name, title: provider.title ?? null, hasLeft: false };
  const theirs = { businessId: business.code, providerId: id };
  const booking = await db
    .selectFrom('bookings')
    .select('visit')
    .where((eb) => eb.and(theirs))
    .limit(1)
    .executeTakeFirst();
  const call = await db
    .selectFrom('consultations')
    .select('doctorName')
    .where((eb) => eb.and(theirs))
    .limit(1)
    .executeTakeFirst();
  const name = booking ? fromJson(booking.visit).providerName : call?.doctorName;
  return { id, name: name ?? refuse('request.notFound'), title: null, hasLeft: true };
}
