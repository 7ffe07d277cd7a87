import * as v from 'valibot';
import { getBenefits } from '../../../contract/benefits';
import { booking } from '../../../contract/bookings';
import { card } from '../../../contract/cards';
import { getConsultation } from '../../../contract/consultations';
import { listDocuments } from '../../../contract/documents';
import { file } from '../../../contract/file';
import { getFormRecord } from '../../../contract/form-records';
import { listPeople } from '../../../contract/people';
import { profile } from '../../../contract/profile';
import { getProgram } from '../../../contract/programs';
import { ownReview } from '../../../contract/reviews';
import { ownPurchases } from '../../../contract/shop-shapes';
import { convert, instant } from '../../../contract/wire';
import { photoOf, profileOf } from '../../clinic/clients/profile';
import { recordView } from '../../clinic/forms/record-handlers';
import { consultationHandlers } from '../../offerings/consultations/handlers';
import { benefitHandlers } from '../../offerings/memberships/handlers';
import { programHandlers } from '../../offerings/programs/handlers';
import { purchasesOf } from '../../offerings/shop/views';
import { visibleBookings } from '../../offerings/visits/records';
import { viewOf } from '../../offerings/visits/views';
import type { ClientScope } from '../../platform/api/endpoint';
import { documentHandlers } from '../charts/documents/handlers';
import { cardHandlers } from './card-handlers';
import { peopleHandlers } from './people-handlers';

/** Each part has the shape that the API gives it, which also keeps out whatever a client may not see. */
const shape = v.object({
  business: v.string(),
  exportedAt: instant,
  profile,
  photo: v.nullable(file),
  people: listPeople.output,
  cards: v.array(card),
  benefits: getBenefits.output,
  ...ownPurchases.entries,
  bookings: v.array(booking),
  consultations: v.array(getConsultation.output),
  programs: v.array(getProgram.output),
  forms: v.array(getFormRecord.output),
  documents: listDocuments.output,
  reviews: v.array(v.object({ bookingId: v.string(), ...ownReview.entries })),
  supportRequests: v.array(
    v.object({ reference: v.string(), createdAt: instant, detail: v.string(), reply: v.string() }),
  ),
});

/** One after another, so that a long history does not take every connection. */
async function each<Row, View>(rows: Promise<Row[]>, view: (row: Row) => View): Promise<Awaited<View>[]> {
  const views: Awaited<View>[] = [];
  for (const row of await rows) views.push(await view(row));
  return views;
}

export async function ownData(scope: ClientScope): Promise<unknown> {
  const { db, sealer, business, client } = scope;
  const own = { businessId: business.code, clientId: client.id };
  const bookings = visibleBookings(scope).where('status', '!=', 'declined');
  const consultations = db
    .selectFrom('consultations')
    .select('id')
    .where((eb) => eb.and(own))
    .where('status', '!=', 'declined');
  const programs = db
    .selectFrom('programs')
    .select('id')
    .where((eb) => eb.and(own));
  const forms = db
    .selectFrom('formRecords')
    .selectAll()
    .where((eb) => eb.and(own));
  const requests = db
    .selectFrom('supportRequests')
    .select(['reference', 'createdAt', 'message'])
    .where((eb) => eb.and(own));
  const reviews = db
    .selectFrom('reviews')
    .selectAll()
    .where('bookingId', 'in', bookings.select('id').where('clientId', '=', client.id));

  const data: v.InferOutput<typeof shape> = {
    business: business.name,
    exportedAt: scope.now(),
    profile: await profileOf(scope, client),
    photo: await photoOf(scope, client.id),
    people: await peopleHandlers.listPeople({}, scope),
    cards: (await cardHandlers.getPaymentOptions({}, scope)).cards,
    benefits: await benefitHandlers.getBenefits({}, scope),
    ...(await purchasesOf(scope, client.id)),
    bookings: await each(bookings.selectAll().orderBy('id').execute(), (row) => viewOf(scope, row)),
    consultations: await each(consultations.orderBy('id').execute(), (row) =>
      consultationHandlers.getConsultation(row, scope),
    ),
    programs: await each(programs.orderBy('id').execute(), (row) => programHandlers.getProgram(row, scope)),
    forms: await each(forms.orderBy('id').execute(), (row) => recordView(scope, row)),
    documents: await documentHandlers.listDocuments({}, scope),
    reviews: await each(reviews.execute(), (row) => ({ ...row, showsName: row.author !== '' })),
    supportRequests: await each(requests.orderBy('id').execute(), (row) => ({
      ...row,
      ...sealer.open(row.message),
    })),
  };
  return convert('toWire', shape, data);
}
