import * as v from 'valibot';
import { visitKinds } from '../domain/visit';
import { defineCall, type OutputOf } from './call';
import { address, cents, localizedText } from './shapes';
import { record } from './wire';

const business = record(
  {
    /** The business's own widget code. */
    id: v.string(),
    name: v.string(),
    tagline: localizedText,
    description: localizedText,
    /** As it should be shown. */
    phone: v.string(),
    address: v.nullable(address),
    /** `#rrggbb`. */
    color: v.string(),
    /** Like every picture: a path on the server, or a full URL. */
    logo: v.nullable(v.string()),
    /** The logo's width over its height, where that is known. */
    logoRatio: v.nullish(v.number()),
    /** The mean of its providers' reviews, to one decimal. */
    rating: v.nullish(v.number()),
    reviewCount: v.optional(v.number()),
    /** The page on which it takes bookings, if that is not its standalone one. */
    bookingUrl: v.nullish(v.string()),
    currency: v.string(),
    status: v.picklist(['live', 'test', 'inactive']),
  },
  {
    id: 'businessId',
    name: 'businessName',
    tagline: 'businessTagline',
    description: 'businessDescription',
    phone: 'businessPhoneNumber',
    color: 'widgetBannerColor',
    logo: 'businessProfilePic',
    rating: 'businessRating',
  },
);

const facility = record(
  {
    id: v.string(),
    name: v.string(),
    address,
    serviceIds: v.array(v.string()),
    taxPercent: v.optional(v.number()),
  },
  { id: 'facilityId', name: 'facilityName' },
);

const service = record(
  {
    id: v.string(),
    name: localizedText,
    description: localizedText,
    /** Null for an add-on, which is booked only beside a service. */
    categoryId: v.nullable(v.string()),
    photo: v.nullish(v.string()),
    /** The add-ons that go with it. Left out, they all do. */
    addOnIds: v.optional(v.array(v.string())),
    duration: v.number(),
    /** Null where the service is not offered that way. */
    facilityPrice: v.nullable(cents),
    mobilePrice: v.nullable(cents),
    /** The price is the least that it costs. */
    priceFrom: v.optional(v.boolean()),
    /** The price is for one of these, and staff count them at the visit. */
    unit: v.optional(localizedText),
    taxable: v.optional(v.boolean()),
    coveredByInsurance: v.boolean(),
    /** It names consent or intake forms, which `checkVisitForms` tells about. */
    hasForms: v.boolean(),
    /** A visit with it is a request until a doctor has approved it. */
    needsConsultation: v.boolean(),
    /** What that consultation costs. */
    consultationFee: v.optional(cents),
    identityCheck: v.boolean(),
  },
  {
    id: 'serviceId',
    name: 'serviceName',
    facilityPrice: 'facilityBookingPrice',
    mobilePrice: 'callOutBookingPrice',
    coveredByInsurance: 'isServiceConsideredForInsurance',
  },
);

const child = record(
  {
    code: v.string(),
    name: v.string(),
    state: v.object({ name: v.string(), abbreviation: v.string() }),
    /** Where the state picker sends a client. Null means the child's standalone page. */
    bookingUrl: v.nullable(v.string()),
  },
  { code: 'widgetCode' },
);

/**
 * Returns all that a first screen shows, with no preflight. `code` is a business's, a provider's, a parent's, an
 * affiliate's or an RSVP token.
 */
export const openWidget = defineCall({
  name: 'VerifyWidgetCodeByEntityType',
  method: 'GET',
  access: 'public',
  input: v.object({ code: v.string() }),
  output: record(
    {
      business,
      /** Set when the code is one provider's own; the lists below then hold only what they offer. */
      provider: v.nullable(v.object({ id: v.string(), name: v.string() })),
      /** The parent's code, when it has another child to switch to. */
      parentCode: v.nullable(v.string()),
      children: v.array(child),
      kinds: v.array(v.picklist(visitKinds)),
      facilities: v.array(facility),
      categories: v.array(v.object({ id: v.string(), name: localizedText })),
      services: v.array(service),
      /** False if the page that asks is not among the allowed origins, so that nobody could sign in there. */
      originAllowed: v.optional(v.boolean()),
      /** On taxable services, unless the facility has its own. */
      taxPercent: v.optional(v.number()),
      groupDiscount: v.nullable(v.object({ people: v.number(), percent: v.number() })),
      /** Whether the business has a membership plan, a reward club or referrals. */
      hasBenefits: v.boolean(),
      /** Whether it lists a package, or sells gift cards online. */
      hasShop: v.optional(v.boolean()),
      /** Whether `listVirtualServices` has anything. */
      hasVirtual: v.boolean(),
      /** The programs among them, which a link or an element may name as its service. */
      programIds: v.array(v.string()),
      /** Whether the business has any, on offer here or not, and so lists them under My appointments. */
      hasConsultations: v.optional(v.boolean()),
      hasPrograms: v.optional(v.boolean()),
      /** A browser key for Google Maps. Null keeps Google off the page. */
      mapsKey: v.nullable(v.string()),
      /** Whether the help form is switched on. */
      hasSupport: v.boolean(),
      /** Whether `getAccountNeeds` can ask for something, whatever the services. */
      asksDetails: v.boolean(),
      /** The first screen, for the element to show until its script arrives. A back end may leave it out. */
      markup: v.optional(v.object({ html: v.string(), css: v.string(), language: v.string() })),
    },
    { children: 'childBusiness', categories: 'serviceCategoriesList' },
  ),
});

export type Widget = OutputOf<typeof openWidget>;
export type ChildBusiness = Widget['children'][number];
export type Service = Widget['services'][number];
