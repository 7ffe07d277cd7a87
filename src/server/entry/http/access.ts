import type { Access, Call } from '../../../contract/call';
import { openWidget } from '../../../contract/widget';
import { affiliateWithEmail } from '../../../domain/catalog/commission';
import { may } from '../../../domain/permissions';
import { admitKey } from '../../clinic/api-keys/access';
import { isKey } from '../../clinic/api-keys/keys';
import { standingAt } from '../../clinic/clients/client-lists';
import { signedInClient } from '../../clinic/sign-in/account';
import { lapseOf } from '../../clinic/sign-in/revocation';
import { bearerOf, staffWith } from '../../clinic/staff/sessions';
import type { Scope, StaffGuestScope } from '../../platform/api/endpoint';
import { isFromOwnPage } from '../../platform/api/own-page';
import { allowsOrigin, findStorefront } from '../../platform/catalog/widget-codes';
import type { Context } from '../../platform/context/context';
import { previewCatalog } from '../../platform/db/previews';
import { refuse, refuseField } from '../../platform/refusal';
import { digestOf } from '../../platform/tokens';

function requiredHeader(headers: Headers, name: string): string {
  const value = headers.get(name) || refuseField(name, 'field.required');
  return /^[\x20-\x7e]{1,400}$/.test(value) ? value : refuseField(name, 'field.invalid');
}

const widgetAccess = ['public', 'guest', 'client', 'affiliate'] as const;
type WidgetAccess = (typeof widgetAccess)[number];

export const isForWidget = (access: Access): access is WidgetAccess =>
  widgetAccess.some((each) => each === access);

async function clientAt(scope: StaffGuestScope, businessId: string) {
  const account = await signedInClient(scope, scope.headers);
  return account && { ...account, status: await standingAt(scope, businessId, account.id, account.email) };
}

async function admitToWidget(scope: StaffGuestScope, access: WidgetAccess) {
  const { catalog, headers, publicUrl } = scope;
  const code = requiredHeader(headers, 'X-White-Label');
  const preview = await previewCatalog(scope, code);
  const storefront = findStorefront(preview ?? catalog, code) ?? refuse('widget.notFound');
  if (preview)
    return access === 'public'
      ? { ...storefront, catalog: preview, client: null }
      : refuse('business.preview');
  // Only a browser sends an origin, and only a browser can be made to call on another site's behalf.
  const origin = headers.get('Origin');
  const trusted = origin === null || allowsOrigin(storefront.business, origin, publicUrl);
  if (!trusted && access !== 'public') refuse('request.originNotAllowed');

  const client = trusted && access !== 'guest' ? await clientAt(scope, storefront.business.code) : null;
  if (access === 'public' || access === 'guest') return { ...storefront, client };
  if (!client) refuse(await lapseOf(scope, headers));
  if (access === 'client') return { ...storefront, client };
  const affiliate = affiliateWithEmail(catalog, client.email) ?? refuse('account.notAffiliate');
  return { ...storefront, client, affiliate };
}

async function admitToDesk(scope: StaffGuestScope, call: Call, access: Exclude<Access, WidgetAccess>) {
  const { catalog, headers } = scope;
  if (!isFromOwnPage(scope)) refuse('request.originNotAllowed');
  if (access === 'staffGuest') return {};

  const token = bearerOf(headers);
  const staff = isKey(token)
    ? await admitKey(scope, call, token)
    : ((await staffWith(scope, catalog, digestOf(token))) ?? refuse('signIn.required'));
  if (access === 'staff') return { staff };

  const code = requiredHeader(headers, 'X-White-Label');
  const business = staff.businesses.find((each) => each.code === code);
  return business && may(staff, access) ? { staff, business, provider: null } : refuse('desk.forbidden');
}

/** Lets a request in, or refuses it. What is returned is the scope that the call's handler is promised. */
export async function admit(
  context: Context,
  call: Call,
  headers: Headers,
  remoteAddress: string,
): Promise<Partial<Scope>> {
  const scope = { ...context, catalog: await context.catalogs.current(), headers, remoteAddress };
  if (call === openWidget) return scope;
  const { access } = call;
  const admitted = isForWidget(access)
    ? await admitToWidget(scope, access)
    : await admitToDesk(scope, call, access);
  return {
    ...scope,
    ...admitted,
    showsChallenges: isForWidget(access) && (call.idempotent ?? call.takesPayment),
    ...(call.idempotent && { idempotencyKey: requiredHeader(headers, 'Idempotency-Key') }),
  };
}
