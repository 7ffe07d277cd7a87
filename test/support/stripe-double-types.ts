// Unlike the other tests, the Stripe double is type-checked. `npm run check` so holds every parameter that it takes,
// and every field, status and error code that it sends, to the types that Stripe publishes.

import type Stripe from 'stripe';
import * as v from 'valibot';

/** Stripe's types let any other text pass for a status or a code. These do not. */
type Named<Text> = Text extends string ? (string extends Text ? never : Text) : never;
type Strict<Text> = [Named<Text>] extends [never] ? Text : Named<Text>;
type Inside<Value> = Value extends string ? never : Value extends object ? Part<Value> : Value;

/** Some of an object's fields, at any depth. */
export type Part<Whole> = {
  [Key in keyof Whole]?: Inside<Whole[Key]> | Strict<Extract<Whole[Key], string>>;
};

export type With<Whole, Key extends keyof Whole> = Part<Whole> & Required<Pick<Part<Whole>, Key>>;

export type ErrorCode = Named<Stripe.PaymentIntent.LastPaymentError.Code>;

export class Failure extends Error {
  constructor(
    readonly status: number,
    readonly error: Part<Stripe.PaymentIntent.LastPaymentError>,
  ) {
    super(error.code);
  }
}

export function invalid(code: ErrorCode, param?: string): never {
  throw new Failure(code === 'resource_missing' ? 404 : 400, { type: 'invalid_request_error', code, param });
}

type Fields<Params> = { [Key in keyof Params]: v.GenericSchema<unknown, Params[Key]> };

const whole = v.pipe(v.string(), v.digits(), v.transform(Number));
const flag = v.pipe(
  v.picklist(['true', 'false']),
  v.transform((text) => text === 'true'),
);
const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(
    v.record(v.pipe(v.string(), v.digits()), item),
    v.transform((items) => Object.values(items) as v.InferOutput<Item>[]),
  );
const expand = v.optional(listOf(v.string()));
const metadata = v.optional(v.record(v.string(), v.string()), {});
const cardsOnly = listOf(v.literal('card'));
const page = { limit: v.optional(whole), starting_after: v.optional(v.string()) };
const created = v.strictObject({ gte: whole });

/** Anything else is refused, as Stripe refuses what it does not know. No name or description can get through. */
export const params = {
  none: v.strictObject({}),
  read: v.strictObject({ expand } satisfies Fields<Stripe.PaymentIntentRetrieveParams>),
  customer: v.strictObject({ metadata } satisfies Fields<Stripe.CustomerCreateParams>),
  wallet: v.strictObject({
    ...page,
    type: v.literal('card'),
  } satisfies Fields<Stripe.CustomerListPaymentMethodsParams>),
  label: v.strictObject({ metadata } satisfies Fields<Stripe.PaymentMethodUpdateParams>),
  setup: v.strictObject({
    customer: v.string(),
    confirmation_token: v.string(),
    allowed_payment_method_types: cardsOnly,
    usage: v.literal('off_session'),
    confirm: flag,
    use_stripe_sdk: flag,
  } satisfies Fields<Stripe.SetupIntentCreateParams>),
  payment: v.strictObject({
    amount: whole,
    currency: v.picklist(['usd', 'cad', 'eur', 'gbp', 'aud']),
    customer: v.string(),
    payment_method: v.string(),
    allowed_payment_method_types: cardsOnly,
    capture_method: v.picklist(['manual', 'automatic']),
    confirm: flag,
    off_session: v.optional(flag),
    use_stripe_sdk: v.optional(flag),
    metadata,
    expand,
  } satisfies Fields<Stripe.PaymentIntentCreateParams>),
  capture: v.strictObject({ amount_to_capture: whole } satisfies Fields<Stripe.PaymentIntentCaptureParams>),
  payments: v.strictObject({
    ...page,
    created,
    expand,
    customer: v.optional(v.string()),
  } satisfies Fields<Stripe.PaymentIntentListParams>),
  refund: v.strictObject({
    payment_intent: v.string(),
    amount: whole,
    metadata,
  } satisfies Fields<Stripe.RefundCreateParams>),
  refunds: v.strictObject({ ...page, created } satisfies Fields<Stripe.RefundListParams>),
  events: v.strictObject({
    ...page,
    created,
    types: listOf(v.string()),
  } satisfies Fields<Stripe.EventListParams>),
};

export type Params<Name extends keyof typeof params> = v.InferOutput<(typeof params)[Name]>;
