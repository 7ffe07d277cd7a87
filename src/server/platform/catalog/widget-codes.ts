import { PROVIDER_MARK } from '../../../contract/widget-codes';
import type { Business, Catalog, Organization, Provider } from '../../../domain/catalog/business-file';

/** Where a client can book: with a business, or with just one of its providers. */
export interface Storefront {
  business: Business;
  provider: Provider | null;
}

export type Opened = { organization: Organization } | (Storefront & { asParent: boolean });

/** An affiliate's code is the base64 of `parentCode/affiliateId/promoCode`. */
function parentCodeIn(code: string): string | undefined {
  if (!/^[\w+/-]+={0,2}$/.test(code)) return undefined;
  return /^([^/]+)\/[^/]+\/[^/]*$/.exec(Buffer.from(code, 'base64').toString())?.[1];
}

/** What a widget code opens. */
export function resolveCode({ organization, businesses }: Catalog, given: string): Opened | null {
  // An RSVP token starts with its business's code and a dot. Only the RSVP calls judge the rest.
  const [code = ''] = given.split('.');
  const [businessCode, providerKey] = code.split(PROVIDER_MARK);
  for (const business of businesses) {
    const provider =
      business.providers.find(
        ({ key, widgetCode }) =>
          widgetCode === code || (business.code === businessCode && key === providerKey),
      ) ?? null;
    if (provider || business.code === code) return { business, provider, asParent: false };
  }
  const parentCode = parentCodeIn(code);
  if (organization && [code, parentCode].includes(organization.code)) return { organization };
  const business = businesses.find((each) => each.code === parentCode);
  return business ? { business, provider: null, asParent: true } : null;
}

export function findStorefront(catalog: Catalog, code: string): Storefront | null {
  const opened = resolveCode(catalog, code);
  return opened && 'business' in opened ? { business: opened.business, provider: opened.provider } : null;
}

export const providersOf = ({ business, provider }: Storefront): Provider[] =>
  provider ? [provider] : business.providers;

/** Those whom a client is offered. A hidden provider is offered only by their own widget. */
export const offeredProviders = (storefront: Storefront): Provider[] =>
  providersOf(storefront).filter((each) => !each.hidden || storefront.provider);

/** The business with its hidden providers offered like any other: all of them, or those with these keys. */
export const withHiddenProviders = (business: Business, keys?: (string | undefined)[]): Business => ({
  ...business,
  providers: business.providers.map((each) =>
    each.hidden && (keys?.includes(each.key) ?? true) ? { ...each, hidden: false } : each,
  ),
});

/** A provider with no list of services offers them all. */
export const offers = (provider: Provider, serviceId: string): boolean =>
  provider.services?.includes(serviceId) ?? true;

export function allowsOrigin(business: Business, origin: string, publicUrl: string): boolean {
  return [new URL(publicUrl).origin, ...business.allowedOrigins].some(
    (each) => each === '*' || each === origin,
  );
}
