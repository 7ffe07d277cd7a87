import * as offers from '../../../contract/affiliate-offer';
import * as contract from '../../../contract/affiliates';
import { paths } from '../../../contract/paths';
import type { Affiliate } from '../../../domain/catalog/commission';
import { offerOf } from '../../clinic/benefits/affiliate-codes';
import { normalizeCode } from '../../clinic/benefits/codes';
import { type ClientScope, serving } from '../../platform/api/endpoint';
import { refuse } from '../../platform/refusal';
import { earnerHandlers } from './earner-handlers';

export const affiliateHandlers = serving(contract, {
  ...earnerHandlers(({ affiliate, client, catalog }: ClientScope & { affiliate: Affiliate }) => ({
    payee: `affiliate ${affiliate.key}`,
    name: affiliate.name,
    email: client.email,
    businesses: catalog.businesses,
  })),

  async getAffiliate(_, scope) {
    const { affiliate, catalog, publicUrl } = scope;
    const { organization } = catalog;
    const urlOf = (code: string, promoCode = '') =>
      publicUrl +
      paths.statePicker(Buffer.from([code, affiliate.key, promoCode].join('/')).toString('base64url'));

    const businesses: contract.AffiliateLink[] = [];
    for (const business of catalog.businesses.filter(({ status }) => status !== 'inactive')) {
      const { code, name } = business;
      const offer = await offerOf(scope, business, affiliate.promoCode);
      businesses.push({ code, name, offer, url: urlOf(code, offer?.code) });
    }
    return {
      name: affiliate.name,
      rate: affiliate.commission ?? {},
      businesses,
      organization:
        organization && businesses.length > 1
          ? { ...organization, offer: null, url: urlOf(organization.code, affiliate.promoCode) }
          : null,
    };
  },
});

export const affiliateOfferHandlers = serving(offers, {
  async getOffer({ code }, scope) {
    const affiliate = scope.catalog.affiliates.find(({ promoCode }) => promoCode === normalizeCode(code));
    return (await offerOf(scope, scope.business, affiliate?.promoCode)) ?? refuse('request.notFound');
  },
});
