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
  /** The widget code, unique in the file. */
  code: key,
  /** Shown as written. */
  name: text,
  /** A short line. */
  tagline: optionalWording,
  /** A longer text. */
  description: optionalWording,
  /** Shown as written. */
  phone: text,
  /** The banner color, from which the theme is made. */
  color,
  /** A [picture](#pictures). */
  logo: v.optional(text),
};

const facility = v.strictObject({
  /** Id. */
  key,
  /** Name. */
  name: text,
  /** Its state decides which license a provider needs. */
  address,
  /** Overrides the business's. */
  timeZone: v.optional(timeZone),
  /** The most clients at once. */
  capacity: v.optional(count(1, 10_000)),
  /** [Rooms and devices](#rooms-and-devices). */
  resources: list(
    v.strictObject({
      /** Id. */
      key,
      /** Name. */
      name: text,
      /** How many. */
      count: v.optional(count(1, 1000), 1),
    }),
  ),
  /** When it alone is closed. */
  holidays: list(date),
  /** Overrides the business's. */
  cancellation: v.optional(policy),
  /** Overrides the business's. */
  taxPercent: v.optional(percent),
});

const callOuts = v.strictObject({
  /** Where distances are measured from. */
  baseZip: zip,
  /** The service area. Give this, `zips` or both. */
  radiusMiles: v.optional(between(0, 500)),
  /** Codes that are served. */
  zips: list(zip),
  /** By distance. */
  bands: v.pipe(
    v.array(
      v.strictObject({
        /** The distance. */
        upToMiles: between(0, 500),
        /** Needed between stops that far apart. */
        minutes: count(0, 480),
        /** For an address that far from the base. */
        fee: dollars,
      }),
    ),
    v.nonEmpty(says('emptyList')),
    v.transform((bands) => bands.toSorted((a, b) => a.upToMiles - b.upToMiles)),
  ),
});

const service = v.strictObject({
  /** Id. */
  key,
  /** Name. */
  name: wording,
  /** Description. */
  description: optionalWording,
  /** Its category, unless it is an add-on. */
  category: v.optional(key),
  /** A [picture](#pictures). */
  photo: v.optional(text),
  /** Off the online menu, and [booked by its link](settings.md#hidden-services-and-providers). */
  hidden: flag(false),
  /** Booked only beside a service. */
  addOn: flag(false),
  /** Its add-ons: all by default, or `[]` for none. */
  addOns: v.optional(v.array(key, says('list'))),
  /** Minutes with the client. An add-on may take 0. */
  duration: count(0, 1440),
  /** Minutes to set up and clear away. */
  buffer: v.optional(count(0, 480), 0),
  /** Minutes for each further person. */
  extraPerPerson: v.optional(count(0, 480), 0),
  /** Its [rooms and devices](#rooms-and-devices). */
  needs: list(key),
  /** At a facility. A service needs a price, and is offered only where it has one. */
  price: v.optional(dollars),
  /** On a call-out. */
  callOutPrice: v.optional(dollars),
  /** The price is [a minimum](payments.md#estimates): "From $650". */
  priceFrom: flag(false),
  /** What the price is for: "$13 a unit". */
  unit: v.optional(wording),
  /** Adds tax, and needs a `taxPercent`. */
  taxable: flag(false),
  /** Overrides the business's. An `amount` is for each person, and 0 asks for none. */
  deposit: v.optional(deposit),
  /** The client pays nothing. */
  coveredByInsurance: flag(false),
  /** As the business's, for this service. */
  identityCheck: flag(false),
  /** What each person must sign. */
  forms: list(neededForm),
  /** The one that must approve it first. */
  consultation: v.optional(key),
  /**
   * The fewest [days between one person's doses](forms.md#days-between-doses). Its forms set the
   * default.
   */
  minDaysApart: v.optional(count(0, 3660)),
});

const provider = v.strictObject({
  /** The same key in two businesses is one person, with one calendar. */
  key,
  /** Name. */
  name: text,
  /** Title. */
  title: optionalWording,
  /** Biography. */
  bio: optionalWording,
  /** A [picture](#pictures). */
  portrait: v.optional(text),
  /** Not offered online, and [booked by their link](settings.md#hidden-services-and-providers). */
  hidden: flag(false),
  /** Books this provider alone. */
  widgetCode: v.optional(key),
  /** Where they hear of bookings. Clients never see it. */
  email: v.optional(email),
  /** The address of [their own calendar](notices.md#busy-times-from-another-calendar). */
  outsideCalendarEnv: v.optional(secretName),
  /** Their services and add-ons: all by default. */
  services: v.optional(v.array(key)),
  /** Where they may practice. */
  licenses: v.pipe(
    v.array(
      v.strictObject({
        /** State. */
        state,
        /** Number. */
        number: v.optional(text),
        /** Expiry. */
        expires: v.optional(date),
      }),
    ),
    v.nonEmpty(says('emptyList')),
  ),
  /** The one in force for the state goes in a [pharmacy order](programs.md#the-pharmacy). */
  deaRegistrations: list(
    v.strictObject({
      /** State. */
      state,
      /** Its check digit is tested. A hospital's suffix may follow. */
      number: deaNumber,
      /** Expiry. */
      expires: v.optional(date),
    }),
  ),
  /** Under a facility's key, `callOuts` or `virtual`. */
  hours: v.record(v.string(), weeklyHours),
  /** What they [earn](#affiliates-and-commission). */
  commission: providerCommission,
  /** Existing reviews. */
  reviews: list(
    v.strictObject({
      /** Author. */
      author: text,
      /** Stars. */
      rating: count(1, 5),
      /** Text. */
      text,
      /** Date. */
      date,
    }),
  ),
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
  /** The receiver. */
  url: v.pipe(
    text,
    v.check((url) => /^https?:\/\/\S+$/.test(url) && URL.canParse(url), says('link')),
  ),
  /** The signing secret. */
  secretEnv: secretName,
  /** By default, all but `order.placed`. */
  events: v.optional(v.array(v.picklist(webhookEvents), says('list'))),
});

export const currencies = ['USD', 'CAD', 'EUR', 'GBP', 'AUD'] as const;

const business = v.strictObject({
  ...brand,
  /** Gets replies, and [mail to staff](notices.md#to-staff). */
  email: v.optional(email),
  /** For mail to staff, and providers' feeds. */
  language: v.optional(v.picklist(languages), 'en'),
  /** Shown in its details and on PDFs. */
  address: v.optional(address),
  /** Two letters, for the state picker. */
  state,
  /** An IANA zone, such as `America/Chicago`. */
  timeZone,
  /** It must match the gateway's account. */
  currency: v.optional(v.picklist(currencies), 'USD'),
  /** `test` books only test accounts, and `inactive` nobody. */
  status: v.optional(v.picklist(['live', 'test', 'inactive']), 'live'),
  /** Where the state picker sends clients, instead of the standalone page. */
  bookingUrl: v.optional(link),
  /** The sites, besides the server's own, where clients may sign in and book, or `"*"`. */
  allowedOrigins: list(origin),
  /** A Google Maps browser key, for address suggestions. Without it, Google is never loaded. */
  mapsKey: v.optional(text),
  /** `full` also asks for a birth date and an address. */
  signUp: v.optional(v.picklist(['short', 'full']), 'short'),
  /** Asks for an SSN or a driver's license before booking. */
  identityCheck: flag(false),
  /** Its own [sign-in page](hosted-sign-in.md). */
  customLoginUrl: v.optional(link),
  /** Replaces the support form's built-in topics. */
  supportTopics: list(
    v.strictObject({
      /** Id. */
      key,
      /** Name. */
      name: wording,
    }),
  ),
  /** Switches. */
  features: v.optional(
    v.strictObject({
      /** Memberships. */
      memberships: flag(true),
      /** Reviews. */
      reviews: flag(true),
      /** Support. */
      support: flag(true),
      /** [Waitlist](waitlist.md). */
      waitlist: flag(true),
    }),
    {},
  ),
  /** Its terms, linked from sign-up. */
  termsUrl: v.optional(link),
  /** Its privacy policy, linked from sign-up. */
  privacyUrl: v.optional(link),
  /** When clients can book. */
  scheduling: v.optional(
    v.strictObject({
      /** The step between start times. */
      intervalMinutes: v.optional(count(15, 1440), 15),
      /** The least time from booking to visit. */
      noticeMinutes: v.optional(count(0, 43_200), 120),
      /** How far ahead clients can book. */
      horizonDays: v.optional(count(1, 730), 90),
      /**
       * The most upcoming visits and calls that [one mailbox](accounts.md#limits-on-booking) can book
       * online.
       */
      maxUpcoming: v.optional(count(1, 1000), 10),
      /** How long beforehand to remind. The default [varies](notices.md#to-clients). */
      reminderHours: v.optional(reminderHours),
    }),
    {},
  ),
  /** Nothing can be booked on these. */
  holidays: list(date),
  /** See [Cancelling](payments.md#cancelling). */
  cancellation: v.optional(policy, { freeHours: 24, feePercent: 0 }),
  /** What clients must agree to at checkout. */
  requirements: list(wording),
  /** There must be at least one way to pay. */
  payments: v.optional(payments, {}),
  /** The [tax](payments.md#tax) on whatever is `taxable`. */
  taxPercent: v.optional(percent),
  /** The places that clients come to. */
  facilities: list(facility),
  /** Leave it out if the business does not travel. */
  callOuts: v.optional(callOuts),
  /** The menu's sections. */
  categories: list(
    v.strictObject({
      /** Id. */
      key,
      /** Name. */
      name: wording,
    }),
  ),
  /** What clients book. */
  services: list(service),
  /** Goods that only the desk can [add to a bill](check-out.md). */
  retail: list(retailItem),
  /** [Visits that are paid for at once](shop.md#packages). */
  packages: list(servicePackage),
  /** Providers with `virtual` hours give [these](consultations.md), and need an `email`. */
  consultations: list(consultation),
  /** A client keeps the terms on which they started a [program](programs.md). */
  programs: list(program),
  /** The consent and intake [forms](forms.md). */
  forms: v.optional(businessForms, {}),
  /** Those who see clients. */
  providers: list(provider),
  /** For parties. */
  groupDiscount: v.optional(
    v.strictObject({
      /** The smallest party. */
      people: count(2, 10),
      /** The discount. */
      percent,
    }),
  ),
  /** [The price](payments.md#the-price) gives the order in which discounts apply. */
  promoCodes: list(promoCode),
  /** Cards already issued. */
  giftCards: list(giftCard),
  /** With this, even as `{}`, and a `gateway`, the shop sells [gift cards](shop.md#gift-cards). */
  giftCardSales: v.optional(giftCardSales),
  /**
   * [Memberships](payments.md#memberships), which need a `gateway`. Members keep the terms on which
   * they joined, and nothing unused carries over.
   */
  plans: list(plan),
  /** A club for clients. */
  rewardClub: v.optional(rewardClub),
  /** For bringing a friend. */
  referrals: v.optional(referrals),
  /** [Your own wording](notices.md#your-own-wording). */
  mail: v.optional(
    v.strictObject({
      /** Replacements, by key and language. */
      wording: v.optional(v.record(v.string(), wording, says('notSettings')), {}),
    }),
  ),
  /** Without this, no [texts](texts.md) are offered. */
  texts: v.optional(texts),
  /** See [Webhooks](notices.md#webhooks). */
  webhooks: list(webhook),
});

export const businessFile = v.strictObject({
  /** The format's version. */
  format: v.literal(1, says('format')),
  /**
   * Written by `wellness export business`, so that [an older file](settings.md#in-a-file)
   * undoes nothing.
   */
  revision: v.optional(count(0, 1e9)),
  /** The parent brand, whose code opens the state picker. */
  organization: v.optional(
    v.strictObject({
      ...brand,
      /** Its address. */
      address: v.optional(address),
    }),
  ),
  /** Each takes the keys of a [brand](#brand), these, and those of the sections below. */
  businesses: v.pipe(v.array(business, says('list')), v.nonEmpty(says('emptyList'))),
  /** A top-level list of those who [refer clients](affiliates.md). */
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
