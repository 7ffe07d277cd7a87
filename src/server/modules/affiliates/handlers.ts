import type * as contract from '../../../contract/affiliates';
import { paths } from '../../../contract/paths';
import type { Affiliate } from '../../catalog/commission';
import type { ClientScope, Handlers } from '../../http/endpoint';
import { earnerHandlers } from '../commission/earner-handlers';
import { offerOf } from './offer';

export const affiliateHandlers: Handlers<typeof contract> = {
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
};
