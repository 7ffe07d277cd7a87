import type { Call } from '../../../contract/call';
import { parseJsonObject } from '../../platform/api/body';
import { refuseField } from '../../platform/refusal';
import { isForWidget } from './access';

export const CALL_HEADERS = ['Authorization', 'Idempotency-Key', 'X-User-Detail-Id', 'X-White-Label'];

/** An upload reports its progress, for which a browser asks first in any case. */
export const takesHeadersInBody = ({ access, multipart }: Call): boolean => isForWidget(access) && !multipart;

/**
 * A browser asks before it sends such headers to another origin, once for each address, which costs every step of a
 * booking a round trip. A POST of plain text needs no asking. No call uses a cookie, so the asking guarded nothing.
 */
export const hasHeadersInBody = (call: Call, headers: Headers): boolean =>
  takesHeadersInBody(call) &&
  headers.get('Content-Type')?.startsWith('text/plain') === true &&
  !headers.has('X-White-Label');

/** The request's headers with the call's own added, and its input. A body can never speak for `Origin` or the like. */
export function unpack(sent: Headers, bytes: Uint8Array): { headers: Headers; body: object } {
  const { $headers, ...body } = parseJsonObject(bytes) as { $headers?: Record<string, unknown> | null };
  const headers = new Headers(sent);
  for (const name of CALL_HEADERS) {
    const value = $headers?.[name];
    if (value === undefined) continue;
    if (typeof value !== 'string' || !/^[\x20-\x7e]*$/.test(value)) refuseField(name, 'field.invalid');
    headers.set(name, value);
  }
  return { headers, body };
}
