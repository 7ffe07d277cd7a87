import type * as v from 'valibot';
import type { Permission } from '../domain/permissions';
import { nothing } from './shapes';

/**
 * - `public`: a read that any origin may make. A sign-in is used if one is sent.
 * - `guest`: needs no sign-in, but only the business's allowed origins may make it.
 * - `client`: needs a client's sign-in, from an allowed origin.
 * - `affiliate`: the same, by an account whose address the business file lists as an affiliate's.
 * - `staffGuest`: signs staff in. Like the two below, it is taken from the server's own origin only.
 * - `staff`: needs the desk's sign-in, and no business.
 * - a permission: needs the desk's sign-in, by someone who has it in the business that `X-White-Label` names.
 */
export type Access = 'public' | 'guest' | 'client' | 'affiliate' | 'staffGuest' | 'staff' | Permission;

export interface Call {
  /** The path under `/api/v1/`. */
  name: string;
  /** A GET's input has at most one key, whose value ends the path. A POST's input is its JSON body. */
  method: 'GET' | 'POST';
  access: Access;
  /** An API key is refused, whatever its role. */
  peopleOnly?: true;
  /** The call costs money, so it needs an `Idempotency-Key` header. */
  idempotent?: true;
  /** Like an `idempotent` call of the widget's, it may be refused with `payment.needsApproval`, and then sent again. */
  takesPayment?: true;
  /** The body is `multipart/form-data`, whose upload a browser can show the progress of. */
  multipart?: true;
  /** In bytes, where the usual 64 kB is too little. */
  largestBody?: number;
  /** It carries settings, which may be deeper and have more parts than other input, and have a check of their own. */
  hasSettings?: true;
  input: v.GenericSchema<object>;
  output: v.GenericSchema;
}

/** What a caller passes. */
export type InputOf<C extends Call> = v.InferInput<C['input']>;
/** What the handler gets, once the input is validated and its defaults are filled in. */
export type RequestOf<C extends Call> = v.InferOutput<C['input']>;
export type OutputOf<C extends Call> = v.InferOutput<C['output']>;

const usual = { method: 'POST' as Call['method'], input: nothing, output: nothing };

type Definition = Pick<Call, 'name' | 'access'> & Partial<Call>;
type Defined<C> = C & Omit<typeof usual, keyof C>;

/** Unless it says otherwise, a call is a POST that takes nothing and returns nothing. */
export const defineCall = <const C extends Definition>(call: C): Defined<C> => ({ ...usual, ...call });
