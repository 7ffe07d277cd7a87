import * as contract from '../../../contract/desk/gateway-differences';
import { audit, auditRead } from '../../clinic/audit/audit';
import { findRow } from '../../clinic/rows/rows';
import { statementOf } from '../../clinic/sales/ledger';
import { type DeskScope, serving } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { inTransaction } from '../../platform/context/context';
import type { DifferenceRow } from '../../platform/db/gateway-check-tables';
import { refuse } from '../../platform/refusal';
import { entryFor, recordDifference } from './matching';
import { resumeCardPayments } from './pause';

/** Runs `act` on a difference that is still unresolved, with its client locked. */
async function withDifference<T>(
  scope: DeskScope,
  id: string,
  act: (work: Work, difference: DifferenceRow) => Promise<T>,
): Promise<T> {
  const read = async ({ db }: Work) =>
    (await findRow(db, 'gatewayDifferences', { id, businessId: scope.business.code })) ??
    refuse('request.notFound');
  const { clientId } = await read(scope);
  return inTransaction(scope, clientId ? { client: clientId } : {}, async (work) =>
    act(work, await read(work)),
  );
}

const salesBehind = ({ db }: Work, { businessId, clientId, saleId }: DifferenceRow) =>
  db
    .selectFrom('sales')
    .selectAll()
    .where('isPaused', '=', 1)
    .where((eb) => eb.and({ businessId, clientId: clientId ?? '', ...(saleId && { id: saleId }) }))
    .orderBy('id')
    .execute();

export const differenceHandlers = serving(contract, {
  getDifference: ({ differenceId }, scope) =>
    withDifference(scope, differenceId, async (work, difference) => {
      const debts: contract.PossibleDebt[] = [];
      for (const paused of await salesBehind(work, difference)) {
        const sale = { ...paused, business: scope.business };
        const { about, isOpen, price } = (await statementOf(work, sale)).terms;
        const fits = (await entryFor(work, sale, difference)) !== null;
        if (price.cardId && (fits || isOpen || difference.saleId)) debts.push({ ...sale, ...about, fits });
      }
      const { clientId } = difference;
      if (clientId) await auditRead({ ...scope, ...work }, 'viewedItems', { clientId });
      return { debts };
    }),

  resolveDifference: ({ differenceId, saleId }, scope) =>
    withDifference(scope, differenceId, async (work, difference) => {
      const { transactionId, clientId, amount } = difference;
      if (saleId) {
        const paused =
          (await salesBehind(work, difference)).find(({ id }) => id === saleId) ?? refuse('request.notFound');
        const sale = { ...paused, business: scope.business };
        const entry = (await entryFor(work, sale, difference)) ?? refuse('desk.amountChanged');
        await recordDifference(work, sale, difference, entry);
      }
      // Businesses that share a gateway account are each asked about a payment, until one of them records it.
      await work.db
        .deleteFrom('gatewayDifferences')
        .where((eb) => eb.and(saleId ? { transactionId } : { id: differenceId }))
        .execute();
      await resumeCardPayments(work);
      await audit({ ...scope, ...work }, saleId ? 'recordedDifference' : 'closedDifference', {
        clientId,
        subject: transactionId,
        amount,
      });
      return {};
    }),
});
