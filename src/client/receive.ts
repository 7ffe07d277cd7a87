import * as v from 'valibot';
import type { Call, OutputOf } from '../contract/call';
import { envelope, refusal } from '../contract/envelope';
import type { ErrorCode } from '../contract/error-codes';
import { convert } from '../contract/wire';
import { ApiError } from './api-error';

/** The servers that have said that a call's headers may come in its body, which spares a preflight. */
export const takeHeadersInBody = new Set<string | undefined>();

/** The output of a call, checked against the contract. Every failure is an `ApiError`. */
export async function receive<C extends Call>(call: C, pending: Promise<Response>): Promise<OutputOf<C>> {
  const response = await pending.catch(() => {
    throw new ApiError('network.unreachable');
  });
  if (response.headers.has('X-Headers-In-Body')) takeHeadersInBody.add(response.url.split('/api/v1/')[0]);
  const reply = v.safeParse(envelope, await response.json().catch(() => null));
  // A 5xx with no envelope is a proxy that cannot reach the server.
  if (!reply.success) throw new ApiError(response.status >= 500 ? 'network.unreachable' : 'network.badReply');

  const { message, data } = reply.output;
  if (!response.ok) {
    throw new ApiError(message as ErrorCode, response.status, v.is(refusal, data) ? data.fields : []);
  }
  const output = v.safeParse(call.output, convert('fromWire', call.output, data));
  if (!output.success) throw new ApiError('network.badReply');
  return output.output;
}
