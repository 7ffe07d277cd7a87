import type * as contract from '../../../contract/desk/gateway-differences';
import type { Work } from '../../context';
import type { DifferenceRow } from '../../db/gateway-check-tables';
import type { DeskScope, Handlers } from '../../http/endpoint';
import { refuse } from '../../refusal';
import { inTransaction } from '../../transaction';
import { audit, auditRead } from '../desk/audit';
import { openDebt } from './debts';
import { entryFor, recordDifference } from './matching';
import { resumeCardPayments } from './pause';

/** Runs `act` on a difference that is still unresolved, with its client locked. */
async function withDifference<T>(
  scope: DeskScope,
  id: string,
  act: (work: Work, difference: DifferenceRow) => Promise<T>,
): Promise<T> {
  const read = async ({ db }: Work) =>
    (await db
      .selectFrom('gatewayDifferences')
      .selectAll()
      .where((eb) => eb.and({ id, businessId: scope.business.code }))
      .executeTakeFirst()) ?? refuse('request.notFound');
  const { clientId } = await read(scope);
  return inTransaction(scope, clientId ? { client: clientId } : {}, async (work) =>
    act(work, await read(work)),
  );
}

const debtsBehind = ({ db }: Work, { businessId, clientId, debtId }: DifferenceRow) =>
  db
    .selectFrom('pausedDebts')
    .selectAll()
    .where((eb) => eb.and({ businessId, clientId: clientId ?? '', ...(debtId && { id: debtId }) }))
    .orderBy('id')
    .execute();

export const differenceHandlers: Handlers<typeof contract> = {
  getDifference: ({ differenceId }, scope) =>
    withDifference(scope, differenceId, async (work, difference) => {
      const debts: contract.PossibleDebt[] = [];
      for (const paused of await debtsBehind(work, difference)) {
        const { debt, isOpen, ...names } = await openDebt(work, scope.business, paused);
        // A program's consultation is paid for by the program, which is listed itself.
        if (debt.id !== paused.id) continue;
        const fits = (await entryFor(work, debt, difference)) !== null;
        if (fits || isOpen || difference.debtId)
          debts.push({ id: paused.id, kind: paused.kind, ...names, fits });
      }
      const { clientId } = difference;
      if (clientId) await auditRead({ ...scope, ...work }, 'viewedItems', { clientId });
      return { debts };
    }),

  resolveDifference: ({ differenceId, debtId }, scope) =>
    withDifference(scope, differenceId, async (work, difference) => {
      const { transactionId, clientId, amount } = difference;
      if (debtId) {
        const paused =
          (await debtsBehind(work, difference)).find(({ id }) => id === debtId) ?? refuse('request.notFound');
        const { debt } = await openDebt(work, scope.business, paused);
        const entry = (await entryFor(work, debt, difference)) ?? refuse('desk.amountChanged');
        await recordDifference(work, debt, difference, entry);
      }
      // Businesses that share a gateway account are each asked about a payment, until one of them records it.
      await work.db
        .deleteFrom('gatewayDifferences')
        .where((eb) => eb.and(debtId ? { transactionId } : { id: differenceId }))
        .execute();
      await resumeCardPayments(work);
      await audit({ ...scope, ...work }, debtId ? 'recordedDifference' : 'closedDifference', {
        clientId,
        subject: transactionId,
        amount,
      });
      return {};
    }),
};
