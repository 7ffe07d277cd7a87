import { randomBytes } from 'node:crypto';
import type Stripe from 'stripe';
import type { TypedCard } from '../../src/contract/sandbox-card';
import { DAY, HOUR } from '../../src/domain/time';
import { type ErrorCode, Failure, invalid, type Params, type Part, type With } from './stripe-double-types';

/** As in Stripe's test mode, the bank challenges this card every time. */
export const ALWAYS_CHALLENGED = '4000002760003184';

const brands: Record<string, string> = {
  34: 'amex',
  37: 'amex',
  35: 'jcb',
  54: 'mastercard',
  60: 'discover',
};

type Method = With<Stripe.PaymentMethod, 'id' | 'card'>;
type Setup = With<Stripe.SetupIntent, 'id' | 'status' | 'client_secret'> & { payment_method: Method };
type Intent = With<Stripe.PaymentIntent, 'id' | 'status' | 'amount' | 'amount_received' | 'created'>;
type Refund = With<Stripe.Refund, 'id' | 'amount' | 'created'>;
type Dispute = With<Stripe.Dispute, 'id'>;
export type Event = { id: string; created: number; type: Stripe.Event['type']; data: { object: object } };
type Entered = TypedCard & { wallet?: 'apple_pay' | 'google_pay' };

const newId = (prefix: string) => `${prefix}_${randomBytes(12).toString('hex')}`;
const found = <Item extends { id: string }>(items: Item[], id: unknown): Item =>
  items.find((each) => each.id === id) ?? invalid('resource_missing');

/** One Stripe account's records and rules. Lists are oldest first. */
export function openAccount(now: () => number) {
  const seconds = (later = 0) => Math.floor((now() + later) / 1000);
  const customers: With<Stripe.Customer, 'id'>[] = [];
  const methods: Method[] = [];
  const setups: Setup[] = [];
  const intents: Intent[] = [];
  const refunds: Refund[] = [];
  const disputes: Dispute[] = [];
  const events: Event[] = [];
  const tokens = new Map<string, { card: Entered; until: number }>();
  const numbers = new Map<unknown, string>();
  const deadlines = new Map<Intent, number>();
  const quirks = { holdLasts: undefined as number | undefined, declinesAll: false };

  const announce = (type: Event['type'], object: object) =>
    events.push({ id: newId('evt'), created: seconds(), type, data: { object: structuredClone(object) } });

  const hasExpired = ({ card }: Method) => Date.UTC(card?.exp_year ?? 0, card?.exp_month ?? 0) <= now();
  const cardError = (code: ErrorCode) => ({ type: 'card_error', code }) as const;

  function approve(intent: Intent, lasts: number): void {
    const isHold = intent.capture_method === 'manual';
    const deadline = seconds(quirks.holdLasts ?? lasts);
    if (isHold) deadlines.set(intent, deadline);
    const charge: Part<Stripe.Charge> = {
      id: newId('ch'),
      payment_method_details: { card: isHold ? { capture_before: deadline } : {} },
    };
    intent.latest_charge = charge;
    intent.status = isHold ? 'requires_capture' : 'succeeded';
    intent.amount_received = isHold ? 0 : intent.amount;
    announce(isHold ? 'payment_intent.amount_capturable_updated' : 'payment_intent.succeeded', intent);
  }

  function decline(intent: Intent, code: ErrorCode): Failure {
    intent.status = 'requires_payment_method';
    intent.last_payment_error = cardError(code);
    announce('payment_intent.payment_failed', intent);
    return new Failure(402, cardError(code));
  }

  function cancel(intent: Intent, reason: Intent['cancellation_reason'] = null): Intent {
    if (intent.status === 'succeeded' || intent.status === 'canceled')
      invalid('payment_intent_unexpected_state');
    intent.status = 'canceled';
    intent.cancellation_reason = reason;
    intent.last_payment_error = null;
    announce('payment_intent.canceled', intent);
    return intent;
  }

  function finishSetup(setup: Setup): void {
    setup.status = 'succeeded';
    setup.payment_method.customer = String(setup.customer);
  }

  function setUp({ customer, confirmation_token: token }: Params<'setup'>): Setup {
    found(customers, customer);
    const { card, until } = tokens.get(token) ?? invalid('resource_missing', 'confirmation_token');
    tokens.delete(token);
    if (until < now()) invalid('resource_missing', 'confirmation_token');
    const [year, month] = card.expiry.split('-').map(Number);
    const method: Method = {
      id: newId('pm'),
      customer: null,
      metadata: {},
      card: {
        brand: brands[card.number.slice(0, 2)] ?? 'visa',
        last4: card.number.slice(-4),
        exp_year: year,
        exp_month: month,
        fingerprint: Buffer.from(card.number).toString('base64'),
        wallet: card.wallet ? { type: card.wallet } : null,
      },
    };
    if (hasExpired(method)) throw new Failure(402, cardError('expired_card'));
    if (card.zip === '46282') throw new Failure(402, cardError('card_declined'));
    methods.push(method);
    numbers.set(method.id, card.number);
    const id = newId('seti');
    const setup: Setup = {
      id,
      customer,
      status: 'requires_action',
      client_secret: newId(`${id}_secret`),
      payment_method: method,
    };
    setups.push(setup);
    if (card.number !== ALWAYS_CHALLENGED) finishSetup(setup);
    return setup;
  }

  function pay({
    amount,
    customer,
    payment_method,
    off_session: isAway,
    ...asked
  }: Params<'payment'>): Intent {
    if (amount < 50) invalid('amount_too_small', 'amount');
    const method = found(methods, payment_method);
    if (method.customer !== customer) invalid('resource_missing', 'payment_method');
    const id = newId('pi');
    const intent: Intent = {
      id,
      amount,
      customer,
      payment_method,
      amount_received: 0,
      capture_method: asked.capture_method,
      metadata: asked.metadata,
      client_secret: newId(`${id}_secret`),
      created: seconds(),
      status: 'requires_action',
      latest_charge: null,
    };
    intents.push(intent);
    const number = numbers.get(method.id);
    if (hasExpired(method)) throw decline(intent, 'expired_card');
    if (number === '4000000000000341' || quirks.declinesAll) throw decline(intent, 'card_declined');
    if (number === ALWAYS_CHALLENGED && isAway) throw decline(intent, 'authentication_required');
    if (number !== ALWAYS_CHALLENGED)
      approve(intent, isAway && method.card?.brand === 'visa' ? 4 * DAY + 18 * HOUR : 7 * DAY);
    return intent;
  }

  function capture(intent: Intent, amount: number): Intent {
    if (intent.status !== 'requires_capture') invalid('payment_intent_unexpected_state');
    if (amount > intent.amount) invalid('amount_too_large', 'amount_to_capture');
    if (amount < 50) invalid('amount_too_small', 'amount_to_capture');
    intent.status = 'succeeded';
    intent.amount_received = amount;
    announce('payment_intent.succeeded', intent);
    return intent;
  }

  function refund({ payment_intent, amount, metadata }: Params<'refund'>): Refund {
    const intent = found(intents, payment_intent);
    if (intent.status !== 'succeeded') invalid('payment_intent_unexpected_state');
    if (disputes.some((each) => each.payment_intent === payment_intent && each.status !== 'won'))
      invalid('charge_disputed');
    const left = refunds
      .filter((each) => each.payment_intent === payment_intent && each.status !== 'failed')
      .reduce((rest, each) => rest - each.amount, intent.amount_received);
    if (amount > left) invalid(left > 0 ? 'amount_too_large' : 'charge_already_refunded', 'amount');
    const { customer } = intent;
    const made: Refund = {
      id: newId('re'),
      payment_intent,
      amount,
      metadata,
      customer,
      created: seconds(),
      status: 'pending',
    };
    refunds.push(made);
    announce('refund.created', made);
    return made;
  }

  /** What the browser and the banks do. */
  const outside = {
    token(card: Entered): string {
      const token = newId('ctoken');
      tokens.set(token, { card, until: now() + 12 * HOUR });
      return token;
    },
    answerChallenge(secret: string, passes = true): void {
      const isOpen = (each: Setup | Intent) =>
        each.client_secret === secret && each.status === 'requires_action';
      const [setup, intent] = [setups.find(isOpen), intents.find(isOpen)];
      if (setup && passes) finishSetup(setup);
      else if (setup) setup.status = 'requires_payment_method';
      else if (intent && passes) approve(intent, 7 * DAY);
      else if (intent) decline(intent, 'payment_intent_authentication_failure');
    },
    settleRefunds(): void {
      for (const each of refunds) if (each.status === 'pending') each.status = 'succeeded';
    },
    failRefund(failed: Refund): void {
      failed.status = 'failed';
      announce('refund.failed', failed);
    },
    dispute({ id: payment_intent, amount_received: amount }: Intent): Dispute {
      const evidence_details = { due_by: seconds(10 * DAY) };
      const made: Dispute = {
        id: newId('dp'),
        payment_intent,
        amount,
        evidence_details,
        created: seconds(),
        status: 'needs_response',
      };
      disputes.push(made);
      announce('charge.dispute.created', made);
      return made;
    },
    closeDispute(dispute: Dispute, status: 'won' | 'lost'): void {
      dispute.status = status;
      announce('charge.dispute.closed', dispute);
    },
    reissue(method: Method, card: Method['card']): void {
      method.card = { ...method.card, ...card };
      announce('payment_method.automatically_updated', method);
    },
    dropOldHolds(): void {
      for (const [intent, deadline] of deadlines)
        if (intent.status === 'requires_capture' && deadline <= seconds()) cancel(intent, 'automatic');
    },
  };

  function addCustomer({ metadata }: Params<'customer'>) {
    customers.push({ id: newId('cus'), metadata });
    return customers.at(-1);
  }

  const records = { customers, methods, setups, intents, refunds, disputes, events };
  return { ...records, ...outside, quirks, found, addCustomer, setUp, pay, capture, cancel, refund };
}
