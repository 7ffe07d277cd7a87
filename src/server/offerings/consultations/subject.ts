import type { ConsultationSummary } from '../../../contract/consultation-shapes';
import type { About } from '../../../contract/consultations';
import type { DeskConsultation } from '../../../contract/desk/consultations';
import type { Business } from '../../../domain/catalog/business-file';
import type { ConsultationOffer } from '../../../domain/catalog/virtual-care';
import { clientWithId } from '../../clinic/clients/clients';
import { patientOf } from '../../clinic/clients/patients';
import type { ClientScope, Scope } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import type { ConsultationRow, ConsultationTerms, Decision } from '../../platform/db/virtual-tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { doctorsOf } from './doctors';
import { modesOf, type VirtualStorefront } from './modes';
import { clientActionsOn, findConsultation, requireStatus, visitOf } from './records';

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
  /** The key of its program, which a promo may name in place of the consultation's own. */
  programKey?: string;
  /** For a purpose that goes on charging the card which pays for this. */
  useCard?(cardId: string | null): Promise<void>;
  /** Set when it is being moved. */
  consultationId?: string;
  /** The doctor that it then has. */
  doctorId?: string;
}

/** What a consultation can be held for, beyond an offer of its own: a visit or a program. */
export interface Purpose {
  /** Refuses what is not the asker's, or needs no consultation now. */
  subjectOf(asker: ClientScope, id: string): Promise<Subject>;
  /** What its doctor chooses from on approving. */
  prescribing?(
    work: Work,
    business: Business,
    id: string,
  ): Promise<NonNullable<DeskConsultation['clinical']>['prescribing']>;
  onDecided?(
    work: Work,
    business: Business,
    consultation: ConsultationRow,
    decision: Decision & { dose: string; sessions?: number },
  ): Promise<void>;
}

declare module '../../platform/context/context' {
  interface Wiring {
    purposes: Record<'booking' | 'program', Purpose>;
  }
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

export const plainSubject = ({ state }: Business, terms: ConsultationTerms): Subject => ({
  terms,
  state,
  fee: terms.fee,
  hold: 0,
  before: null,
  bookingId: null,
  programId: null,
});

async function forMove(asker: ClientScope, consultationId: string): Promise<Subject> {
  const consultation = await findConsultation(asker, consultationId);
  const { bookingId, programId, personId, state, terms } = consultation;
  const actions = clientActionsOn(consultation, asker.now());
  if (!actions.includes('reschedule') && !actions.includes('rebook')) {
    requireStatus(consultation, 'scheduled');
    refuse('booking.pastCutoff');
  }
  const before = bookingId ? (await visitOf(asker, bookingId)).start : null;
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
    doctorId: consultation.providerId,
  };
}

/** Refuses what is not the asker's, or needs no consultation now. */
export async function subjectOf(asker: Scope, { kind, id }: About): Promise<Subject> {
  const { business, client } = asker;
  if (business.status === 'inactive') refuse('business.inactive');
  if (kind === 'offer') {
    const offer = listedOffers(asker).find(({ key }) => key === id) ?? refuse('service.notFound');
    return plainSubject(business, termsFor(business, offer));
  }
  const signedIn = { ...asker, client: client ?? refuse('signIn.required') };
  const subject = await (kind === 'consultation' ? forMove : asker.wiring.purposes[kind].subjectOf)(
    signedIn,
    id,
  );
  return modesOf(asker, subject.terms).length > 0 ? subject : refuse('video.notOffered');
}

/** Null for the client. Refuses anyone who is not a dependent of theirs. */
export async function dependentOf(
  work: Work,
  clientId: string,
  personId = clientId,
): Promise<ConsultationSummary['dependent']> {
  if (personId === clientId) return null;
  const { id, name, birthDate } = await patientOf(work, await clientWithId(work, clientId), personId);
  return { id, name, birthDate };
}
