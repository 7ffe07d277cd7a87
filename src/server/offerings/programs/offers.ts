import type { listVirtualServices } from '../../../contract/consultations';
import type { ProgramOffer } from '../../../contract/program-shapes';
import type { Business } from '../../../domain/catalog/business-file';
import { percentOf } from '../../../domain/pricing/cents';
import type { ProgramRules } from '../../../domain/programs/facts';
import type { Handler } from '../../platform/api/endpoint';
import type { ProgramTerms } from '../../platform/db/virtual-tables';
import { doctorsOf } from '../consultations/doctors';
import { describeOffer } from '../consultations/handlers';
import { modesOf, type VirtualStorefront } from '../consultations/modes';
import { listedOffers } from '../consultations/subject';

/** Those that some doctor can see a client for. A provider's own widget has none. */
export function offeredPrograms(storefront: VirtualStorefront): ProgramTerms[] {
  const { business, provider } = storefront;
  return (provider ? [] : business.programs).flatMap((program) =>
    business.consultations
      .filter((offer) => offer.key === program.consultation && doctorsOf(storefront, offer).length > 0)
      .filter((offer) => modesOf(storefront, offer).length > 0)
      .map((consultationTerms) => ({ ...program, consultationTerms })),
  );
}

/** Every form whose Not eligible result stops a program: its assessments, its own forms and its sessions'. */
export function screeningFormsOf({ services }: Business, terms: ProgramTerms): string[] {
  const sessions = services.filter(({ key }) => key === terms.sessions?.service);
  const named = [terms, terms.consultationTerms, ...sessions].flatMap(({ forms }) =>
    forms.map(({ form }) => form),
  );
  return [terms.assessment, terms.reassessment, ...named];
}

export const rulesOf = (terms: ProgramTerms): ProgramRules => ({
  kind: terms.sessions ? 'inClinic' : 'shipped',
  price: terms.price,
  consultationFee: terms.consultationTerms.fee,
  serviceFee: percentOf(terms.price, terms.serviceFeePercent),
  labs: terms.labs ?? null,
  checkIns: terms.checkIns,
  refillDays: terms.refillDays,
});

export function offerView(terms: ProgramTerms): ProgramOffer {
  const { key, name, description, assessment, deliveryDays, refillDays, refills } = terms;
  const { kind, price, consultationFee, serviceFee, labs } = rulesOf(terms);
  return {
    id: key,
    kind,
    name,
    description,
    price,
    consultationFee,
    serviceFee,
    assessmentFormId: assessment,
    labs: labs?.when ?? null,
    shipping: kind === 'shipped' ? { deliveryDays, refillDays, refills } : null,
  };
}

export const listVirtualOffers: Handler<typeof listVirtualServices> = (_, scope) => ({
  consultations: listedOffers(scope).map((offer) => describeOffer(scope, offer)),
  programs: offeredPrograms(scope).map(offerView),
});
