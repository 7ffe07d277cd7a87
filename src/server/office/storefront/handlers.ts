import { basename } from 'node:path';
import * as deskMenu from '../../../contract/desk/menu';
import * as contract from '../../../contract/widget';
import type { Catalog } from '../../../domain/catalog/business-file';
import { type Business, CALL_OUTS, type Organization } from '../../../domain/catalog/business-file';
import { stateNames } from '../../../domain/us-states';
import { visitKinds } from '../../../domain/visit';
import { countAt } from '../../clinic/calendar/resources';
import { planVisit, priceTermsOf } from '../../clinic/calendar/visit-plan';
import { ratingOf } from '../../clinic/providers/profile';
import { lacksVideo, type VirtualStorefront } from '../../offerings/consultations/modes';
import { listedOffers } from '../../offerings/consultations/subject';
import { offeredPrograms } from '../../offerings/programs/offers';
import { hasShop } from '../../offerings/shop/offers';
import { serving } from '../../platform/api/endpoint';
import {
  allowsOrigin,
  offeredProviders,
  offers,
  providersOf,
  resolveCode,
  withHiddenProviders,
} from '../../platform/catalog/widget-codes';
import type { Context } from '../../platform/context/context';
import { storedProportionsOf } from '../../platform/db/assets';
import type { Db } from '../../platform/db/database';
import { previewCatalog } from '../../platform/db/previews';
import { refuse } from '../../platform/refusal';
import { providerAtDesk } from './desk-provider';
import { firstScreenOf } from './first-screen';

const brandOf = async (
  db: Db,
  { code, name, tagline, description, phone, address, color, logo }: Organization,
) => ({
  id: code,
  name,
  tagline,
  description,
  phone,
  color,
  address: address ?? null,
  logo: logo ?? null,
  logoRatio: logo?.startsWith('/') ? await storedProportionsOf(db, basename(logo)) : null,
});

const childOf = ({ code, name, state, bookingUrl }: Business): contract.ChildBusiness => ({
  code,
  name,
  state: { name: stateNames.get(state) ?? state, abbreviation: state },
  bookingUrl: bookingUrl ?? null,
});

/**
 * Only what can be booked: a service that nobody gives, or a place where nobody works, is left out. So is a
 * hidden service, unless it is `asked` for.
 */
function offerOf(storefront: VirtualStorefront, asked: string[]) {
  const { business } = storefront;
  const listed = business.services.filter(({ key, hidden }) => !hidden || asked.includes(key));
  const servicesAt = (place: string, price: 'price' | 'callOutPrice') => {
    const staff = offeredProviders(storefront).filter(({ hours }) => Object.hasOwn(hours, place));
    const facility = business.facilities.find(({ key }) => key === place);
    const given = listed.filter(
      (each) =>
        each[price] !== undefined &&
        (!facility || each.needs.every((key) => countAt(facility, key) > 0)) &&
        !lacksVideo(storefront, each.key) &&
        staff.some((provider) => offers(provider, each.key)),
    );
    return given.some(({ addOn }) => !addOn) ? given.map(({ key }) => key) : [];
  };

  const facilities = business.facilities
    .map(({ key, name, address, taxPercent }) => ({
      id: key,
      name,
      address,
      taxPercent,
      serviceIds: servicesAt(key, 'price'),
    }))
    .filter(({ serviceIds }) => serviceIds.length > 0);
  const offered = {
    facility: facilities.flatMap(({ serviceIds }) => serviceIds),
    mobile: servicesAt(CALL_OUTS, 'callOutPrice'),
  };

  const services = listed
    .map(
      ({
        key,
        name,
        description,
        category,
        duration,
        price,
        callOutPrice,
        coveredByInsurance,
        identityCheck,
        forms,
        consultation,
        photo,
        addOns,
        ...terms
      }) => ({
        ...priceTermsOf(terms),
        photo,
        addOnIds: addOns?.filter((id) => listed.some((each) => each.key === id)),
        id: key,
        name,
        description,
        duration,
        coveredByInsurance,
        identityCheck,
        hasForms: forms.length > 0,
        needsConsultation: consultation !== undefined,
        consultationFee: business.consultations.find((each) => each.key === consultation)?.fee,
        categoryId: category ?? null,
        facilityPrice: offered.facility.includes(key) ? (price ?? null) : null,
        mobilePrice: offered.mobile.includes(key) ? (callOutPrice ?? null) : null,
      }),
    )
    .filter(({ facilityPrice, mobilePrice }) => facilityPrice !== null || mobilePrice !== null);

  return {
    kinds: visitKinds.filter((kind) => offered[kind].length > 0),
    facilities,
    services,
    categories: business.categories
      .filter(({ key }) => services.some(({ categoryId }) => categoryId === key))
      .map(({ key, name }) => ({ id: key, name })),
  };
}

/** All that a first screen shows. `origin` is the page's that asks, if any, and `asked` are keys of services. */
export async function widgetOf(
  { db, publicUrl, video }: Context,
  catalog: Catalog,
  code: string,
  origin: string | null,
  asked: string[] = [],
): Promise<contract.Widget> {
  const opened = resolveCode(catalog, code) ?? refuse('widget.notFound');
  const children = catalog.businesses.filter(({ status }) => status !== 'inactive');
  const originAllowed =
    origin === null ||
    ('business' in opened ? [opened.business] : catalog.businesses).some((each) =>
      allowsOrigin(each, origin, publicUrl),
    );

  if ('organization' in opened) {
    return {
      business: {
        ...(await brandOf(db, opened.organization)),
        currency: children[0]?.currency ?? 'USD',
        status: 'live',
      },
      originAllowed,
      children: children.map(childOf),
      provider: null,
      parentCode: null,
      kinds: [],
      facilities: [],
      categories: [],
      services: [],
      groupDiscount: null,
      hasBenefits: false,
      hasVirtual: false,
      programIds: [],
      mapsKey: null,
      hasSupport: false,
      asksDetails: false,
    };
  }

  const { business, provider, asParent } = opened;
  const storefront = { business, provider, video };
  const programIds = offeredPrograms(storefront).map(({ key }) => key);
  const canSwitch = !provider && children.some((child) => child !== business);
  return {
    ...offerOf(storefront, asked),
    originAllowed,
    business: {
      ...(await brandOf(db, business)),
      ...(await ratingOf({ db, business }, providersOf(storefront))),
      bookingUrl: provider ? null : business.bookingUrl,
      currency: business.currency,
      status: business.status,
    },
    children: asParent ? [childOf(business)] : [],
    provider: provider && { id: provider.key, name: provider.name },
    parentCode: canSwitch ? (catalog.organization?.code ?? null) : null,
    taxPercent: business.taxPercent,
    groupDiscount: business.groupDiscount ?? null,
    hasBenefits:
      business.features.memberships &&
      Boolean(business.plans.length > 0 || business.rewardClub || business.referrals),
    hasShop: hasShop(business),
    hasVirtual: listedOffers(storefront).length + programIds.length > 0,
    programIds,
    hasConsultations: business.consultations.length > 0,
    hasPrograms: business.programs.length > 0,
    mapsKey: business.mapsKey ?? null,
    hasSupport: business.features.support,
    asksDetails: business.signUp === 'full' || business.identityCheck,
  };
}

export const widgetHandlers = serving(contract, {
  async openWidget({ code }, scope) {
    const preview = await previewCatalog(scope, code);
    const asked = ['service-id', 'services'].flatMap((name) => scope.query.get(name)?.split(',') ?? []);
    const widget = await widgetOf(scope, preview ?? scope.catalog, code, scope.headers.get('Origin'), asked);
    const wantsMarkup = scope.query.has('markup') && !preview;
    return {
      ...widget,
      markup: wantsMarkup ? await firstScreenOf(scope, widget, code, scope.query) : undefined,
    };
  },
});

export const deskMenuHandlers = serving(deskMenu, {
  getDeskMenu(_, scope) {
    const { catalog, business } = scope;
    const businesses = [withHiddenProviders(business)];
    const everyService = business.services.map(({ key }) => key);
    return widgetOf(scope, { ...catalog, businesses }, business.code, null, everyService);
  },

  getDeskProvider: ({ id }, scope) => providerAtDesk(scope, id),

  listDeskProviders: ({ visit }, { business }) =>
    planVisit({ business: withHiddenProviders(business), provider: null }, visit).providers.map(
      ({ key, name }) => ({ id: key, name }),
    ),
});
