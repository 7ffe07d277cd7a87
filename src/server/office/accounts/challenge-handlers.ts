import * as contract from '../../../contract/challenges';
import { clientWithId } from '../../clinic/clients/clients';
import { attemptsFor } from '../../clinic/payments/attempts';
import {
  endChallenge,
  isApprovalNeeded,
  isChallenged,
  lacksApproval,
  lastAskOfCard,
} from '../../clinic/payments/challenges';
import { declineCodeOf } from '../../clinic/payments/saved-cards';
import { cardWithId, statementOf } from '../../clinic/sales/ledger';
import { findSale, type Sale } from '../../clinic/sales/sale';
import { changeSale, resumeSale, stepFor } from '../../clinic/sales/settle';
import { markOf } from '../../offerings/visits/link-token';
import { type Scope, serving } from '../../platform/api/endpoint';
import type { Work } from '../../platform/context/context';
import { Refusal, refuse } from '../../platform/refusal';
import { claimsIn } from '../../platform/tokens';
import { readApprovalToken } from '../notices/approval-notices';

/** A link acts for whoever it was made for, no matter who is signed in. */
const saleWithId = ({ client: _, ...scope }: Scope, id = '') => findSale(scope, id).catch(asBadLink);

function asBadLink(error: unknown): never {
  if (error instanceof Refusal) refuse('link.invalid');
  throw error;
}

async function saleByLink(scope: Scope, token: string): Promise<Sale> {
  const { saleId, mark } = readApprovalToken(scope, token);
  const sale = await saleWithId(scope, saleId);
  return markOf((await clientWithId(scope, sale.clientId)).email) === mark ? sale : refuse('link.invalid');
}

async function approvalOf(work: Work, sale: Sale): Promise<contract.Approval> {
  const { terms, balance, attempts } = await statementOf(work, sale);
  const last = lastAskOfCard(attempts);
  const isOnCard = last?.cardId === terms.price.cardId;
  const canTry = isOnCard && terms.needsCard && lacksApproval(last);
  const isWaiting = canTry || attempts.some(isChallenged);
  // The visit may have been given, cancelled or changed since the bank was first asked.
  const isHold = canTry ? terms.hold !== null : last?.kind === 'authorize';
  const due = canTry && (terms.hold?.amount ?? balance.owed);
  return {
    state: isWaiting ? 'waiting' : last?.state === 'approved' ? 'approved' : 'closed',
    amount: due || (last?.amount ?? 0),
    isHold,
    card: await cardWithId(work, last?.cardId),
  };
}

export const challengeHandlers = serving(contract, {
  async closeChallenge({ token }, scope) {
    const [saleId, attemptId = ''] = claimsIn(scope.sealer, 'challenge', token);
    const sale = await saleWithId(scope, saleId);
    await changeSale(scope, sale, (work) => endChallenge(work, attemptId)).catch((error) => {
      // The bank may ask about the sale's next payment too. The call that is sent again meets that.
      if (!isApprovalNeeded(error)) throw error;
    });

    const attempt = (await attemptsFor(scope, sale.id)).find(({ id }) => id === attemptId);
    // The gateway has not answered, so neither outcome can be claimed.
    if (attempt && isChallenged(attempt)) refuse('request.failed');
    return { failure: attempt?.state === 'declined' ? declineCodeOf(attempt.reason) : null };
  },

  async resumePayment({ saleId }, scope) {
    await resumeSale(scope, await findSale(scope, saleId));
    return {};
  },

  openApprovalLink: async ({ token }, scope) => approvalOf(scope, await saleByLink(scope, token)),

  async approveByLink({ token, expectedAmount }, scope) {
    const sale = await saleByLink(scope, token);
    let triesBefore = Number.POSITIVE_INFINITY;
    await changeSale(scope, sale, async (work) => {
      const { terms, attempts } = await statementOf(work, sale);
      if ((await approvalOf(work, sale)).state !== 'waiting' || attempts.some(isChallenged)) return;
      triesBefore = attempts.length;
      await terms.tryAgain?.();
      const step = await stepFor(work, await statementOf(work, sale));
      if (step && step.kind !== 'wait' && step.amount > expectedAmount) refuse('checkout.totalChanged');
    });

    const tried = lastAskOfCard((await attemptsFor(scope, sale.id)).slice(triesBefore));
    if (tried?.state === 'pending') refuse('request.failed');
    return tried?.state === 'declined' ? refuse(declineCodeOf(tried.reason)) : approvalOf(scope, sale);
  },
});
