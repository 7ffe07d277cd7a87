import * as v from 'valibot';
import { says } from '../findings';
import { businessForms } from '../forms/business-forms';
import { languages } from '../language';
import { affiliate, providerCommission } from './commission';
import {
  deposit,
  giftCard,
  giftCardSales,
  payments,
  plan,
  policy,
  promoCode,
  referrals,
  retailItem,
  rewardClub,
  servicePackage,
} from './offers';
import { reminderHours, texts } from './texts';
import {
  address,
  between,
  color,
  count,
  date,
  deaNumber,
  dollars,
  email,
  flag,
  key,
  link,
  list,
  neededForm,
  optionalWording,
  origin,
  percent,
  secretName,
  state,
  text,
  timeZone,
  weeklyHours,
  wording,
  zip,
} from './values';
import { consultation, program } from './virtual-care';

/** The name under which a provider's hours for call-outs are listed, beside those for each facility. */
export const CALL_OUTS = 'callOuts';

const brand = {
  code: key,
  name: text,
  tagline: optionalWording,
  description: optionalWording,
  phone: text,
  color,
  logo: v.optional(text),
};

const facility = v.strictObject({
  key,
  name: text,
  address,
  timeZone: v.optional(timeZone),
  capacity: v.optional(count(1, 10_000)),
  resources: list(v.strictObject({ key, name: text, count: v.optional(count(1, 1000), 1) })),
  holidays: list(date),
  cancellation: v.optional(policy),
  taxPercent: v.optional(percent),
});

const callOuts = v.strictObject({
  baseZip: zip,
  radiusMiles: v.optional(between(0, 500)),
  zips: list(zip),
  bands: v.pipe(
    v.array(v.strictObject({ upToMiles: between(0, 500), minutes: count(0, 480), fee: dollars })),
    v.nonEmpty(says('emptyList')),
    v.transform((bands) => bands.toSorted((a, b) => a.upToMiles - b.upToMiles)),
  ),
});

const service = v.strictObject({
  key,
  name: wording,
  description: optionalWording,
  category: v.optional(key),
  photo: v.optional(text),
  hidden: flag(false),
  addOn: flag(false),
  addOns: v.optional(v.array(key, says('list'))),
  duration: count(0, 1440),
  buffer: v.optional(count(0, 480), 0),
  extraPerPerson: v.optional(count(0, 480), 0),
  needs: list(key),
  price: v.optional(dollars),
  callOutPrice: v.optional(dollars),
  priceFrom: flag(false),
  unit: v.optional(wording),
  taxable: flag(false),
  deposit: v.optional(deposit),
  coveredByInsurance: flag(false),
  identityCheck: flag(false),
  forms: list(neededForm),
  consultation: v.optional(key),
  minDaysApart: v.optional(count(0, 3660)),
});

const provider = v.strictObject({
  key,
  name: text,
  title: optionalWording,
  bio: optionalWording,
  portrait: v.optional(text),
  hidden: flag(false),
  widgetCode: v.optional(key),
  email: v.optional(email),
  outsideCalendarEnv: v.optional(secretName),
  services: v.optional(v.array(key)),
  licenses: v.pipe(
    v.array(v.strictObject({ state, number: v.optional(text), expires: v.optional(date) })),
    v.nonEmpty(says('emptyList')),
  ),
  deaRegistrations: list(v.strictObject({ state, number: deaNumber, expires: v.optional(date) })),
  hours: v.record(v.string(), weeklyHours),
  commission: providerCommission,
  reviews: list(v.strictObject({ author: text, rating: count(1, 5), text, date })),
});

export const webhookEvents = [
  'booking.created',
  'booking.moved',
  'booking.changed',
  'booking.cancelled',
  'booking.completed',
  'booking.missed',
  'consultation.created',
  'consultation.moved',
  'consultation.cancelled',
  'consultation.completed',
  'lab.booked',
  'order.placed',
  'program.cancelled',
] as const;

const webhook = v.strictObject({
  url: v.pipe(
    text,
    v.check((url) => /^https?:\/\/\S+$/.test(url) && URL.canParse(url), says('link')),
  ),
  secretEnv: secretName,
  events: v.optional(v.array(v.picklist(webhookEvents), says('list'))),
});

export const currencies = ['USD', 'CAD', 'EUR', 'GBP', 'AUD'] as const;

const business = v.strictObject({
  ...brand,
  email: v.optional(email),
  language: v.optional(v.picklist(languages), 'en'),
  address: v.optional(address),
  state,
  timeZone,
  currency: v.optional(v.picklist(currencies), 'USD'),
  status: v.optional(v.picklist(['live', 'test', 'inactive']), 'live'),
  bookingUrl: v.optional(link),
  allowedOrigins: list(origin),
  mapsKey: v.optional(text),
  signUp: v.optional(v.picklist(['short', 'full']), 'short'),
  identityCheck: flag(false),
  customLoginUrl: v.optional(link),
  supportTopics: list(v.strictObject({ key, name: wording })),
  features: v.optional(
    v.strictObject({
      memberships: flag(true),
      reviews: flag(true),
      support: flag(true),
      waitlist: flag(true),
    }),
    {},
  ),
  termsUrl: v.optional(link),
  privacyUrl: v.optional(link),
  scheduling: v.optional(
    v.strictObject({
      intervalMinutes: v.optional(count(15, 1440), 15),
      noticeMinutes: v.optional(count(0, 43_200), 120),
      horizonDays: v.optional(count(1, 730), 90),
      maxUpcoming: v.optional(count(1, 1000), 10),
      reminderHours: v.optional(reminderHours),
    }),
    {},
  ),
  holidays: list(date),
  cancellation: v.optional(policy, { freeHours: 24, feePercent: 0 }),
  requirements: list(wording),
  payments: v.optional(payments, {}),
  taxPercent: v.optional(percent),
  facilities: list(facility),
  callOuts: v.optional(callOuts),
  categories: list(v.strictObject({ key, name: wording })),
  services: list(service),
  retail: list(retailItem),
  packages: list(servicePackage),
  consultations: list(consultation),
  programs: list(program),
  forms: v.optional(businessForms, {}),
  providers: list(provider),
  groupDiscount: v.optional(v.strictObject({ people: count(2, 10), percent })),
  promoCodes: list(promoCode),
  giftCards: list(giftCard),
  giftCardSales: v.optional(giftCardSales),
  plans: list(plan),
  rewardClub: v.optional(rewardClub),
  referrals: v.optional(referrals),
  mail: v.optional(
    v.strictObject({ wording: v.optional(v.record(v.string(), wording, says('notSettings')), {}) }),
  ),
  texts: v.optional(texts),
  webhooks: list(webhook),
});

export const businessFile = v.strictObject({
  format: v.literal(1, says('format')),
  revision: v.optional(count(0, 1e9)),
  organization: v.optional(v.strictObject({ ...brand, address: v.optional(address) })),
  businesses: v.pipe(v.array(business, says('list')), v.nonEmpty(says('emptyList'))),
  affiliates: list(affiliate),
});

/** A business file as it is written. */
export type BusinessFile = v.InferInput<typeof businessFile>;
/** A business file as it is read: with its defaults, and with money in cents. */
export type Catalog = v.InferOutput<typeof businessFile>;
export type WrittenBusiness = BusinessFile['businesses'][number];
export type Organization = NonNullable<Catalog['organization']>;
export type Business = Catalog['businesses'][number];
export type Facility = Business['facilities'][number];
export type Service = Business['services'][number];
export type Provider = Business['providers'][number];
export type Plan = Business['plans'][number];
export type WebhookEvent = (typeof webhookEvents)[number];

/** An item of one of a business's lists, as it is written. */
export type Written<List extends keyof WrittenBusiness> =
  NonNullable<WrittenBusiness[List]> extends readonly (infer Item)[] ? Item : never;
