import type { Business } from '../../../domain/catalog/business-file';
import type { Language } from '../../../domain/language';
import { clientWithId } from '../../clinic/clients/clients';
import { hasStopped, isInForce, startNumber, stopNumber } from '../../clinic/clients/text-consents';
import { readBooking, updateBooking } from '../../offerings/visits/records';
import { type Context, inTransaction, type Work } from '../../platform/context/context';
import type { ClientRow } from '../../platform/db/tables';
import { newId } from '../../platform/ids';
import { fromJson } from '../../platform/json';
import { translator } from '../../platform/translations';
import { mailClient } from './mail';
import { addMessage, changeMessage, FOR_STAFF } from './records';
import { isWithinLimits } from './send-text';
import { momentInText, nameInText, textFrom } from './wording';

export interface Reply {
  /** Twilio's. */
  id: string;
  phone: string;
  body: string;
  /** STOP, START or HELP, where Twilio's Advanced Opt-Out has understood the reply and answered it. */
  handledAs?: string | undefined;
}

/** Twilio blocks the number and answers these itself. */
const TWILIO_STOPS = /^(STOP|STOPALL|UNSUBSCRIBE|END|QUIT|REVOKE|OPTOUT|CANCEL)$/;
const OTHER_STOPS =
  /^((PLEASE)?STOP(PLEASE|TEXTS|TEXTING|TEXTINGME)?|ALTO|BAJA|PARAR|PARE|SAIR|ARRET|ARRETER)$/;
const STARTS = /^(START|UNSTOP)$/;
const HELPS = /^(HELP|INFO|AYUDA|AIDE|AJUDA)$/;
const CONFIRMS = /^(C|CONFIRM|CONFIRMED|CONFIRMAR|CONFIRMER)$/;

/** CANCEL stops texts, but was most likely meant for a visit. */
const isForStaff = ({ handledAs }: Reply, word: string) =>
  word === 'CANCEL' ||
  !(handledAs || [TWILIO_STOPS, OTHER_STOPS, STARTS, HELPS, CONFIRMS].some((words) => words.test(word)));

const TEXTS_LOOKED_AT = 30;

/** A client whose proven number the reply came from. */
interface Sender {
  business: Business;
  client: ClientRow;
  language: Language;
}

/** A family may share a number. The latest consent comes first. */
async function sendersAt(work: Work, businesses: Business[], phone: string): Promise<Sender[]> {
  const consents = await work.db
    .selectFrom('textConsents')
    .selectAll()
    .where('phone', '=', phone)
    .where('provenAt', 'is not', null)
    .orderBy('id', 'desc')
    .execute();
  const senders: Sender[] = [];
  for (const consent of consents) {
    const business = businesses.find(({ code }) => code === consent.businessId);
    const client = await clientWithId(work, consent.clientId);
    if (business && isInForce(consent, client))
      senders.push({ business, client, language: consent.language });
  }
  return senders;
}

/** The latest visit whose reminder asked for a C, an unconfirmed one first. Failing that, the latest texted about. */
async function visitToConfirm(work: Work, senders: Sender[], phone: string) {
  const texts = await work.db
    .selectFrom('messages')
    .select(['businessId', 'clientId', 'content'])
    .where('phone', '=', phone)
    .where('kind', '=', 'text')
    .where('state', 'in', ['unknown', 'sent', 'delivered'])
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .limit(TEXTS_LOOKED_AT)
    .execute();
  const standing = [];
  for (const { businessId, clientId, content } of texts) {
    const { visit } = work.sealer.open(content);
    const sender = senders.find(
      ({ business, client }) => business.code === businessId && client.id === clientId,
    );
    if (!visit || !sender || visit.start <= work.now()) continue;
    const booking = await readBooking(work, visit.id);
    if (booking.status === 'upcoming' && booking.startsAt === visit.start)
      standing.push({ sender, booking, wasAsked: visit.asks });
  }
  const asked = standing.filter(({ wasAsked }) => wasAsked);
  return asked.find(({ booking }) => !booking.isAttending) ?? asked[0] ?? standing[0];
}

/** Whoever replies CANCEL most likely means the visit, and can no longer be told by text that it stands. */
function warnOfCancel(work: Work, { business, client, language }: Sender): Promise<void> {
  const t = translator(language, 'sms');
  const subject = t('cancelWord.subject');
  const paragraphs = [t('cancelWord.body', { phone: business.phone })];
  return mailClient(work, business, client, { language, subject, heading: subject, paragraphs });
}

/** Does what a reply asks. It returns the key of the answer, if one is due from us. */
async function obey(work: Work, businesses: Business[], senders: Sender[], reply: Reply, word: string) {
  const { phone, handledAs } = reply;
  if (handledAs === 'STOP' || TWILIO_STOPS.test(word) || OTHER_STOPS.test(word)) {
    for (const { code } of businesses) await stopNumber(work, code, phone);
    if (word === 'CANCEL') for (const sender of senders) await warnOfCancel(work, sender);
    return handledAs || TWILIO_STOPS.test(reply.body.trim().toUpperCase()) ? undefined : 'stopped';
  }
  const isStopped = await hasStopped(work, businesses[0]?.code ?? '', phone);
  if (handledAs === 'START' || STARTS.test(word) || (isStopped && word === 'YES')) {
    for (const { code } of businesses) await startNumber(work, code, phone);
    return undefined;
  }
  if (handledAs) return undefined;
  if (HELPS.test(word)) return 'help';
  if (isStopped || senders.length === 0) return undefined;
  return CONFIRMS.test(word) ? 'noVisit' : 'unread';
}

/**
 * Takes a text from a client, and returns the answer to it, if any. `businesses` are those that send from the number
 * which it came to.
 */
export async function receiveReply(context: Context, businesses: [Business, ...Business[]], reply: Reply) {
  const { phone } = reply;
  const word = reply.body
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
  const senders = await sendersAt(context, businesses, phone);
  const clients = [...new Set(senders.map(({ client }) => client.id))];

  return inTransaction(context, { clients }, async (work) => {
    const visit = CONFIRMS.test(word) ? await visitToConfirm(work, senders, phone) : undefined;
    const {
      business = businesses[0],
      client,
      language = business.language,
    } = visit?.sender ?? senders[0] ?? {};
    const about = { businessId: business.code, clientId: client?.id ?? null, phone };
    const to = client?.phone ?? phone;
    // A signature has no time in it, so a request can come again, even after a later one.
    const kept = await addMessage(work, {
      ...about,
      key: `reply ${reply.id}`,
      kind: 'reply',
      state: 'received',
      content: { to, summary: client ? reply.body : '' },
    });
    if (!kept) return undefined;
    if (client && isForStaff(reply, word)) await changeMessage(work, kept.id, { topic: FOR_STAFF }).execute();

    const answer = await obey(work, businesses, senders, reply, word);
    if (visit) await updateBooking(work, visit.booking.id, { isAttending: 1 });
    if (!answer || !(await isWithinLimits(work, business, phone))) return undefined;

    const t = translator(language, 'sms');
    const words = visit
      ? t('answers.confirmed', {
          when: momentInText(visit.booking.startsAt, fromJson(visit.booking.visit).timeZone, language),
        })
      : t(`answers.${answer}`, { phone: nameInText(business.phone) });
    const body = textFrom(business, language, words, '', answer === 'stopped' ? 'start' : 'stop');
    await addMessage(work, {
      ...about,
      key: newId(),
      kind: 'text',
      state: 'sent',
      content: { to, summary: words, body },
    });
    return body;
  });
}
