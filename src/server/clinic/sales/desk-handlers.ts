import * as contract from '../../../contract/desk/sales';
import { textIn } from '../../../domain/language';
import { may } from '../../../domain/permissions';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import { audit, auditRead, requestKeyOf } from '../audit/audit';
import { canRefund, paymentsOf, refund, refundLimits } from './desk-money';
import { cardUsed, giftSumsOf, statementOf } from './ledger';
import { receiptFile } from './receipt';
import type { Sale } from './sale';
import { findSale, kindOfSale } from './sale';
import { changeSale } from './settle';

async function deskSaleOf(scope: DeskScope, sale: Sale): Promise<contract.DeskSale> {
  const statement = await statementOf(scope, sale);
  const limits = await refundLimits(scope, sale, statement);
  return {
    ...sale,
    account: {
      ...statement.balance,
      ...(await giftSumsOf(scope, sale.id, statement.terms.price)),
      card: await cardUsed(scope, statement.terms, statement.attempts),
    },
    payments: await paymentsOf(scope, statement),
    refund: limits,
    canRefund: may(scope.staff, 'payments.refund') && canRefund(limits),
  };
}

export const deskSaleHandlers = serving(contract, {
  async getDeskSale({ id }, scope) {
    const sale = await findSale(scope, id);
    await auditRead(scope, 'viewedClient', { clientId: sale.clientId });
    return deskSaleOf(scope, sale);
  },

  async getDeskReceipt({ id }, scope) {
    const sale = await findSale(scope, id);
    const { kind, clientId } = sale;
    if (kind === 'visit') await auditRead(scope, 'viewedBooking', { clientId, bookingId: id });
    else await auditRead(scope, 'viewedClient', { clientId });
    return receiptFile(scope, sale);
  },

  async refundSale({ saleId, ...request }, scope) {
    const sale = await findSale(scope, saleId);
    const codes = (await kindOfSale(scope, sale).codesOf?.(scope, sale)) ?? [];
    await changeSale(
      scope,
      sale,
      async (work) => {
        const { name } = (await statementOf(work, sale)).terms.about;
        const isNew = await audit({ ...scope, ...work }, 'refunded', {
          clientId: sale.clientId,
          ...(sale.kind === 'visit'
            ? { bookingId: saleId }
            : { subject: textIn(name, scope.business.language) }),
          amount: request.amount,
          requestKey: requestKeyOf(scope, 'refunded', saleId),
        });
        if (isNew) await refund(work, sale, request);
      },
      { codes },
    );
    return deskSaleOf(scope, sale);
  },
});
