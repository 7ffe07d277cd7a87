import type * as calls from '../../../contract/affiliates';
import type { RequestOf } from '../../../contract/call';
import type { Business } from '../../../domain/catalog/business-file';
import { findRow, insertRows } from '../../clinic/rows/rows';
import { countTry } from '../../platform/api/rate-limits';
import type { Context } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import type { PayoutRow } from '../../platform/db/commission-tables';
import { pageOf } from '../../platform/db/count';
import { newId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';
import { commissionBalance } from './books';
import { reportFileOf, reportOf } from './report';

interface Earner extends Pick<PayoutRow, 'payee' | 'name' | 'email'> {
  /** Those whose books they may open. */
  businesses: Business[];
}

/** The calls that an affiliate makes in the widget, and a provider at the desk. */
export function earnerHandlers<Scope extends Context & { business: Business }>(
  earnerOf: (scope: Scope) => Earner,
) {
  function open(scope: Scope, businessId = scope.business.code) {
    const { businesses, ...earner } = earnerOf(scope);
    const business = businesses.find(({ code }) => code === businessId) ?? refuse('request.notFound');
    return { ...earner, business };
  }

  return {
    listBalances(_: object, scope: Scope) {
      const { businesses, payee } = earnerOf(scope);
      return Promise.all(businesses.map((business) => commissionBalance(scope, business, payee)));
    },

    getReport(request: RequestOf<typeof calls.getReport>, scope: Scope) {
      const { business, payee } = open(scope, request.businessId);
      return reportOf(scope, business, payee, request);
    },

    getReportFile(request: RequestOf<typeof calls.getReportFile>, scope: Scope) {
      const { business, payee } = open(scope, request.businessId);
      return reportFileOf(scope, business, payee, request);
    },

    async listOwnPayouts({ page }: RequestOf<typeof calls.listOwnPayouts>, scope: Scope) {
      const { businesses, payee } = earnerOf(scope);
      const names = new Map(businesses.map(({ code, name }) => [code, name]));
      const query = scope.db
        .selectFrom('payouts')
        .where('payee', '=', payee)
        .where('businessId', 'in', [...names.keys()])
        .selectAll()
        .orderBy('requestedAt', 'desc')
        .orderBy('id', 'desc');
      const { rows, ...paging } = await pageOf(query, page);
      const payouts = rows.map((row) => ({ ...row, businessName: names.get(row.businessId) ?? '' }));
      return { payouts, ...paging };
    },

    requestPayout(
      { businessId, amount, language }: RequestOf<typeof calls.requestPayout>,
      scope: Scope & { idempotencyKey: string },
    ) {
      const { business, ...earner } = open(scope, businessId);
      const { payee } = earner;
      const { idempotencyKey } = scope;
      return inTransaction(scope, { payee }, async (work) => {
        const twin = await findRow(work.db, 'payouts', { payee, idempotencyKey });
        if (twin) return { ...twin, businessName: business.name };

        if (amount > (await commissionBalance(work, business, payee)).available) refuse('payout.overBalance');
        await countTry(work, 'payoutsRequested', payee);
        const payout: PayoutRow = {
          ...earner,
          id: newId(),
          businessId: business.code,
          currency: business.currency,
          idempotencyKey,
          language,
          amount,
          status: 'pending',
          note: '',
          requestedAt: work.now(),
          settledAt: null,
        };
        await insertRows(work.db, 'payouts', payout);
        return { ...payout, businessName: business.name };
      });
    },
  };
}
