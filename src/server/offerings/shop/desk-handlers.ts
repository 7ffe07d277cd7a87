import type { RequestOf } from '../../../contract/call';
import type { AuditAction } from '../../../contract/desk/audit';
import * as contract from '../../../contract/desk/shop';
import { textIn } from '../../../domain/language';
import { may } from '../../../domain/permissions';
import { aboutCase, audit, auditRead, requestKeyOf } from '../../clinic/audit/audit';
import { endPackage } from '../../clinic/benefits/packages';
import { clientAtDesk } from '../../clinic/clients/client-lists';
import { findRow } from '../../clinic/rows/rows';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { inTransaction } from '../../platform/context/context';
import type { ClientRow } from '../../platform/db/tables';
import { fromJson } from '../../platform/json';
import { refuse } from '../../platform/refusal';
import { buy, giftItem, type Item, packageItem } from './buy';
import { resendGiftCard } from './gifts';
import { packageOfferOf } from './offers';
import { findPurchase, readPurchase } from './records';
import { purchasesOf, purchaseView } from './views';

type Payment = Pick<RequestOf<typeof contract.sellPackage>, 'clientId' | 'tender' | 'cardId'>;

async function sell(
  scope: DeskScope & { idempotencyKey: string },
  action: AuditAction,
  { clientId, tender, cardId }: Payment,
  item: (client: ClientRow) => Item,
) {
  const client = await clientAtDesk(scope, clientId);
  const requestKey = requestKeyOf(scope, action, clientId);
  const purchase = await buy(scope, {
    clientId,
    requestKey,
    tender,
    cardId,
    staffId: scope.staff.id,
    network: null,
    language: client.language,
    item: () => item(client),
    vet: async (_, { kind }) =>
      kind === 'package' && client.status === 'inactive' && refuse('account.inactive'),
  });
  const { reference, price, tax } = purchase;
  await audit(scope, action, { clientId, subject: reference, amount: price + tax, requestKey });
  return purchaseView(scope, purchase);
}

export const deskShopHandlers = serving(contract, {
  async getDeskPurchases({ id }, scope) {
    const { business, staff } = scope;
    await clientAtDesk(scope, id);
    await auditRead(scope, 'viewedClient', { clientId: id });
    return {
      ...(await purchasesOf(scope, id, may(staff, 'giftCards.issue'))),
      offers: business.packages.map((listed) => packageOfferOf(business, listed)),
    };
  },

  sellPackage: (request, scope) =>
    sell(scope, 'soldPackage', request, () => packageItem(scope.business, scope.business.packages, request)),

  sellGiftCard: (request, scope) =>
    sell(scope, 'soldGiftCard', request, (client) => giftItem(scope, scope.business, client, request)),

  async resendDeskGift({ id, ...delivery }, scope) {
    await resendGiftCard(scope, await findPurchase(scope, id), delivery, (work, purchase) =>
      audit({ ...scope, ...work }, 'resentGiftCard', aboutCase(purchase)),
    );
    return purchaseView(scope, await readPurchase(scope, id));
  },

  async endDeskPackage({ id }, scope) {
    const { business } = scope;
    const { clientId, packageName } =
      (await findRow(scope.db, 'packageServices', { packageId: id, businessId: business.code })) ??
      refuse('request.notFound');
    await inTransaction(scope, { client: clientId }, async (work) => {
      await endPackage(work, id, clientId);
      await audit({ ...scope, ...work }, 'endedPackage', {
        clientId,
        subject: textIn(fromJson(packageName), business.language),
      });
    });
    return {};
  },
});
