import * as contract from '../../../contract/desk/commission';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import type { Payee } from '../../platform/db/commission-tables';
import { countOf } from '../../platform/db/count';
import { refuse } from '../../platform/refusal';
import { entriesOf } from './books';
import { earnerHandlers, PAGE_SIZE } from './earner-handlers';

const payeeOf = ({ staff }: DeskScope): Payee => `provider ${staff.providerId ?? refuse('desk.forbidden')}`;

export const deskCommissionHandlers = serving(contract, {
  ...earnerHandlers((scope: DeskScope) => {
    const { name, email, businesses } = scope.staff;
    return { payee: payeeOf(scope), name, email, businesses };
  }),

  async listEntries({ page }, scope) {
    const query = entriesOf(scope, scope.business, payeeOf(scope));
    const entries = await query
      .selectAll()
      .orderBy('date', 'desc')
      .orderBy('id', 'desc')
      .limit(PAGE_SIZE)
      .offset((page - 1) * PAGE_SIZE)
      .execute();
    return { entries, total: await countOf(query), pageSize: PAGE_SIZE };
  },
});
