import type { Call } from '../../contract/call';
import { openWidget } from '../../contract/widget';
import { allowsOrigin, findStorefront } from '../catalog/widget-codes';
import type { Context } from '../context';
import { signedInClient } from '../modules/sign-in/clients';
import { refuse, refuseField } from '../refusal';

function requiredHeader(headers: Headers, name: string): string {
  const value = headers.get(name) || refuseField(name, 'field.required');
  return /^[\x20-\x7e]{1,400}$/.test(value) ? value : refuseField(name, 'field.invalid');
}

/** Lets a request in, or refuses it. What is returned is the scope that the call's handler is promised. */
export async function admit(
  context: Context,
  call: Call,
  headers: Headers,
  remoteAddress: string,
): Promise<object> {
  const catalog = await context.catalogs.current();
  if (call === openWidget) return { ...context, catalog };

  const storefront =
    findStorefront(catalog, requiredHeader(headers, 'X-White-Label')) ?? refuse('widget.notFound');
  // Only a browser sends an origin, and only a browser can be made to call on another site's behalf.
  const origin = headers.get('Origin');
  const trusted = origin === null || allowsOrigin(storefront.business, origin, context.publicUrl);
  if (!trusted && call.access !== 'public') refuse('request.originNotAllowed');

  const client = trusted && call.access !== 'guest' ? await signedInClient(context, headers) : null;
  if (!client && call.access === 'client') refuse('signIn.required');

  const idempotencyKey = call.idempotent && requiredHeader(headers, 'Idempotency-Key');
  return { ...context, ...storefront, catalog, client, headers, remoteAddress, idempotencyKey };
}
