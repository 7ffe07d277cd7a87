import type { About } from '../../../contract/consultations';
import { nextBill } from '../../../domain/programs/facts';
import type { Business } from '../../catalog/business-file';
import type { ConsultationOffer } from '../../catalog/virtual-care';
import { fromJson } from '../../db/json';
import type { ConsultationRow, ConsultationTerms } from '../../db/virtual-tables';
import type { ClientScope, Scope } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { ownBooking, readBooking } from '../bookings/records';
import { awaitsDoctor, openPrograms, ownProgram, requireAction } from '../programs/records';
import { doctorsOf } from './doctors';
import { modesOf, type VirtualStorefront } from './modes';
import { patientOfVisit } from './patient';
import { clientActionsOn, findConsultation, paidForVisit, requireStatus } from './records';

/** What a consultation that is being arranged is for. */
export interface Subject extends Pick<ConsultationRow, 'bookingId' | 'programId' | 'state'> {
  terms: ConsultationTerms;
  /** Its patient. For an offer, the client chooses. */
  personId?: string;
  /** The start of its visit. */
  before: number | null;
  /** What is charged and authorized on booking it. */
  fee: number;
  hold: number;
  /** Set when it is being moved. */
  consultationId?: string;
}

export const listedOffers = (storefront: VirtualStorefront): ConsultationOffer[] =>
  storefront.business.consultations.filter(
    (offer) =>
      offer.listed && doctorsOf(storefront, offer).length > 0 && modesOf(storefront, offer).length > 0,
  );

export const termsFor = (business: Business, offer: ConsultationOffer, serviceIds: string[] = []) => ({
  ...offer,
  serviceIds,
  policy: business.cancellation,
});

/** The consultation that the first of these services calls for. */
export function offerFor({ services, consultations }: Business, serviceIds: string[]) {
  const wanted = services.find(({ key, consultation }) => consultation && serviceIds.includes(key));
  return consultations.find(({ key }) => key === wanted?.consultation);
}

const plain = ({ state }: Business, terms: ConsultationTerms): Subject => ({
  terms,
  state,
  fee: terms.fee,
  hold: 0,
  before: null,
  bookingId: null,
  programId: null,
});

async function forBooking(asker: ClientScope, bookingId: string): Promise<Subject> {
  const { business, sealer } = asker;
  const booking = await ownBooking(asker, bookingId);
  if (booking.status !== 'requested') refuse('consultation.notNeeded');
  if (await paidForVisit(asker, bookingId)) refuse('consultation.exists');

  const { toClear = [] } = fromJson(booking.visit);
  const offer = offerFor(business, toClear) ?? refuse('service.notFound');
  const { state } = sealer.open(booking.confidential).address;
  return {
    ...plain(business, termsFor(business, offer, toClear)),
    state,
    bookingId,
    personId: await patientOfVisit(asker, booking),
    before: booking.startsAt,
  };
}

async function forProgram(asker: ClientScope, programId: string): Promise<Subject> {
  const program = await ownProgram(asker, programId);
  requireAction(program, 'bookConsultation');
  const other = (await openPrograms(asker, asker.business, { clientId: program.clientId })).find(
    awaitsDoctor,
  );
  if (other) refuse('program.consultationPending', other.reference);
  const terms = termsFor(asker.business, program.terms.consultationTerms);
  return {
    ...plain(asker.business, terms),
    programId,
    personId: program.clientId,
    hold: nextBill(program.rules, program.facts).total,
  };
}

async function forMove(asker: ClientScope, consultationId: string): Promise<Subject> {
  const consultation = await findConsultation(asker, consultationId);
  const { bookingId, programId, personId, state, terms } = consultation;
  const actions = clientActionsOn(consultation, asker.now());
  if (!actions.includes('reschedule') && !actions.includes('rebook')) {
    requireStatus(consultation, 'scheduled');
    refuse('booking.pastCutoff');
  }
  const before = bookingId ? (await readBooking(asker, bookingId)).startsAt : null;
  return {
    terms: fromJson(terms),
    state,
    fee: 0,
    hold: 0,
    before,
    bookingId,
    programId,
    personId,
    consultationId,
  };
}

/** Refuses what is not the asker's, or needs no consultation now. */
export async function subjectOf(asker: Scope, { kind, id }: About): Promise<Subject> {
  const { business, client } = asker;
  if (business.status === 'inactive') refuse('business.inactive');
  if (kind === 'offer') {
    const offer = listedOffers(asker).find(({ key }) => key === id) ?? refuse('service.notFound');
    return plain(business, termsFor(business, offer));
  }
  const signedIn = { ...asker, client: client ?? refuse('signIn.required') };
  const subject = await { booking: forBooking, program: forProgram, consultation: forMove }[kind](
    signedIn,
    id,
  );
  return modesOf(asker, subject.terms).length > 0 ? subject : refuse('video.notOffered');
}
