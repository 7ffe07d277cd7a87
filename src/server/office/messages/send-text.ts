import type { MessageReason } from '../../../contract/texts';
import type { Business } from '../../../domain/catalog/business-file';
import { afterQuietHours } from '../../../domain/quiet-hours';
import { DAY } from '../../../domain/time';
import { clientWithId } from '../../clinic/clients/clients';
import { consentToText, stopNumber } from '../../clinic/clients/text-consents';
import { findRow } from '../../clinic/rows/rows';
import { type Delivery, OPTED_OUT } from '../../platform/adapters/texts/texter';
import { type Context, inTransaction, type Work } from '../../platform/context/context';
import { countOf } from '../../platform/db/count';
import type { MessageRow } from '../../platform/db/message-tables';
import { enqueue, type Payloads } from '../../platform/jobs/queue';
import { changeMessage } from './records';

/** Booking and cancelling over and over must not use up the business's texts. */
const MOST_TO_A_NUMBER = 15;

/** The start of every address that Twilio posts to. */
export const twilioAddress = ({ publicUrl }: Pick<Work, 'publicUrl'>): string => `${publicUrl}/api/texts/`;

/** Without its ending, Twilio would not try again after an error, and a STOP could be lost. */
export const repliesAddress = (server: Pick<Work, 'publicUrl'>, { code }: Business): string =>
  `${twilioAddress(server)}${code}/replies#rc=3&rp=all`;

/** Whether another text may be paid for, going by the last 24 hours. */
export async function isWithinLimits({ db, now }: Work, { code, texts }: Business, phone: string) {
  const sent = db
    .selectFrom('messages')
    .where('businessId', '=', code)
    .where('phone', 'is not', null)
    .where('at', '>', now() - DAY)
    .where('state', 'in', ['unknown', 'sent', 'delivered', 'failed']);
  return (
    (await countOf(sent)) < (texts?.dailyLimit ?? 0) &&
    (await countOf(sent.where('phone', '=', phone))) < MOST_TO_A_NUMBER
  );
}

/** Twilio's answer and its reports come in any order, and the last word is never taken back. */
export async function recordDelivery(work: Work, message: MessageRow, { state, errorCode }: Delivery) {
  const { numUpdatedRows } = await changeMessage(work, message.id, { state, errorCode: errorCode ?? null })
    .where('state', 'in', state === 'unknown' ? ['unknown'] : ['unknown', 'sent'])
    .executeTakeFirst();
  if (numUpdatedRows > 0 && errorCode === OPTED_OUT && message.phone)
    await stopNumber(work, message.businessId, message.phone);
}

/** Judges a waiting text afresh. One that may go is marked first, so that no crash or lost reply sends it twice. */
async function claim(
  work: Work,
  business: Business,
  message: MessageRow,
  canSend: boolean,
): Promise<boolean> {
  const { id, kind, clientId, phone, businessId } = message;
  const { goodUntil = 0, isUrgent } = work.sealer.open(message.content);
  const now = work.now();
  const change = async (changes: Partial<MessageRow>) =>
    (
      await changeMessage(work, id, { at: now, ...changes })
        .where('state', '=', 'waiting')
        .executeTakeFirst()
    ).numUpdatedRows > 0;
  const drop = (reason: MessageReason) => change({ state: 'dropped', reason }).then(() => false);

  if (!canSend || !clientId || !phone) return drop('off');
  const consent = await consentToText(work, businessId, await clientWithId(work, clientId));
  if (kind !== 'code' && consent?.phone !== phone) return drop('off');
  const due = consent && !isUrgent ? afterQuietHours(now, consent.timeZone, business.texts) : now;
  if (due >= goodUntil) return drop('late');
  if (due > now) {
    if (await change({ at: due }))
      await enqueue(work, { kind: 'sendText', businessId, payload: { id } }, due);
    return false;
  }
  return (await isWithinLimits(work, business, phone)) ? change({ state: 'unknown' }) : drop('limit');
}

/** Twilio has no key against repeats. So a text is tried again only if it is certain that Twilio did not take it. */
export async function sendText(
  context: Context,
  { id }: Payloads['sendText'],
): Promise<Delivery | undefined> {
  const { db, sealer, catalogs } = context;
  const message = await findRow(db, 'messages', { id });
  if (message?.state !== 'waiting') return undefined;
  const business = await catalogs.business(message.businessId);
  const texter = context.texterOf(business);
  const isClaimed = await inTransaction(context, { codes: [`texts ${business.code}`] }, (work) =>
    claim(work, business, message, texter !== null),
  );
  if (!isClaimed || !texter) return undefined;

  const { body = '', goodUntil = 0 } = sealer.open(message.content);
  const delivery = await texter
    .send({
      to: message.phone ?? '',
      body,
      reportTo: `${twilioAddress(context)}${business.code}/reports/${id}`,
      seconds: Math.floor((goodUntil - context.now()) / 1000),
    })
    .catch(async (error) => {
      await changeMessage(context, id, { state: 'waiting' }).execute();
      throw error;
    });
  await recordDelivery(context, message, delivery);
  return delivery;
}
