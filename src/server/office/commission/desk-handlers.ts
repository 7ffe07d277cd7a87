import * as contract from '../../../contract/desk/commission';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import type { Payee } from '../../platform/db/commission-tables';
import { pageOf } from '../../platform/db/count';
import { refuse } from '../../platform/refusal';
import { entriesOf } from './books';
import { earnerHandlers } from './earner-handlers';

const payeeOf = ({ staff }: DeskScope): Payee => `provider ${staff.providerId ?? refuse('desk.forbidden')}`;

export const deskCommissionHandlers = serving(contract, {
  ...earnerHandlers((scope: DeskScope) => {
    const { name, email, businesses } = scope.staff;
    return { payee: payeeOf(scope), name, email, businesses };
  }),

  async listEntries({ page }, scope) {
    const query = entriesOf(scope, scope.business, payeeOf(scope)).selectAll();
    const { rows, ...paging } = await pageOf(query.orderBy('date', 'desc').orderBy('id', 'desc'), page);
    return { entries: rows, ...paging };
  },
});
