import { randomUUID } from 'node:crypto';
import { send } from '../../src/client/send';
import type { Call, InputOf } from '../../src/contract/call';
import { saveCard } from '../../src/contract/cards';
import { createBooking, priceOrder } from '../../src/contract/checkout';
import { sandboxToken } from './cards';

export interface SignIn {
  token: string;
  clientId: string;
}

/** Makes calls over HTTP with the widget's own client. A refusal rejects with an `ApiError`, which has a `code`. */
export function callerOf(api: string, code: string, signIn: SignIn | null = null) {
  return <C extends Call>(
    call: C,
    input: InputOf<C>,
    options: { code?: string; idempotencyKey?: string } = {},
  ) => send(call, input, { api, code, signIn, idempotencyKey: call.idempotent && randomUUID(), ...options });
}

type Order = Pick<InputOf<typeof createBooking>, 'visit' | 'start'> & Partial<InputOf<typeof createBooking>>;

/** A signed-in client, and the things that tests most often have one do. */
export function actAs(api: string, code: string, email: string, signIn: SignIn) {
  const call = callerOf(api, code, signIn);

  /** What `createBooking` takes, with the totals that the server quotes. It pays at the visit unless told. */
  async function prepare(order: Order): Promise<InputOf<typeof createBooking>> {
    const { bill } = await call(priceOrder, order);
    return {
      expectedTotal: bill.total,
      expectedDue: bill.due,
      acceptsRequirements: true,
      payment: { method: 'atVisit' },
      ...order,
    };
  }

  return {
    id: signIn.clientId,
    token: signIn.token,
    email,
    call,
    prepare,
    book: async (order: Order) => call(createBooking, await prepare(order)),
    /** Saves a card, and returns the `payment` that pays with it. */
    async addCard(token = sandboxToken()) {
      return { method: 'card' as const, cardId: (await call(saveCard, { token })).id };
    },
  };
}
