import * as v from 'valibot';
import type { Outcome } from '../gateway';
import { NOT_FOUND, type Send, succeeded } from './api';
import { isTimeOut, reasonFor, reasonForTurningAway } from './reasons';

const DUPLICATE = ['11', '318'];
const DONE_ALREADY = ['310', '311'];

const transactionReply = v.object({
  transactionResponse: v.optional(
    v.object({
      responseCode: v.optional(v.string()),
      transId: v.optional(v.string(), '0'),
      messages: v.optional(v.array(v.object({ code: v.string() })), []),
      errors: v.optional(v.array(v.object({ errorCode: v.string() })), []),
    }),
    {},
  ),
});

/** `repeat`: this request did nothing, because of an earlier one whose outcome has to be looked up. */
type Answer =
  Exclude<Outcome, { outcome: 'challenged' }> | { outcome: 'repeat'; transactionId: string | undefined };

export async function transact(send: Send, transactionRequest: object): Promise<Answer> {
  const reply = await send('createTransaction', { transactionRequest });
  const { responseCode, transId, messages, errors } = reply.read(transactionReply).transactionResponse;

  if (!responseCode) {
    const code = reply.error?.code ?? '';
    if (code === NOT_FOUND) return { outcome: 'declined', reason: 'declined', code };
    const reason = reasonForTurningAway(code);
    if (reason) return { outcome: 'declined', reason, code };
    succeeded(reply);
    throw new Error('Authorize.Net did not say how the transaction ended.');
  }

  const code = errors[0]?.errorCode ?? messages[0]?.code ?? '';
  if (isTimeOut(code)) throw new Error(`Authorize.Net's processor timed out, with reason ${code}.`);
  const transactionId = Number(transId) === 0 ? undefined : transId;
  if (DUPLICATE.includes(code) || DONE_ALREADY.includes(code)) return { outcome: 'repeat', transactionId };
  if (responseCode !== '1' && responseCode !== '4') {
    return { outcome: 'declined', reason: reasonFor(responseCode, code), code };
  }
  // An account in Test Mode approves everything, as transaction 0, and moves no money.
  if (!transactionId) return { outcome: 'declined', reason: 'unavailable', code: 'testMode' };
  return { outcome: responseCode === '1' ? 'approved' : 'held', transactionId };
}
